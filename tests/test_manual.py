"""The README and the pages in ``docs/`` lead only to things that exist."""

import re
from itertools import product
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

TOP = Path(__file__).resolve().parents[1]
README, DOCS = TOP / "README.md", TOP / "docs"
PAGES = [README, *sorted(DOCS.glob("*.md"))]
SOURCE_PATH = re.compile(
    r"(?<![\w/.-])(?:dragons_client|dragons_server|shared|tests|scripts|resources|examples|docs)/[\w/.{},-]*"
)

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks_of(text):
    return MarkdownIt().enable("table").parse(text)


def links_in(text):
    """The targets of links and pictures, less those on other hosts."""
    spans = (span for block in blocks_of(text) for span in block.children or ())
    targets = (span.attrs.get("href") or span.attrs.get("src") for span in spans)
    return [target for target in targets if target and "://" not in target]


def anchors_of(page):
    """As git hosts make them: a repeated heading gets -1, then -2."""
    blocks, anchors = blocks_of(text_of(page)), []
    names = [
        re.sub(r"[^\w -]", "", blocks[index + 1].content.lower()).replace(" ", "-")
        for index, block in enumerate(blocks)
        if block.type == "heading_open"
    ]
    for index, name in enumerate(names):
        repeats = names[:index].count(name)
        anchors.append(f"{name}-{repeats}" if repeats else name)
    return anchors


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def expanded(path):
    """``a/{b,c}/`` stands for two paths."""
    return ["".join(parts) for parts in product(*(part.split(",") for part in re.split("[{}]", path)))]


@every_page
def test_every_link_anchor_and_picture_exists(page):
    assert [link for link in links_in(text_of(page)) if not leads_somewhere(page, link)] == []


@every_page
def test_every_source_path_and_module_that_a_page_names_exists(page):
    text = text_of(page)
    named = [path.rstrip(".,") for path in SOURCE_PATH.findall(text) if "NAME" not in path]
    missing = [path for each in named for path in expanded(each) if not (TOP / path).exists()]
    for module in re.findall(r"python3? -m ((?:tests|scripts)[\w.]+)", text):
        path = TOP.joinpath(*module.split("."))
        if not (path.with_suffix(".py").exists() or (path / "__main__.py").exists()):
            missing.append(module)
    assert missing == []


def test_the_readmes_table_lists_every_page():
    listed = {TOP / link for link in links_in(text_of(README).partition("## The manual")[2])}
    assert listed == set(PAGES) - {README}


def test_every_picture_is_shown():
    shown = {(page.parent / link).resolve() for page in PAGES for link in links_in(text_of(page))}
    assert set((DOCS / "pictures").iterdir()) - shown == set()


def test_the_readmes_figures_are_those_of_one_row_each_on_the_performance_page():
    def rows(page):
        found = (re.findall(r"\d[\d,.]* (?:ms|MiB)", line) for line in text_of(page).splitlines())
        return [figures for figures in found if figures]

    measured = rows(DOCS / "performance.md")
    assert rows(README)
    assert [row for row in rows(README) if row not in measured] == []
