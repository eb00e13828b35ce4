from dragons_client.encyclopedia.article import Article, Entry, search


def article(title, text="", *entries):
    return Article(title, "book", title, None, text, [Entry("book", *entry) for entry in entries])


BOOK = [
    article("Money", "Eggs cost gold."),
    article("Cities", "They pay gold.", ("Defence", "Walls."), ("Tax", "Angers people.")),
    article("Eggs", "They hatch."),
]


def titles(query):
    return [each.title for each in search(BOOK, query)]


def test_with_no_words_the_whole_book_is_listed_in_order():
    assert search(BOOK, "  ") == BOOK


def test_an_article_must_hold_every_word_in_any_case():
    assert titles("GOLD walls") == ["Cities"]
    assert titles(".*") == []


def test_a_match_in_a_title_comes_first():
    assert titles("eggs") == ["Eggs", "Money"]


def test_the_matching_entry_comes_first_on_its_page():
    assert [entry.title for entry in search(BOOK, "angers")[0].entries] == ["Tax", "Defence"]
