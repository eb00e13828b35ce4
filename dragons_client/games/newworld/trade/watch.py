"""The squares on which the player stops the crates of others, and escorts their own."""

from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.games.newworld.units.unit import SOLDIERS
from shared.games.newworld.view import View
from shared.grid.geometry import Area


def watched(view: View, *, afloat: bool) -> set[Area]:
    rules, chart = view.rules.trade, view.chart
    kinds, ground = (("ship",), {Terrain.OCEAN}) if afloat else (SOLDIERS, set(WALKABLE))
    posts = [(colony.area, rules.fort_reach) for colony in view.colonies if colony.best("fort")]
    posts += [
        (unit.area, rules.unit_reach)
        for unit in view.units
        if unit.kind in kinds and chart.terrain_at(unit.area) in ground
    ]
    return {area for post in posts for area in chart.around(*post) if chart.terrain_at(area) in ground}
