"""What every writer of Talisman's articles begins from."""

from PySide6.QtCore import QObject

from dragons_client.encyclopedia.article import Article
from shared.games.talisman.view import View


class Topics(QObject):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.view, self.rules = view, view.rules

    def articles(self) -> list[Article]:
        raise NotImplementedError
