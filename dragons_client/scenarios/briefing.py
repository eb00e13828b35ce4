"""The card that tells a player who sits down what the scenarios change: a column for each."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.encyclopedia.article import Article
from dragons_client.encyclopedia.pages import Plate, entries_page
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Parchment, Role
from dragons_client.theme.widgets.overlay import Overlay
from dragons_client.theme.wording import set_tooltip

_WIDTH = 640


class Briefing(Overlay):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "briefing", _WIDTH, 550)
        self.setAccessibleName(self.tr("The scenarios of this game"))
        self._columns = QHBoxLayout()
        self._columns.setSpacing(12)
        begin = Button(self.tr("To the game"), name="briefing_close", primary=True, size=18)
        set_tooltip(begin, self.tr("Close this card (Esc)"))
        begin.clicked.connect(self.dismiss)
        self.setFocusProxy(begin)
        foot = QHBoxLayout()
        foot.addWidget(Label(self.tr("The encyclopedia (F12) tells more."), Role.NOTE), 1)
        foot.addWidget(begin)
        column = QVBoxLayout(self.panel)
        column.setContentsMargins(20, 18, 20, 14)
        column.addLayout(self._columns, 1)
        column.addLayout(foot)

    def present(self, articles: Sequence[Article]) -> None:
        while (old := self._columns.takeAt(0)) and (widget := old.widget()):
            widget.hide()
            widget.deleteLater()
        self.panel.setMaximumWidth(_WIDTH * len(articles))
        for article in articles:
            self._columns.addWidget(_sheet(article), 1)


def abridged(article: Article) -> Article:
    """Its first paragraph and first entries, which is all that a column has room for."""
    return replace(article, text=article.text.split("\n")[0], entries=article.entries[:4])


def _sheet(article: Article) -> Parchment:
    sheet, plate = Parchment(), Plate(article.picture)
    plate.setFixedSize(200, 136)
    title = ElidingLabel(article.title, Role.HEADING, colour=palette.BANNER)
    title.setObjectName(f"briefing_{article.key}")
    words = QVBoxLayout()
    words.setSpacing(0)
    words.addWidget(title)
    words.addWidget(Label(article.text, colour=palette.INK, size=fonts.LABEL, wrap=True))
    words.addStretch()
    top = QHBoxLayout()
    top.setSpacing(12)
    top.addWidget(plate)
    top.addLayout(words, 1)
    column = QVBoxLayout(sheet)
    column.setContentsMargins(16, 14, 16, 10)
    column.addLayout(top)
    column.addWidget(entries_page(article), 1)
    return sheet
