"""What a player's wishes for units come to: a new plan, or else a translated sentence on why not."""

import math
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.units.roster import Roster, Target
from dragons_client.games.newworld.vocabulary import refusal
from shared.games.newworld.colonies.outlook import found_fault
from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.games.newworld.plan import Plan, Transfer
from shared.games.newworld.units.checking import unit_fault
from shared.games.newworld.units.edits import with_orders, with_transfer
from shared.games.newworld.units.unit import MOST_WAYPOINTS, Mission, Unit, UnitOrders
from shared.grid.geometry import Area, distance

Outcome = Plan | str


def outermost(roster: Roster, units: Sequence[Unit]) -> list[Unit]:
    """Without those that another of them holds: they come along."""
    carried = {each.id for unit in units for each in roster.party([unit])[1:]}
    return [unit for unit in units if unit.id not in carried]


def orders_for(
    unit: Unit, mission: Mission, goal: Area | None = None, target: int | None = None
) -> UnitOrders:
    return UnitOrders(mission, goal, target=target, carry_on=unit.orders.carry_on)


def ordered(roster: Roster, wishes: Sequence[tuple[Unit, UnitOrders]]) -> Outcome:
    """All of them, or none."""
    plan = roster.plan
    for unit, orders in wishes:
        if fault := unit_fault(roster.begun, unit, orders):
            return refusal(fault)
        plan = with_orders(plan, unit.id, orders)
        if (
            orders.goal
            and orders.mission != "wait"
            and roster.is_at_sea(unit)
            and not roster.shore(unit.area)
        ):
            plan = _ferried(roster, plan, unit, orders.goal)
    return plan


def _ferried(roster: Roster, plan: Plan, unit: Unit, goal: Area) -> Plan:
    """A ship with nothing to do takes a passenger as near to its goal as it can."""
    for ship in roster.inside(None):
        free = ship.kind == "ship" and ship.orders.mission == "wait" and unit in roster.party([ship])
        if free and (legs := roster.legs(ship, orders_for(ship, "go", goal))):
            return with_orders(plan, ship.id, orders_for(ship, "go", legs[-1].area))
    return plan


def given(roster: Roster, units: Sequence[Unit], mission: Mission) -> Outcome:
    """A mission that needs no square, for those of them that can have it."""
    return ordered(
        roster, [(unit, orders_for(unit, mission)) for unit in able(roster, units, mission) or units]
    )


def parked(roster: Roster, units: Sequence[Unit]) -> Outcome:
    """They wait on purpose. Those who are held go where their holder goes."""
    return ordered(
        roster,
        [(unit, orders_for(unit, "wait", unit.area if unit.holder is None else None)) for unit in units],
    )


def able(roster: Roster, units: Sequence[Unit], mission: Mission) -> list[Unit]:
    return [unit for unit in units if mission in roster.view.rules.units[unit.kind].missions]


def sent(roster: Roster, units: Sequence[Unit], goal: Area) -> Outcome:
    """To be sent where it stands is to wait."""
    goals = [(unit, _landfall(roster, unit, goal) or goal) for unit in outermost(roster, units)]
    return ordered(
        roster,
        [
            (unit, orders_for(unit, "wait") if area == unit.area else orders_for(unit, "go", area))
            for unit, area in goals
        ],
    )


def _landfall(roster: Roster, unit: Unit, goal: Area) -> Area | None:
    """For a ship that is sent to a shore where it does not lie yet, the nearest water beside it."""
    chart = roster.view.chart
    if unit.kind != "ship" or chart.terrain_at(goal) not in WALKABLE or distance(unit.area, goal) <= 1:
        return None
    sea = [area for area in chart.around(goal, 1) if chart.terrain_at(area) == Terrain.OCEAN]
    return min(sea, key=lambda area: math.dist(area, unit.area), default=None)


def sent_on(roster: Roster, units: Sequence[Unit], area: Area) -> Outcome:
    """A march goes on from its old goal to ``area``. Any other mission passes ``area`` on its way."""
    wishes = []
    for unit in outermost(roster, units):
        old = unit.orders
        if len(old.waypoints) >= MOST_WAYPOINTS:
            words = QCoreApplication.translate("Units", "A unit can have at most {n} waypoints.")
            return words.format(n=MOST_WAYPOINTS)
        if old.goal is None or old.mission == "wait":
            wishes.append((unit, orders_for(unit, "go", area)))
        elif old.mission == "go":
            wishes.append((unit, replace(old, waypoints=(*old.waypoints, old.goal), goal=area)))
        else:
            wishes.append((unit, replace(old, waypoints=(*old.waypoints, area))))
    return ordered(roster, wishes)


def founders(roster: Roster, units: Sequence[Unit]) -> list[Unit]:
    """Settlers, and leaders who hold one."""
    return [
        unit
        for unit in able(roster, units, "found")
        if any(each.kind == "settler" for each in roster.party([unit]))
    ]


def founding(roster: Roster, unit: Unit, site: Area, name: str = "") -> Outcome:
    if able(roster, [unit], "found") and not founders(roster, [unit]):
        return QCoreApplication.translate("Orders", "A leader needs a settler to found a colony.")
    if able(roster, [unit], "found") and (fault := found_fault(roster.view, site)):
        return refusal(fault)
    return ordered(roster, [(unit, replace(orders_for(unit, "found", site), name=name))])


def attacking(roster: Roster, units: Sequence[Unit], mission: Mission, target: Target) -> Outcome:
    band = outermost(roster, able(roster, units, mission)) or units
    return ordered(roster, [(unit, orders_for(unit, mission, target.area, target.id)) for unit in band])


def carrying_on(roster: Roster, units: Sequence[Unit], carry_on: bool) -> Plan:
    plan = roster.plan
    for unit in units:
        plan = with_orders(plan, unit.id, replace(unit.orders, carry_on=carry_on))
    return plan


def loaded(roster: Roster, units: Sequence[Unit], holder: Unit) -> Outcome:
    """Their missions end, or they would walk off again."""
    plan = roster.plan
    for unit in outermost(roster, units):
        edited = with_transfer(roster.begun, plan, Transfer(unit.id, holder.id))
        if isinstance(edited, str):
            return refusal(edited)
        plan = with_orders(edited, unit.id, orders_for(unit, "wait"))
    return plan


def set_down(roster: Roster, units: Sequence[Unit], area: Area | None = None) -> Outcome:
    """With no ``area``, where they are or on the easiest shore."""
    plan = roster.plan
    for unit in outermost(roster, units):
        there = area or next(iter(roster.shore(unit.area)), None)
        if there is None and unit.holder is not None:
            return QCoreApplication.translate("Units", "The ship must be beside land first.")
        if there and is_held_against(roster, there):
            return QCoreApplication.translate("Orders", "An enemy holds that square.")
        edited = with_transfer(roster.begun, plan, Transfer(unit.id, area=there))
        if isinstance(edited, str):
            return refusal(edited)
        plan = edited
    return plan


def is_held_against(roster: Roster, area: Area) -> bool:
    view = roster.view
    seats = [each.seat for each in view.seen_units if each.area == area]
    seats += [each.seat for each in view.seen_colonies if each.area == area]
    return any(map(view.is_at_war, seats))


def passengers(roster: Roster, units: Sequence[Unit]) -> list[Unit]:
    """Whom Land means: those that are held, and the loads of those that are not."""
    return [
        each for unit in units for each in ([unit] if unit.holder is not None else roster.inside(unit.id))
    ]


def holders_for(roster: Roster, units: Sequence[Unit]) -> list[Unit]:
    """The leaders and ships within a square that hold units of these kinds, room or no room."""
    kinds = roster.view.rules.units
    return [
        holder
        for holder in roster.view.units
        if all(
            unit.kind in kinds[holder.kind].holds
            and unit.holder != holder.id
            and distance(unit.area, holder.area) <= 1
            for unit in units
        )
    ]


def gathered(roster: Roster, holder: Unit) -> Outcome:
    """Takes in all who wait within a square, while there is room. A leader leaves explorers be."""
    plan, fault = roster.plan, QCoreApplication.translate("Units", "Nobody waits within a square to join.")
    holds = roster.view.rules.units[holder.kind].holds
    for unit in roster.view.units:
        wanted = unit.kind in holds and (holder.kind == "ship" or unit.kind != "explorer")
        free = unit.holder is None or (unit.holder == holder.holder and holder.holder is not None)
        if wanted and free and unit.orders.mission == "wait" and distance(unit.area, holder.area) <= 1:
            edited = with_transfer(roster.begun, plan, Transfer(unit.id, holder.id))
            if isinstance(edited, str):
                fault = refusal(edited)
            else:
                plan = edited
    return fault if plan is roster.plan else plan


def ship_at(roster: Roster, units: Sequence[Unit], area: Area) -> Unit | None:
    """An own ship that those on foot mean to board when they are sent to its square."""
    if any(unit.kind == "ship" or unit.area == area for unit in units):
        return None
    return next((unit for unit in roster.inside(None) if unit.kind == "ship" and unit.area == area), None)
