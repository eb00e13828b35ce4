from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from dragons_client.encyclopedia.article import search
from dragons_client.games.talisman.encyclopedia.contents import articles
from dragons_client.games.talisman.vocabulary import spell_text
from shared.games.talisman.rule_file import load_rules
from shared.games.talisman.view import Study
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.sitting import Sitting

RULES = load_rules(None)
MEND = RULES.spells["mend"]


def knowing(spells, **changes):
    study = Study("mend", "Mend", "life", 1, 0, 150)
    return scene.view(rules=replace(RULES, spells=spells), studies=[study], **changes)


def found(view, query):
    return [article.key for article in search(articles(view), query)]


def opened(qtbot, view):
    sitting = Sitting(qtbot, view)
    sitting.table.open_encyclopedia()
    return sitting


def labels(sitting):
    return [label for label in sitting.table.encyclopedia.findChildren(QLabel) if label.isVisible()]


def test_a_spell_has_only_its_name_until_it_is_researched_or_the_grimoire_is_open(qapp):
    assert found(knowing({}), "mend secret") == ["life"]
    assert found(knowing({}), spell_text(MEND)) == []
    assert found(knowing({}), "resurrection") == []
    for view in (knowing({"mend": MEND}), knowing({}, grimoire={"mend": MEND})):
        assert found(view, spell_text(MEND)) == ["life"]
        assert found(view, "mend secret") == []


def test_a_modded_game_shows_its_own_numbers(qapp):
    modded = replace(RULES, breeds=RULES.breeds | {"swift": replace(RULES.breeds["swift"], speed=987)})
    assert found(scene.view(rules=RULES), "987") == []
    assert found(scene.view(rules=modded), "987") == ["breeds"]


def test_a_rule_files_text_stays_plain(qtbot):
    sitting = opened(qtbot, knowing({"../x": replace(MEND, name="<img src=x>", text="<b>{0}</b>")}))
    qtbot.keyClicks(sitting.find("encyclopedia_search"), "<img")
    shown = {label.text(): label.textFormat() for label in labels(sitting)}
    assert shown["I · <img src=x>"] == shown["<b>{0}</b>"] == Qt.TextFormat.PlainText
    assert not sitting.window.grab().isNull()


def test_the_arrow_keys_turn_to_every_article_and_esc_closes_the_book(qtbot):
    view = knowing(RULES.spells)
    sitting = opened(qtbot, view)
    for article in articles(view):
        assert {article.title, article.text} <= {label.text() for label in labels(sitting)}
        sitting.window.grab()
        qtbot.keyClick(sitting.window.focusWidget(), Qt.Key.Key_Down)
    qtbot.keyClick(sitting.window.focusWidget(), Qt.Key.Key_Escape)
    assert not sitting.table.encyclopedia.isVisible()


def test_a_search_that_finds_nothing_says_so(qtbot):
    sitting = opened(qtbot, knowing({}))
    assert not sitting.find("encyclopedia_nothing").isVisible()
    qtbot.keyClicks(sitting.find("encyclopedia_search"), "zzz")
    assert sitting.find("encyclopedia_nothing").isVisible()


def test_the_how_to_play_card_leads_to_it(qtbot):
    sitting = Sitting(qtbot, scene.view(month=1))
    sitting.click("how_to_play_more")
    assert sitting.table.encyclopedia.isVisible()
