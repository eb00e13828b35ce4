"""One unit's moves: what a step takes, why one is refused, and where its orders lead."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from shared.games.newworld.diplomacy.crown import LandedArmy
from shared.games.newworld.land.chart import Squares
from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.games.newworld.plan import Step
from shared.games.newworld.rules import Rules, Terms, allowance
from shared.games.newworld.tribes.tribe import TribeSeen
from shared.games.newworld.units.paths import Costs, affords, arrivals, barred, cost_of_step, path
from shared.games.newworld.units.unit import Unit, UnitOrders, held_by
from shared.games.newworld.view import SeenColony, SeenUnit, View
from shared.grid.geometry import Area, distance
from shared.translatable import QT_TRANSLATE_NOOP

NO_SUCH_UNIT = QT_TRANSLATE_NOOP("Orders", "You have no such unit.")
NOT_BESIDE = QT_TRANSLATE_NOOP("Orders", "A step goes to a neighbouring square of the map.")
SHIPS_KEEP_TO_SEA = QT_TRANSLATE_NOOP("Orders", "A ship sails only on the ocean.")
CANNOT_WADE = QT_TRANSLATE_NOOP("Orders", "That unit cannot cross water without a ship.")
SPENT = QT_TRANSLATE_NOOP("Orders", "It has too little movement left this turn.")
NO_STEPS = QT_TRANSLATE_NOOP("Orders", "In this game units move only when the turn ends.")
ALL_EXPLORED = QT_TRANSLATE_NOOP("Orders", "Nothing that it can reach is left to explore.")
STEPS_STAND = QT_TRANSLATE_NOOP("Orders", "A step cannot be taken back.")


class Leg(NamedTuple):
    area: Area
    turn: int
    """The turn in whose resolution the unit enters the square: ``view.turn`` for the one being planned."""


def costs_for(rules: Rules, unit: Unit) -> Costs:
    return rules.terrain.costs(afloat=unit.kind == "ship")


def step_fault(rules: Rules, terms: Terms, squares: Squares, unit: Unit | None, area: Area) -> str | None:
    if unit is None:
        return NO_SUCH_UNIT
    if distance(unit.area, area) != 1 or not squares.holds(area):
        return NOT_BESIDE
    cost, whole = _cost(rules, squares, unit, area), allowance(rules, terms, unit)
    if not cost:
        return SHIPS_KEEP_TO_SEA if unit.kind == "ship" else CANNOT_WADE
    return None if affords(cost, whole - unit.spent, whole) else SPENT


def make_step(
    rules: Rules, terms: Terms, squares: Squares, unit: Unit, held: Iterable[Unit], area: Area
) -> None:
    """The unit leaves its holder. Those that a leader holds march too, and tire as it does."""
    whole = allowance(rules, terms, unit)
    unit.spent = min(whole, unit.spent + _cost(rules, squares, unit, area))
    unit.area, unit.holder = area, None
    for each in held:
        each.area = area
        if unit.kind != "ship":
            each.spent = max(each.spent, allowance(rules, terms, each) * unit.spent // whole)


def _cost(rules: Rules, squares: Squares, unit: Unit, area: Area) -> int:
    """A blank square is charged the least, as an earlier step may have shown the player that it is cheap."""
    costs = costs_for(rules, unit)
    if squares.terrain_at(area) == Terrain.UNKNOWN:
        costs = [min(cost for cost in costs if cost)]
    return cost_of_step(squares, costs, unit.area, area)


class Rehearsal:
    """Steps made on copies of a seat's units, with no rival in the way."""

    def __init__(self, rules: Rules, terms: Terms, squares: Squares, units: Iterable[Unit]) -> None:
        self._ground = rules, terms, squares
        self._allowed = terms.steps
        self.units = {unit.id: replace(unit) for unit in units}

    def take(self, step: Step) -> str | None:
        """Makes the step, or else says why not."""
        if not self._allowed:
            return NO_STEPS
        if fault := step_fault(*self._ground, self.units.get(step.unit), step.area):
            return fault
        make_step(*self._ground, self.units[step.unit], held_by(self.units.values(), step.unit), step.area)
        return None


def makes_landfall(chart: Squares, ship: Unit, before: Area) -> bool:
    """Whether a step took a ship from open sea to the shore, while its goal is not known to be sea."""
    orders = ship.orders
    if ship.kind != "ship" or orders.mission != "go" or orders.goal is None or orders.waypoints:
        return False
    then, now = (
        any(chart.terrain_at(each) in WALKABLE for each in chart.around(area, 1))
        for area in (before, ship.area)
    )
    return now and not then and chart.terrain_at(orders.goal) != Terrain.OCEAN


def last_seen(
    target: int | None, *known: Iterable[SeenUnit | SeenColony | TribeSeen | LandedArmy]
) -> Area | None:
    return next((each.area for kind in known for each in kind if each.id == target), None)


def itinerary(view: View, unit: Unit, orders: UnitOrders) -> list[Leg]:
    """Each square on the way to the goal, round the enemies that are known, if nothing else hinders it."""
    goal = (
        last_seen(orders.target, view.seen_units, view.seen_colonies, view.tribes, view.invaders)
        or orders.goal
    )
    if goal is None or orders.mission == "wait":
        return []
    enemies = [each.area for each in view.seen_units if view.is_at_war(each.seat)]
    enemies += [each.area for each in view.seen_colonies if view.is_at_war(each.seat)]
    chart, costs = barred(view.chart, enemies), costs_for(view.rules, unit)
    way = [unit.area]
    for stop in (*orders.waypoints, goal):
        way += path(chart, costs, way[-1], stop)
    if orders.mission in ("take", "destroy"):
        way = way[:1] + [area for before, area in pairwise(way) if distance(before, goal) > 1]
    whole = allowance(view.rules, view.terms, unit)
    turns = arrivals(chart, costs, unit.area, way[1:], whole - unit.spent, whole)
    return [Leg(area, view.turn + waited) for area, waited in zip(way[1:], turns, strict=True)]
