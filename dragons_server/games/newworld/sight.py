"""What each seat comes to know. Land is known for good, a colony as last seen, a unit only while in sight."""

import numpy as np

from dragons_server.games.newworld.diplomacy.sight import see_royal_armies
from dragons_server.games.newworld.land.landmarks import find_landmarks
from dragons_server.games.newworld.world import Nation, World
from shared.games.newworld.diplomacy.ladder import shares_charts, shares_sight
from shared.games.newworld.events import ColonySighted
from shared.games.newworld.view import SeenColony, SeenUnit
from shared.grid.geometry import Mask, mark_disc


def charted(world: World) -> Mask:
    """The squares that anyone knows."""
    return np.asarray(np.any([nation.chart.grid() for nation in world.nations], axis=0))


def update_knowledge(world: World, charted_before: Mask | None = None) -> None:
    """Finds score if ``charted_before`` gives what was known as the turn began. Then friends share."""
    sights = {seat: _in_sight(world, seat) for seat, _ in world.living()}
    for seat, nation in world.living():
        drawn = np.where(sights[seat], world.land.grid(), nation.chart.grid())
        nation.chart.terrain = drawn.tobytes()
        if charted_before is not None:
            nation.first_revealed += int(np.count_nonzero(drawn[~charted_before]))
    if charted_before is not None:
        find_landmarks(world)
    charts = {seat: nation.chart.grid() for seat, nation in world.living()}
    for seat, nation in world.living():
        friends = [other for other in charts if shares_charts(world.level(seat, other))]
        nation.chart.terrain = np.maximum.reduce([charts[other] for other in friends]).tobytes()
        allies = [other for other in charts if shares_sight(world.level(seat, other))]
        sight = np.logical_or.reduce([sights[other] for other in allies])
        see_royal_armies(world, seat, sight)
        _see_units(world, seat, nation, sight)
        _see_colonies(world, seat, nation, sight)


def _in_sight(world: World, seat: int) -> Mask:
    sight = np.zeros((world.land.height, world.land.width), np.bool_)
    eyes = {(unit.area, world.rules.units[unit.kind].sight) for unit in world.units_of(seat)}
    # Yields depend on the squares beside a building, corners included.
    eyes |= {(colony.area, world.rules.colonies.widest_reach + 2) for colony in world.colonies_of(seat)}
    for area, radius in eyes:
        mark_disc(sight, area, radius)
    return sight


def _see_units(world: World, seat: int, nation: Nation, sight: Mask) -> None:
    """By id, as the order of the world's table would tell which is older."""
    nation.seen_units = [
        SeenUnit(unit.id, unit.seat, unit.kind, world.apparent_level(unit), unit.area)
        for _, unit in sorted(world.units.items())
        if unit.seat != seat and unit.holder is None and sight[unit.area[1], unit.area[0]]
    ]


def _see_colonies(world: World, seat: int, nation: Nation, sight: Mask) -> None:
    known = {key: old for key, old in nation.seen_colonies.items() if not sight[old.area[1], old.area[0]]}
    for key, colony in world.colonies.items():
        if colony.seat != seat and sight[colony.area[1], colony.area[0]]:
            known[key] = SeenColony(key, colony.seat, colony.name, colony.level, colony.area, world.turn)
            if key not in nation.seen_colonies:
                world.tell(seat, ColonySighted(colony.name, colony.area, colony.seat))
    nation.seen_colonies = dict(sorted(known.items()))
