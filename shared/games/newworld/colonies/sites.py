"""Where a colony or a building may stand. A fault is a sentence, translated under the context ``Orders``."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from shared.games.newworld.colonies.colony import Building, BuildingKind, Colony
from shared.games.newworld.colonies.rules import ColonyRules
from shared.games.newworld.land.chart import Squares
from shared.games.newworld.land.terrain import FLAT, Terrain
from shared.games.newworld.tribes.tribe import Tribe, TribeSeen
from shared.grid.geometry import Area, distance
from shared.translatable import QT_TRANSLATE_NOOP

_HOPEFUL = FLAT | {Terrain.UNKNOWN}


class Country(Struct, frozen=True):
    """What colonies are judged against: as a seat knows it, or as it truly is."""

    rules: ColonyRules
    squares: Squares
    tribes: Sequence[Tribe | TribeSeen] = ()
    plenty: int = 100
    """Percent of what is gathered from the land."""

    def is_tribal(self, area: Area) -> bool:
        return any(tribe.ranges_over(area) for tribe in self.tribes)

    def is_flat(self, area: Area) -> bool:
        return self.squares.terrain_at(area) in FLAT


def footprint(rules: ColonyRules, kind: BuildingKind, area: Area) -> list[Area]:
    side = range(rules.buildings[kind].size)
    return [(area[0] + across, area[1] + down) for down in side for across in side]


def border(rules: ColonyRules, kind: BuildingKind, area: Area) -> list[Area]:
    """The squares that touch a building, corners included."""
    size = rules.buildings[kind].size
    side = range(-1, size + 1)
    return [(area[0] + x, area[1] + y) for y in side for x in side if not (0 <= x < size and 0 <= y < size)]


def building_at(rules: ColonyRules, colony: Colony, area: Area) -> Building | None:
    for building in colony.buildings:
        size = rules.buildings[building.kind].size
        if 0 <= area[0] - building.area[0] < size and 0 <= area[1] - building.area[1] < size:
            return building
    return None


def is_within_reach(rules: ColonyRules, colony: Colony, area: Area) -> bool:
    return distance(colony.area, area) <= rules.at_level(colony.level).reach


def are_too_near(rules: ColonyRules, one: Area, other: Area) -> bool:
    """Whether two colonies could ever reach the same square. So no two builders can want one site."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 < (2 * rules.widest_reach + 1) ** 2


def founding_fault(country: Country, area: Area, centres: Iterable[Area], owned: int) -> str | None:
    """``centres`` are those of everybody's colonies, and ``owned`` is how many the founder has.

    Unexplored land is hoped to be flat, so a settler may be sent ahead of the chart.
    """
    rules, squares = country.rules, country.squares
    if owned >= rules.most_colonies:
        return QT_TRANSLATE_NOOP("Orders", "Your nation can found no more colonies.")
    if not squares.holds(area) or squares.terrain_at(area) not in _HOPEFUL:
        return QT_TRANSLATE_NOOP("Orders", "A colony must be founded on flat land.")
    if country.is_tribal(area):
        return QT_TRANSLATE_NOOP("Orders", "That land belongs to a tribe.")
    if any(are_too_near(rules, area, centre) for centre in centres):
        return QT_TRANSLATE_NOOP("Orders", "That is too near another colony.")
    flat = [each for each in squares.around(area, 2) if squares.terrain_at(each) in _HOPEFUL]
    near = [tribe for tribe in country.tribes if distance(tribe.area, area) <= tribe.range + 3]
    free = [each for each in flat if not any(tribe.ranges_over(each) for tribe in near)] if near else flat
    if len(free) < rules.flat_land:
        return QT_TRANSLATE_NOOP("Orders", "There is too little free, flat land around that square.")
    fields = set(free) - {area}
    if not any(fields.issuperset(footprint(rules, "farm", corner)) for corner in free):
        return QT_TRANSLATE_NOOP("Orders", "A colony there would have no room for a farm.")
    return None


def site_fault(country: Country, colony: Colony, kind: BuildingKind, area: Area) -> str | None:
    rules = country.rules
    if kind == "centre":
        return QT_TRANSLATE_NOOP("Orders", "A colony has only one centre.")
    for square in footprint(rules, kind, area):
        if fault := square_fault(country, colony, square):
            return fault
        if building_at(rules, colony, square):
            return QT_TRANSLATE_NOOP("Orders", "Another building is in the way.")
        if kind == "dock" and country.squares.terrain_at(square) != Terrain.OCEAN:
            return QT_TRANSLATE_NOOP("Orders", "A dock must stand on the ocean.")
        if kind != "dock" and not country.is_flat(square):
            return QT_TRANSLATE_NOOP("Orders", "That building needs flat land under all of it.")
    if kind == "dock" and sum(map(country.is_flat, border(rules, kind, area))) < rules.shore:
        return QT_TRANSLATE_NOOP("Orders", "A dock needs more flat land beside it.")
    if kind == "gold_mine" and not colony.richness_at(area):
        return QT_TRANSLATE_NOOP("Orders", "No gold has been found there. Prospect for it first.")
    return None


def square_fault(country: Country, colony: Colony, area: Area) -> str | None:
    """Why a square is not the colony's to use."""
    if not is_within_reach(country.rules, colony, area):
        return QT_TRANSLATE_NOOP("Orders", "That is too far from the colony's centre.")
    if country.squares.terrain_at(area) == Terrain.UNKNOWN:
        return QT_TRANSLATE_NOOP("Orders", "That land has not been explored.")
    if country.is_tribal(area):
        return QT_TRANSLATE_NOOP("Orders", "That land belongs to a tribe.")
    return None


def unprospected(country: Country, colony: Colony, area: Area) -> list[Area]:
    """The squares that prospecting at ``area`` would search."""
    return [
        square
        for square in country.squares.around(area, 1)
        if country.is_flat(square)
        and colony.richness_at(square) is None
        and not square_fault(country, colony, square)
    ]
