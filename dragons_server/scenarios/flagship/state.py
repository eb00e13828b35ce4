"""Flagship's part of a world."""

from typing import Literal

from msgspec import Struct

from shared.scenarios.flagship.sight import Disclosure, Fall, Leash, Victory


class Flagships(Struct, kw_only=True):
    version: Literal[1] = 1
    spoils: int
    leash: Leash
    disclosure: Disclosure
    victory: Victory
    ids: list[int]
    """Each seat's flagship, standing or fallen."""
    sighted: list[list[int]]
    """For each seat, the seats whose flagships it has seen under their banners."""
    falls: list[Fall] = []
    ranks_changed: bool = False

    def standing(self) -> list[int]:
        fallen = {fall.seat for fall in self.falls}
        return [seat for seat in range(len(self.ids)) if seat not in fallen]
