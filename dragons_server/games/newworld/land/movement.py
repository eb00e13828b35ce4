"""Units follow their missions, all at once: whoever has used least of its allowance makes the next step."""

from collections import defaultdict
from heapq import heapify, heappop, heappush

from msgspec.structs import replace

from dragons_server.games.newworld.land.exploring import way_to_the_unknown
from dragons_server.games.newworld.land.traffic import Traffic
from dragons_server.games.newworld.world import World
from shared.games.newworld.chart import Chart
from shared.games.newworld.events import Arrived
from shared.games.newworld.moves import ALL_EXPLORED, costs_for, makes_landfall
from shared.games.newworld.paths import affords, barred, cost_of_step, path
from shared.games.newworld.rules import allowance
from shared.games.newworld.terrain import Terrain
from shared.games.newworld.units import Unit, UnitOrders
from shared.grid.geometry import Area, distance
from shared.translatable import QT_TRANSLATE_NOOP

NO_WAY = QT_TRANSLATE_NOOP("Orders", "It can get no nearer to its goal.")

_LOOKAHEAD = 3
_TICKS = 1000


def move_units(world: World) -> None:
    """Those aboard a ship wait until it has sailed, and then land if they can.

    An exploring ship takes them nowhere that they want to go, so they may also land before it sails.
    """
    leaving = [unit for unit in world.units.values() if _leaves_early(world, unit)]
    traffic = Traffic(world)
    if leaving:
        _march(world, traffic, world.dice.shuffled(leaving))
    landed = {unit.id for unit in leaving if not _is_aboard(world, unit)}
    bound = [unit for unit in world.units.values() if _has_own_way(world, unit) and unit.id not in landed]
    aboard = [unit for unit in bound if _is_aboard(world, unit)]
    free = [unit for unit in bound if not _is_aboard(world, unit)]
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
    if not (_is_aboard(world, unit) and _has_own_way(world, unit)):
        return False
    while unit.holder is not None:
        unit = world.units[unit.holder]
    return world.orders_of(unit).mission == "explore"


def _is_aboard(world: World, unit: Unit) -> bool:
    return unit.holder is not None and world.land.terrain_at(unit.area) == Terrain.OCEAN


def _march(world: World, traffic: Traffic, units: list[Unit]) -> None:
    guides = [_Guide(world, seat) for seat in range(len(world.nations))]
    walks = [_Walk(world, unit, guides[unit.seat]) for unit in units]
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


class _Guide:
    """What one seat's walks share."""

    def __init__(self, world: World, seat: int) -> None:
        self.heading: dict[int, Area] = {}
        """Where each explorer is bound."""
        self._nation = nation = world.nations[seat]
        self._enemies = [each.area for each in nation.seen_units if world.at_war(seat, each.seat)]
        self._enemies += [
            each.area for each in nation.seen_colonies.values() if world.at_war(seat, each.seat)
        ]
        self._drawn_from, self._barred = b"", nation.chart

    def chart(self) -> Chart:
        """With the enemies that the owner knew of while planning."""
        chart = self._nation.chart
        if self._enemies and self._drawn_from is not chart.terrain:
            self._drawn_from, self._barred = chart.terrain, barred(chart, self._enemies)
        return self._barred


class _Walk:
    """One unit's mission for one turn."""

    def __init__(self, world: World, unit: Unit, guide: _Guide) -> None:
        self._guide = guide
        self._world, self._unit, self._nation = world, unit, world.nations[unit.seat]
        self._costs = costs_for(world.rules, unit)
        self._whole = allowance(world.rules, world.terms, unit)
        self._way: list[Area] = []
        self._aim: Area | None = None
        self._before = unit.area

    def next_square(self) -> Area | None:
        world, unit = self._world, self._unit
        if makes_landfall(self._nation.chart, unit, self._before) and world.held_by(unit):
            unit.orders = replace(unit.orders, goal=unit.area)
        self._before = unit.area
        while unit.orders.mission != "wait" and not self._is_there() and unit.spent < self._whole:
            if self._needs_new_way():
                # Enemies may move off, so a way that only they bar is still tried.
                self._way = self._find_way(self._guide.chart()) or self._find_way(self._nation.chart)
            if not self._way and unit.orders.waypoints and not _is_aboard(world, unit):
                unit.orders = replace(unit.orders, waypoints=unit.orders.waypoints[1:])
                continue
            if not self._way:
                if not _is_aboard(world, unit):
                    self._give_up()
                return None
            cost = cost_of_step(world.land, self._costs, unit.area, self._way[0])
            return self._way.pop(0) if cost and affords(cost, self._whole - unit.spent, self._whole) else None
        return None

    def _give_up(self) -> None:
        """One that has explored all it can is parked, unless it holds others who wait for orders."""
        world, unit = self._world, self._unit
        explored = unit.orders.mission == "explore"
        world.give_up(unit, ALL_EXPLORED if explored else NO_WAY)
        if explored and not world.held_by(unit):
            unit.orders = UnitOrders("wait", unit.area)

    def _is_there(self) -> bool:
        """Strikes off the waypoints that are reached, and keeps the goal on a target that is in sight."""
        world, unit = self._world, self._unit
        orders = unit.orders
        if orders.mission == "explore":
            return False
        while orders.waypoints and orders.waypoints[0] == unit.area:
            orders = replace(orders, waypoints=orders.waypoints[1:])
        quarry = world.units.get(orders.target) if orders.target is not None else None
        if quarry and quarry.holder is None and self._can_see(quarry.area):
            orders = replace(orders, goal=quarry.area)
        unit.orders = orders
        reach = 1 if orders.mission in ("take", "destroy") else 0
        if orders.waypoints or (orders.goal and distance(unit.area, orders.goal) > reach):
            return False
        if orders.mission == "go":
            unit.orders = UnitOrders()
            world.tell(unit.seat, Arrived(unit.id, unit.kind, unit.area))
        return True

    def _can_see(self, area: Area) -> bool:
        return distance(self._unit.area, area) <= self._world.rules.units[self._unit.kind].sight

    def _next_stop(self) -> Area | None:
        orders = self._unit.orders
        if orders.mission == "explore":
            return None
        return orders.waypoints[0] if orders.waypoints else orders.goal

    def _needs_new_way(self) -> bool:
        chart = self._nation.chart
        if not self._way or self._aim != self._next_stop():
            return True
        if self._aim is None and chart.terrain_at(self._way[-1]) != Terrain.UNKNOWN:
            return True
        return not all(self._costs[chart.terrain_at(area)] for area in self._way[:_LOOKAHEAD])

    def _find_way(self, chart: Chart) -> list[Area]:
        unit, self._aim = self._unit, self._next_stop()
        if self._aim:
            return path(chart, self._costs, unit.area, self._aim)
        heading = self._guide.heading
        heading.pop(unit.id, None)
        if way := way_to_the_unknown(chart, self._costs, unit.area, list(heading.values())):
            heading[unit.id] = way[-1]
        return way
