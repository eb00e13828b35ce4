"""The encyclopedia, laid over the current screen."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.encyclopedia.article import Article
from dragons_client.encyclopedia.browser import Browser
from dragons_client.theme.widgets.overlay import Overlay


class Encyclopedia(Overlay):
    def __init__(self, stage: QWidget, index_width: int = 230) -> None:
        super().__init__(stage, "encyclopedia", 1700, 900)
        self.setAccessibleName(self.tr("Encyclopedia"))
        self._browser = Browser(index_width)
        self._browser.close_wanted.connect(self.dismiss)
        self.setFocusProxy(self._browser)
        column = QVBoxLayout(self.panel)
        column.setContentsMargins(16, 12, 12, 12)
        column.addWidget(self._browser)

    def present(self, articles: Sequence[Article]) -> None:
        self._browser.show_articles(articles)
