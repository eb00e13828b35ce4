"""Why a unit's orders cannot stand, judged from the view alone."""

from shared.games.newworld.battle.checking import attack_fault
from shared.games.newworld.colonies.outlook import found_fault
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.units.moves import CANNOT_WADE, SHIPS_KEEP_TO_SEA, costs_for
from shared.games.newworld.units.unit import Unit, UnitOrders
from shared.games.newworld.view import View
from shared.games.uploads import name_fault
from shared.translatable import QT_TRANSLATE_NOOP


def unit_fault(view: View, unit: Unit, orders: UnitOrders) -> str | None:
    if orders.mission not in view.rules.units[unit.kind].missions:
        return QT_TRANSLATE_NOOP("Orders", "A unit of that kind cannot have that mission.")
    if orders.mission in ("go", "found") and orders.goal is None:
        return QT_TRANSLATE_NOOP("Orders", "That mission needs a square.")
    if (orders.mission == "explore" and orders.goal) or (
        orders.mission in ("wait", "explore") and orders.waypoints
    ):
        return QT_TRANSLATE_NOOP("Orders", "That mission takes no square.")
    strikes = orders.mission in ("take", "destroy")
    if strikes != (orders.target is not None):
        return QT_TRANSLATE_NOOP("Orders", "Taking and destroying need a target, and no other mission does.")
    costs = costs_for(view.rules, unit)
    for area in (*orders.waypoints, *([orders.goal] if orders.goal else [])):
        if not view.chart.holds(area):
            return QT_TRANSLATE_NOOP("Orders", "That square is off the map.")
        terrain = view.chart.terrain_at(area)
        if terrain != Terrain.UNKNOWN and not costs[terrain] and not (strikes and area == orders.goal):
            return SHIPS_KEEP_TO_SEA if unit.kind == "ship" else CANNOT_WADE
    if orders.mission == "found" and orders.goal and (fault := found_fault(view, orders.goal)):
        return fault
    if strikes and (fault := attack_fault(view, unit, orders)):
        return fault
    return name_fault(orders.name)
