"""Where the coach would sail, land, step and settle, from what the player knows."""

from shared.games.newworld.colonies.outlook import found_fault
from shared.games.newworld.colonies.sites import footprint
from shared.games.newworld.land.terrain import FLAT, WALKABLE, Terrain
from shared.games.newworld.units.moves import step_fault
from shared.games.newworld.units.unit import Unit
from shared.games.newworld.view import View
from shared.grid.geometry import Area

_WALK = 4
_VOYAGE = 12
_WORTH = {Terrain.GRASS: 3, Terrain.FOREST: 2, Terrain.JUNGLE: 2, Terrain.RIVER: 4}
_WORTH_A_FARM, _WORTH_A_STEP = 4, 12


def site(view: View, origin: Area, walk: int = _WALK) -> Area | None:
    """Good land for a colony, within a walk of ``origin``. Empty squares come first."""
    chart, taken = view.chart, {unit.area for unit in view.units}

    def worth(area: Area) -> tuple[bool, int]:
        near = {each: chart.terrain_at(each) for each in chart.around(area, 2) if each != area}
        flat = {each for each, terrain in near.items() if terrain in FLAT}
        farms = sum(flat.issuperset(footprint(view.rules.colonies, "farm", each)) for each in near)
        fields = sum(_WORTH.get(terrain, 0) for terrain in near.values())
        return area not in taken, fields + _WORTH_A_FARM * farms - _WORTH_A_STEP * walks[area]

    walks = _spread(view, origin, WALKABLE, walk)
    ranked = sorted((area for area in walks if chart.terrain_at(area) in FLAT), key=worth, reverse=True)
    return next((area for area in ranked if not found_fault(view, area)), None)


def beach(view: View, anchorage: Area) -> Area | None:
    """Land beside a ship there from which a settler can walk to a site. Empty squares come first."""
    chart, taken = view.chart, {unit.area for unit in view.units}
    shore = [area for area in chart.around(anchorage, 1) if chart.terrain_at(area) in WALKABLE]
    shore.sort(key=lambda area: (chart.terrain_at(area) == Terrain.MOUNTAIN, area in taken))
    return next((area for area in shore if site(view, area)), None)


def anchorage(view: View, ship: Unit) -> Area | None:
    """The nearest charted sea with a beach, other than where it lies."""
    sea = _spread(view, ship.area, frozenset({Terrain.OCEAN}), _VOYAGE)
    return next((area for area in sea if area != ship.area and beach(view, area)), None)


def lookout(view: View, unit: Unit) -> Area | None:
    """The step that it can make from which most new land is seen."""
    chart, sight = view.chart, view.rules.units[unit.kind].sight
    steps = [a for a in chart.around(unit.area, 1) if not step_fault(view.rules, view.terms, chart, unit, a)]
    return max(
        steps,
        key=lambda area: sum(chart.terrain_at(each) == Terrain.UNKNOWN for each in chart.around(area, sight)),
        default=None,
    )


def _spread(view: View, origin: Area, over: frozenset[Terrain], most: int) -> dict[Area, int]:
    """How many steps away each square is, nearest first."""
    steps, rim = {origin: 0}, [origin]
    for area in rim:
        for each in view.chart.around(area, 1) if steps[area] < most else ():
            if each not in steps and view.chart.terrain_at(each) in over:
                steps[each] = steps[area] + 1
                rim.append(each)
    return steps
