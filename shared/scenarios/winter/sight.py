"""The frost's schedule, which everyone knows from the start, and what frost costs."""

from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from shared.grid.geometry import Area, Mask, distance
from shared.grid.size import Side

_Percent = Annotated[int, Meta(ge=0, le=100)]


class WinterRules(Struct, frozen=True):
    """A game's rule file explains each number."""

    begins: _Percent
    closing: _Percent
    hearth: Annotated[int, Meta(ge=0, le=30)]
    starving: _Percent
    tiring: _Percent


class WinterSight(Struct, frozen=True, kw_only=True):
    """Frost that comes in a turn does its first harm as that turn ends."""

    width: Side
    height: Side
    rings: tuple[int, ...]
    """The turn in which each ring of areas freezes, from the map's edge inward."""
    hearths_fail: int
    """The turn from which a home shelters nothing."""
    last_turn: int
    depth: int
    """How many rings are frozen in the turn being planned."""
    rules: WinterRules

    def freezes_in(self, area: Area) -> int:
        x, y = area
        return self.rings[min(x, y, self.width - 1 - x, self.height - 1 - y)]

    def bites_from(self, area: Area, home: Area | None) -> int:
        """The first turn of harm there, for what belongs to the owner of ``home``."""
        sheltered = home is not None and distance(area, home) <= self.rules.hearth
        return self.hearths_fail if sheltered else self.freezes_in(area)

    def depth_in(self, turn: int) -> int:
        return sum(ring <= turn for ring in self.rings)

    def frozen(self, turn: int) -> Mask:
        """Indexed ``[y, x]``."""
        depth = self.depth_in(turn)
        mask = np.ones((self.height, self.width), np.bool_)
        mask[depth : self.height - depth, depth : self.width - depth] = False
        return mask

    def starved(self, amount: int) -> int:
        """What a turn of frost leaves of a city's people, or of its defence."""
        return amount * (100 - self.rules.starving) // 100
