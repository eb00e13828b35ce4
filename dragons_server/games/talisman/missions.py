"""Where each mission takes a dragon next. It goes by what its owner knows, and by what it has in sight."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from dragons_server.games.talisman.leads import place_to_search
from dragons_server.games.talisman.world import World
from shared.games.talisman.formulas.dragons import perception_of, sight
from shared.games.talisman.pieces import Dragon
from shared.grid.geometry import Area, distance, mark_discs
from shared.grid.prospects import best_spot
from shared.grid.terrain import WATER

_STALE_MONTHS = 6


def stand_guard(dragon: Dragon, area: Area) -> None:
    dragon.orders = replace(
        dragon.orders, mission="guard", goal=area, waypoints=(), quarry=None, resume="guard"
    )


def fly_into(dragon: Dragon, area: Area) -> None:
    dragon.trail, dragon.area = (*(dragon.trail or (dragon.area,)), area), area


def next_stop(world: World, dragon: Dragon, flock: Sequence[Dragon]) -> Area:
    """Its own area if it has nowhere to go. Waypoints that it has reached are struck off.

    ``flock`` is its seat's dragons, and may hold some that have since been slain.
    """
    if dragon.orders.mission == "rest":
        return world.realms[dragon.seat].home
    if dragon.orders.waypoints:
        _pass_waypoints(dragon)
    orders = dragon.orders
    if orders.waypoints:
        return orders.waypoints[0]
    match orders.mission:
        case "search":
            return place_to_search(world, dragon)
        case "hunt":
            return _quarry_area(world, dragon)
        case "explore":
            choose_what_to_explore(world, dragon, flock)
    return dragon.orders.goal


def _pass_waypoints(dragon: Dragon) -> None:
    for _ in dragon.orders.waypoints:
        orders = dragon.orders
        reached, *rest = orders.waypoints
        if reached != dragon.area:
            return
        if orders.mission == "patrol":
            dragon.orders = replace(orders, waypoints=(*rest, orders.goal), goal=reached)
        else:
            dragon.orders = replace(orders, waypoints=tuple(rest))


def _quarry_area(world: World, hunter: Dragon) -> Area:
    """A quarry that was in sight as the month began is followed for as long as the hunter can see it."""
    sighting = world.realms[hunter.seat].knowledge.dragons.get(hunter.orders.quarry or -1)
    if sighting is None:
        return hunter.area
    quarry = world.dragons.get(sighting.id)
    reach = sight(world.rules, perception_of(world.rules, hunter))
    if quarry and sighting.seen == world.month and distance(hunter.area, quarry.area) <= reach:
        return quarry.area
    return sighting.area


def choose_what_to_explore(world: World, dragon: Dragon, flock: Sequence[Dragon]) -> None:
    """It keeps a goal that is still worth seeing. Unexplored land comes first, and then the stalest."""
    chart, reach = world.realms[dragon.seat].knowledge.chart, world.rules.sight.dragon
    last_seen = chart.seen_at(dragon.orders.goal)
    if dragon.area != dragon.orders.goal and (not last_seen or last_seen <= world.month - _STALE_MONTHS):
        return
    seen, taken = chart.seen_grid(), chart.terrain_grid() == WATER
    mark_discs(taken, dragon.trail or (dragon.area,), reach)
    goals = [
        other.orders.goal
        for other in flock
        if other.orders.mission == "explore" and other is not dragon and other.id in world.dragons
    ]
    mark_discs(taken, goals, 2 * reach)
    left = ~taken
    if not np.count_nonzero(wanted := left & (seen == 0)) and left.any():
        oldest = int(seen[left].min())
        wanted = left & (seen <= oldest + (world.month - oldest) // 3)
    if goal := best_spot(wanted, dragon.area, reach):
        dragon.orders = replace(dragon.orders, goal=goal)
