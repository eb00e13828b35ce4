"""What a building makes in a turn when it has all its workers."""

from shared.games.newworld.colonies.colony import Building, BuildingKind, Colony
from shared.games.newworld.colonies.sites import Country, site_fault
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.land.terrain import Terrain
from shared.grid.geometry import Area

_TERRAIN = {terrain.name.lower(): int(terrain) for terrain in Terrain}


def yield_of(country: Country, colony: Colony, building: Building) -> Stores:
    """The building need not stand yet, so a site or an upgrade can be shown before it is ordered."""
    rules = country.rules.buildings[building.kind]
    made = rules.makes * building.level
    if rules.gathers is None:
        return made
    (x, y), size = building.area, rules.size
    under, block = country.squares.square(x, y, size), country.squares.square(x - 1, y - 1, size + 2)
    tenths = 0
    for name, points in rules.on.items():
        tenths += points * under.count(_TERRAIN[name])
    for name, points in rules.beside.items():
        tenths += points * (block.count(_TERRAIN[name]) - under.count(_TERRAIN[name]))
    if building.kind == "gold_mine":
        tenths *= colony.richness_at(building.area) or 0
    percent = 100 + (rules.by_river if block.count(_TERRAIN["river"]) > under.count(_TERRAIN["river"]) else 0)
    return made + Stores.of(rules.gathers, tenths * percent * country.plenty // 100_000 * building.level)


def sites_for(country: Country, colony: Colony, kind: BuildingKind) -> dict[Area, Stores]:
    """Every legal site for a new building, nearest first, and what it would yield there."""
    return {
        area: yield_of(country, colony, Building(kind, area))
        for area in country.squares.around(colony.area, country.rules.at_level(colony.level).reach)
        if not site_fault(country, colony, kind, area)
    }
