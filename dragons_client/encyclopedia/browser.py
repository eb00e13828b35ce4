"""The encyclopedia's search field and index, beside the open article."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from dragons_client.encyclopedia.article import Article, search
from dragons_client.encyclopedia.pages import entries_page, story_page
from dragons_client.theme import art, fonts
from dragons_client.theme.widgets import IconButton, Label, Role
from dragons_client.theme.widgets.book import Book
from dragons_client.theme.wording import set_tooltip

_INDENT = "\N{EM SPACE}"
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Browser(QWidget):
    close_wanted = Signal()

    def __init__(self, index_width: int) -> None:
        super().__init__()
        self._articles: Sequence[Article] = ()
        self._found: list[Article] = []
        self._open_key = ""
        self._book = QWidget()
        self._query = QLineEdit(placeholderText=self.tr("Search"))
        self._query.setObjectName("encyclopedia_search")
        self._query.setAccessibleName(self.tr("Search the encyclopedia"))
        set_tooltip(self._query, self.tr("Type a word. Up and Down turn the pages."))
        self._query.textChanged.connect(self._search_anew)
        self._index = QListWidget()
        self._index.setObjectName("encyclopedia_index")
        self._index.setAccessibleName(self.tr("Articles"))
        self._index.setFont(fonts.font(fonts.BODY, fonts.SEMIBOLD))
        self._index.setIconSize(QSize(22, 22))
        self._index.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._index.currentRowChanged.connect(self._turn_to)
        self._nothing = Label(self.tr("Nothing is written of that."), Role.NOTE, wrap=True, centred=True)
        self._nothing.setObjectName("encyclopedia_nothing")
        close = IconButton("cross", self.tr("Close (Esc)"), name="encyclopedia_close", side=30)
        close.clicked.connect(self.close_wanted)
        head = QHBoxLayout()
        head.addWidget(Label(self.tr("Encyclopedia"), Role.HEADING), 1)
        head.addWidget(close)
        side = QWidget()
        side.setFixedWidth(index_width)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(head)
        for widget in (self._query, self._nothing, self._index):
            column.addWidget(widget)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addWidget(side)
        self._row.addWidget(self._book, 1)
        self.setFocusProxy(self._query)

    def show_articles(self, articles: Sequence[Article]) -> None:
        """The article that was open stays so."""
        self._articles = articles
        self._query.selectAll()
        self._list(self._open_key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and self._found and self._query.hasFocus():
            self._index.setCurrentRow((self._index.currentRow() + _STEPS[event.key()]) % len(self._found))
        else:
            super().keyPressEvent(event)

    def _search_anew(self) -> None:
        self._list("")

    def _list(self, key: str) -> None:
        self._found = search(self._articles, self._query.text())
        self._nothing.setHidden(bool(self._found))
        with QSignalBlocker(self._index):
            self._index.clear()
            for article in self._found:
                item = QListWidgetItem(art.icon(article.icon), article.title)
                if article.minor:
                    item.setText(_INDENT + article.title)
                    item.setFont(fonts.font(fonts.LABEL))
                self._index.addItem(item)
            self._index.setCurrentRow(-1)
        if self._found:
            self._index.setCurrentRow(next((n for n, each in enumerate(self._found) if each.key == key), 0))

    def _turn_to(self, row: int) -> None:
        article, old = self._found[row], self._book
        self._open_key, self._book = article.key, Book(story_page(article), entries_page(article))
        self._row.replaceWidget(old, self._book)
        self._book.show()
        old.hide()
        old.deleteLater()
