"""Units follow their missions, all at once: whoever has used least of its allowance makes the next step."""

from collections import defaultdict
from heapq import heapify, heappop, heappush

from dragons_server.games.newworld.units.traffic import Traffic
from dragons_server.games.newworld.units.walk import Guide, Walk, is_aboard
from dragons_server.games.newworld.world import World
from shared.games.newworld.rules import allowance
from shared.games.newworld.units.unit import Unit

_TICKS = 1000


def move_units(world: World) -> None:
    """Those aboard a ship wait until it has sailed, and then land if they can.

    An exploring ship takes them nowhere that they want to go, so they may also land before it sails.
    """
    leaving = [unit for unit in world.units.values() if _leaves_early(world, unit)]
    traffic = Traffic(world)
    if leaving:
        _march(world, traffic, world.dice.shuffled(leaving))
    landed = {unit.id for unit in leaving if not is_aboard(world, unit)}
    bound = [unit for unit in world.units.values() if _has_own_way(world, unit) and unit.id not in landed]
    aboard = [unit for unit in bound if is_aboard(world, unit)]
    free = [unit for unit in bound if not is_aboard(world, unit)]
    for units in (free, aboard):
        _march(world, traffic, world.dice.shuffled(units))


def _has_own_way(world: World, unit: Unit) -> bool:
    orders = world.orders_of(unit)
    if orders.mission == "wait" or (orders.mission != "explore" and orders.goal is None):
        return False
    holder = world.units[unit.holder] if unit.holder is not None else None
    return not (
        holder
        and holder.kind != "ship"
        and orders.target is not None
        and orders.target == holder.orders.target
    )


def _leaves_early(world: World, unit: Unit) -> bool:
    if not (is_aboard(world, unit) and _has_own_way(world, unit)):
        return False
    while unit.holder is not None:
        unit = world.units[unit.holder]
    return world.orders_of(unit).mission == "explore"


def _march(world: World, traffic: Traffic, units: list[Unit]) -> None:
    guides = [Guide(world, seat) for seat in range(len(world.nations))]
    walks = [Walk(world, unit, guides[unit.seat]) for unit in units]
    ahead = [walk.next_square() for walk in walks]
    for unit, area in zip(units, ahead, strict=True):
        # It parts from its leader before either moves, or it would be led off its own path.
        if area and unit.holder is not None and world.units[unit.holder].kind != "ship":
            unit.holder = world.units[unit.holder].holder
    held = [world.held_by(unit) for unit in units]
    queue = [(_tick(world, units[index]), index, area) for index, area in enumerate(ahead) if area]
    heapify(queue)
    waiting = {index for index, area in enumerate(ahead) if not area}
    hunters = defaultdict(list)
    for index, unit in enumerate(units):
        hunters[unit.orders.target].append(index)
    while queue:
        _, mover, area = heappop(queue)
        if not traffic.enter(units[mover], held[mover], area):
            continue
        # A hunter that had come up with its quarry sets off again when that moves.
        for index in (mover, *(each for each in hunters[units[mover].id] if each in waiting)):
            if following := walks[index].next_square():
                waiting.discard(index)
                heappush(queue, (_tick(world, units[index]), index, following))
            else:
                waiting.add(index)


def _tick(world: World, unit: Unit) -> int:
    return unit.spent * _TICKS // allowance(world.rules, world.terms, unit)
