"""Whom the news is told to, and how several things are named in one breath."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QLocale

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.vocabulary import seat_name, unit_name
from shared.games.newworld.bounds import Kind
from shared.games.newworld.view import View


@dataclass(frozen=True)
class Reader:
    view: View
    seats: Sequence[Seat]

    def name(self, seat: int) -> str:
        return seat_name(self.seats, seat)


def listed(names: Iterable[str]) -> str:
    """``Farm ×2 and Mill``."""
    several = QCoreApplication.translate("Log", "{name} ×{n}")
    counted = Counter(names).items()
    return QLocale().createSeparatedList(
        [several.format(name=name, n=n) if n > 1 else name for name, n in counted]
    )


def units_listed(kinds: Iterable[Kind]) -> str:
    return listed(map(unit_name, kinds))
