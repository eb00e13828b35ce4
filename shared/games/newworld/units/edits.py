"""Small edits of a plan's units, and where the units stand under it. No edit changes the plan it is given."""

from collections.abc import Iterable

from msgspec.structs import replace

from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.plan import Plan, Step, Transfer
from shared.games.newworld.units.holding import make_transfer, transfer_fault
from shared.games.newworld.units.moves import Rehearsal
from shared.games.newworld.units.unit import SOLDIERS, Unit, UnitOrders
from shared.games.newworld.view import View
from shared.grid.geometry import Area, distance
from shared.translatable import QT_TRANSLATE_NOOP

WOULD_UNDO = QT_TRANSLATE_NOOP(
    "Orders", "Units joined or left this turn, so it cannot step now. Send it there instead."
)


def as_planned(view: View, plan: Plan) -> View:
    """The view once the plan's steps and transfers are made, with its orders, names and halt."""
    units = _rehearsed(view, plan)[0]
    for unit in units.values():
        unit.orders = plan.units.get(unit.id, unit.orders)
    names = {naming.area: naming.name for naming in plan.namings}
    landmarks = tuple(replace(mark, name=mark.name or names.get(mark.area, "")) for mark in view.landmarks)
    return replace(view, units=tuple(units.values()), landmarks=landmarks, halted=plan.halted)


def _rehearsed(view: View, plan: Plan) -> tuple[dict[int, Unit], list[Transfer]]:
    """Copies of the units, and the transfers that could be made."""
    ground = view.rules, view.terms, view.chart
    rehearsal, made = Rehearsal(*ground, view.units), []
    for step in plan.steps:
        rehearsal.take(step)
    for transfer in plan.transfers:
        if not transfer_fault(*ground, rehearsal.units, transfer):
            make_transfer(*ground, rehearsal.units, transfer)
            made.append(transfer)
    return rehearsal.units, made


def idle_units(view: View, plan: Plan) -> list[Unit]:
    """Those that nobody holds, not parked, with no mission, no move this turn and no colony to guard."""
    return [
        unit
        for unit in as_planned(view, plan).units
        if unit.holder is None
        and unit.orders.mission == "wait"
        and not unit.spent
        and not guarded_by(view, unit)
        and not is_parked(unit)
    ]


def is_parked(unit: Unit) -> bool:
    return unit.orders.mission == "wait" and unit.orders.goal == unit.area


def guarded_by(view: View, unit: Unit) -> Colony | None:
    """The colony whose defence a soldier or a leader would join."""
    if unit.kind not in ("leader", *SOLDIERS):
        return None
    return next((colony for colony in view.colonies if distance(colony.area, unit.area) <= 1), None)


def with_orders(plan: Plan, unit: int, orders: UnitOrders) -> Plan:
    return replace(plan, units={**plan.units, unit: orders})


def with_halt(plan: Plan, halted: bool) -> Plan:
    return replace(plan, halted=halted)


def with_transfer(view: View, plan: Plan, transfer: Transfer) -> Plan | str:
    """Or else why not. One that puts a unit back where it was cancels its last, and so costs nothing."""
    units = _rehearsed(view, plan)[0]
    if plan.transfers and plan.transfers[-1].unit == transfer.unit and transfer.unit in units:
        shorter = replace(plan, transfers=plan.transfers[:-1])
        before = _rehearsed(view, shorter)[0][transfer.unit]
        area = transfer.area or units[transfer.unit].area
        if before.holder == transfer.holder and (transfer.holder is not None or before.area == area):
            return shorter
    fault = transfer_fault(view.rules, view.terms, view.chart, units, transfer)
    return fault or replace(plan, transfers=(*plan.transfers, transfer))


def with_step(view: View, plan: Plan, step: Step) -> Plan | str:
    """Or else why not. ``step`` starts from where ``as_planned`` shows the unit.

    Steps are made before transfers. So the landings that must come before this one become steps too, and
    it is refused if it would leave behind, or bring along, a unit that has just joined or left a holder.
    """
    ground = view.rules, view.terms, view.chart
    now = _rehearsed(view, plan)[0]
    wanted = Rehearsal(*ground, now.values())
    if fault := wanted.take(step):
        return fault
    landings = [each for each in plan.transfers if each.area and now[each.unit].holder is None]
    own = [each for each in plan.transfers if each.unit == step.unit]
    for hardened in ([], [each for each in landings if each in own], landings):
        steps = [Step(each.unit, each.area) for each in hardened if each.area]
        others = tuple(each for each in plan.transfers if each not in own and each not in hardened)
        edited = replace(plan, steps=(*plan.steps, *steps, step), transfers=others)
        units, made = _rehearsed(view, edited)
        if (
            _are_legal(view, edited.steps)
            and len(made) == len(others)
            and _places(units.values()) == _places(wanted.units.values())
        ):
            return edited
    return WOULD_UNDO


def _are_legal(view: View, steps: Iterable[Step]) -> bool:
    rehearsal = Rehearsal(view.rules, view.terms, view.chart, view.units)
    return not any(rehearsal.take(step) for step in steps)


def _places(units: Iterable[Unit]) -> list[tuple[Area, int | None]]:
    return [(unit.area, unit.holder) for unit in units]
