"""The peoples who already live on the continent, as the world holds them and as a seat knows them."""

from typing import Literal

from msgspec import Struct

from shared.games.newworld.tribes.rules import TribeRules
from shared.grid.geometry import Area, distance

Attitude = Literal["friendly", "hostile", "converted"]


class Tribe(Struct):
    id: int
    name: str
    area: Area
    """Its village."""
    range: int
    friendly: bool
    """How it meets a nation that has done it no harm."""
    defenders: int
    full_strength: int
    grudges: dict[int, int] = {}
    """For each seat that has attacked it, the last turn of its hostility."""
    converted_by: int | None = None

    def attitude(self, seat: int) -> Attitude:
        if seat in self.grudges:
            return "hostile"
        if seat == self.converted_by:
            return "converted"
        return "friendly" if self.friendly else "hostile"

    def ranges_over(self, area: Area) -> bool:
        return distance(self.area, area) <= self.range


class TribeSeen(Struct, frozen=True):
    """As it was when the seat last had anyone near."""

    id: int
    name: str
    area: Area
    range: int
    attitude: Attitude
    defenders: int

    def ranges_over(self, area: Area) -> bool:
        return distance(self.area, area) <= self.range


def seen_by(tribe: Tribe, seat: int) -> TribeSeen:
    return TribeSeen(tribe.id, tribe.name, tribe.area, tribe.range, tribe.attitude(seat), tribe.defenders)


def hears(tribe: Tribe | TribeSeen, colony: Area, rules: TribeRules) -> bool:
    """Whether the churches of a colony there reach it."""
    return distance(colony, tribe.area) <= tribe.range + rules.church_reach


def odds_of_conversion(church_levels: int, rules: TribeRules, *, friendly: bool) -> tuple[int, int]:
    """So many chances in so many, each turn, for a colony that the tribe hears."""
    return church_levels * rules.conversion_a_level, 100 if friendly else 200
