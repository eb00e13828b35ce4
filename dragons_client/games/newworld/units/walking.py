"""Steps made at once and for good: one square, or along a unit's way as far as its allowance goes."""

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QObject, QTimer

from dragons_client.games.newworld.units.commanding import CommandingScreen
from dragons_client.games.newworld.units.commands import Outcome, is_held_against, orders_for, sent
from dragons_client.games.newworld.units.roster import Roster
from dragons_client.games.newworld.vocabulary import refusal
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.plan import Step
from shared.games.newworld.units.edits import with_orders, with_step
from shared.games.newworld.units.moves import makes_landfall
from shared.games.newworld.units.unit import Unit, UnitOrders
from shared.grid.geometry import Area, distance


def stepped(roster: Roster, unit: Unit, area: Area) -> Outcome:
    """A waypoint that it reaches is struck off, and a march that it ends is over."""
    if is_held_against(roster, area):
        return QCoreApplication.translate("Orders", "An enemy holds that square.")
    plan, orders = with_step(roster.begun, roster.plan, Step(unit.id, area)), unit.orders
    if isinstance(plan, str):
        return refusal(plan)
    if orders.waypoints[:1] == (area,):
        orders = replace(orders, waypoints=orders.waypoints[1:])
    laden = len(roster.party([unit])) > 1
    landfall = laden and makes_landfall(roster.view.chart, replace(unit, area=area), unit.area)
    if landfall or (orders.mission == "go" and orders.goal == area and not orders.waypoints):
        orders = orders_for(unit, "wait")
    return with_orders(plan, unit.id, orders)


def sees_blank(roster: Roster, unit: Unit) -> bool:
    """Whether the server has yet to say what the unit's last step showed."""
    chart, sight = roster.view.chart, roster.view.rules.units[unit.kind].sight
    return any(chart.terrain_at(area) == Terrain.UNKNOWN for area in chart.around(unit.area, sight))


def walked(roster: Roster, unit: Unit) -> Outcome:
    """It stops at the first step that reveals land, as the best way on may then be another."""
    first = roster.plan
    for leg in roster.legs(unit):
        plan = stepped(roster, unit, leg.area)
        if isinstance(plan, str):
            return plan if roster.plan is first else roster.plan
        roster = Roster(roster.begun, plan, roster.seats)
        unit = roster.units[unit.id]
        if unit.orders.mission == "wait" or sees_blank(roster, unit):
            break
    if roster.plan is first:
        return QCoreApplication.translate("Orders", "It can get no nearer to its goal.")
    return roster.plan


class Walk(QObject):
    """Keeps one unit stepping, each time that the server has said what its last step showed."""

    def __init__(self, screen: CommandingScreen) -> None:
        super().__init__(screen)
        self._screen = screen
        self._under_way: tuple[int, int, Area, UnitOrders] | None = None
        """The turn, and the unit with its square and orders. Should any of them change, the walk is over."""
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._go_on)

    def step(self, unit: Unit, area: Area) -> bool:
        self._under_way = None
        return self._screen.settle(stepped(self._screen.roster, unit, area))

    def begin(self, unit: Unit, goal: Area | None = None) -> None:
        """Towards ``goal``, or else along the way that its orders give."""
        roster = self._screen.roster
        if goal is not None and distance(unit.area, goal) <= 1:
            self.step(unit, goal)
            return
        plan = roster.plan if goal is None else sent(roster, [unit], goal)
        if not isinstance(plan, str):
            roster = Roster(roster.begun, plan, roster.seats)
            plan = walked(roster, roster.units[unit.id])
        self._take(unit.id, plan)

    def resume(self) -> None:
        if self._under_way:
            self._soon.start()

    def _take(self, walker: int, outcome: Outcome) -> None:
        self._under_way = None
        before = self._screen.plan.steps
        if self._screen.settle(outcome) and self._screen.plan.steps != before:
            unit = self._screen.roster.units[walker]
            self._under_way = self._screen.view.turn, walker, unit.area, unit.orders
            self.resume()

    def _go_on(self) -> None:
        roster, was = self._screen.roster, self._under_way
        unit = roster.units.get(was[1]) if was else None
        if unit is None or was != (roster.view.turn, unit.id, unit.area, unit.orders):
            self._under_way = None
        elif not sees_blank(roster, unit):
            self._under_way = None
            if not isinstance(plan := walked(roster, unit), str):
                self._take(unit.id, plan)
            elif unit.orders.mission == "go" and not roster.legs(unit):
                # Its goal lay in the unknown, and has proved to be out of reach.
                self._screen.settle(with_orders(roster.plan, unit.id, orders_for(unit, "wait")))
