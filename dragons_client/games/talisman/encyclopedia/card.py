"""The encyclopedia, laid over the current screen."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.encyclopedia.article import Article
from dragons_client.encyclopedia.browser import Browser
from dragons_client.games.talisman.encyclopedia.dragons import DragonTopics
from dragons_client.games.talisman.encyclopedia.magic import MagicTopics
from dragons_client.games.talisman.encyclopedia.realm import RealmTopics
from dragons_client.games.talisman.encyclopedia.world import WorldTopics
from dragons_client.games.talisman.overlay import Overlay
from dragons_client.games.talisman.realm.book import Book
from shared.games.talisman.view import View


def articles(view: View) -> list[Article]:
    writers = (WorldTopics(view), DragonTopics(view), RealmTopics(view), MagicTopics(view))
    return [article for writer in writers for article in writer.articles()]


class Encyclopedia(Overlay):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "encyclopedia", 1700, 900)
        self.setAccessibleName(self.tr("Encyclopedia"))
        self._browser = Browser(Book)
        self._browser.close_wanted.connect(self.dismiss)
        self.setFocusProxy(self._browser)
        column = QVBoxLayout(self.panel)
        column.setContentsMargins(16, 12, 12, 12)
        column.addWidget(self._browser)

    def present(self, view: View) -> None:
        self._browser.show_articles(articles(view))
