"""What a bot makes of its view, worked out once for all of a month's decisions."""

from collections.abc import Iterable
from math import dist
from typing import TypeVar

from shared.games.talisman.formulas.dragons import full_health_of
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.view import KnownCity, KnownDragon, View
from shared.grid.geometry import Area

_Piece = TypeVar("_Piece", Dragon, KnownDragon, KnownCity)


class Survey:
    def __init__(self, view: View) -> None:
        self.view, self.hostile = view, view.hostile_seats()
        self.foes = [dragon for dragon in view.known_dragons if dragon.seat in self.hostile]
        self.foes_of: dict[int | None, list[KnownDragon]] = {seat: [] for seat in self.hostile}
        for foe in self.foes:
            self.foes_of[foe.seat].append(foe)
        self.in_sight = [foe for foe in self.foes if foe.seen == view.month]
        self.fitness = {d.id: 100 * d.health // full_health_of(view.rules, d) for d in view.dragons}
        """Each of its dragons' percent of full health."""


# These two round as ``distance`` does, without a call to it for each piece.
def within(radius: int, area: Area, pieces: Iterable[_Piece]) -> list[_Piece]:
    reach = radius + 0.5
    return [piece for piece in pieces if dist(piece.area, area) < reach]


def nearest_first(area: Area, pieces: Iterable[_Piece]) -> list[_Piece]:
    return sorted(pieces, key=lambda piece: (dist(piece.area, area) + 0.5) // 1)
