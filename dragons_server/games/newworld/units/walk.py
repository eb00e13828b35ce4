"""One unit's way through one turn, found square by square as the chart fills in."""

from msgspec.structs import replace

from dragons_server.games.newworld.units.exploring import way_to_the_unknown
from dragons_server.games.newworld.world import World
from shared.games.newworld.events import Arrived
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.rules import allowance
from shared.games.newworld.units.moves import ALL_EXPLORED, costs_for, makes_landfall
from shared.games.newworld.units.paths import affords, barred, cost_of_step, path
from shared.games.newworld.units.unit import Unit, UnitOrders
from shared.grid.geometry import Area, distance
from shared.translatable import QT_TRANSLATE_NOOP

NO_WAY = QT_TRANSLATE_NOOP("Orders", "It can get no nearer to its goal.")


_LOOKAHEAD = 3


def is_aboard(world: World, unit: Unit) -> bool:
    return unit.holder is not None and world.land.terrain_at(unit.area) == Terrain.OCEAN


class Guide:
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


class Walk:
    """One unit's mission for one turn."""

    def __init__(self, world: World, unit: Unit, guide: Guide) -> None:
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
            if not self._way and unit.orders.waypoints and not is_aboard(world, unit):
                unit.orders = replace(unit.orders, waypoints=unit.orders.waypoints[1:])
                continue
            if not self._way:
                if not is_aboard(world, unit):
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
