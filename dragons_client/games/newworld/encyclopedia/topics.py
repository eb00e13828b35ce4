"""What every writer of New World's articles begins from."""

from collections.abc import Iterable

from PySide6.QtCore import QLocale, QObject

from dragons_client.encyclopedia.article import Article
from shared.games.newworld.view import View


class Topics(QObject):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.view, self.rules = view, view.rules
        self.levels = range(1, len(view.rules.colonies.levels) + 1)

    def articles(self) -> list[Article]:
        raise NotImplementedError

    def gathered(self, tenths: int) -> str:
        """What one square adds to a yield, with this game's resources."""
        return QLocale().toString(
            tenths * self.rules.colonies.plenty[self.view.terms.resources] / 1000, "g", 3
        )


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))
