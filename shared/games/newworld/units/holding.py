"""Who may hold whom: the directory's drops, and why one is refused."""

from shared.games.newworld.land.chart import Squares
from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.games.newworld.plan import Transfer
from shared.games.newworld.rules import Rules, Terms, room
from shared.games.newworld.units.moves import make_step, step_fault
from shared.games.newworld.units.unit import Unit, held_by
from shared.grid.geometry import Area, distance
from shared.translatable import QT_TRANSLATE_NOOP


def transfer_fault(
    rules: Rules, terms: Terms, squares: Squares, units: dict[int, Unit], transfer: Transfer
) -> str | None:
    """``units`` are one seat's, after its earlier transfers."""
    if fault := _holding_fault(rules, squares, units, transfer):
        return fault
    area = walked_to(squares, units, transfer)
    return step_fault(rules, terms, squares, units[transfer.unit], area) if area else None


def _holding_fault(rules: Rules, squares: Squares, units: dict[int, Unit], transfer: Transfer) -> str | None:
    unit = units.get(transfer.unit)
    if unit is None or (transfer.holder is not None and transfer.holder not in units):
        return QT_TRANSLATE_NOOP("Orders", "You own nothing with that id.")
    if transfer.holder is not None:
        if transfer.area is not None:
            return QT_TRANSLATE_NOOP("Orders", "A unit goes to a holder or to a square, not to both.")
        return _loading_fault(rules, units, unit, units[transfer.holder])
    if unit.holder is None:
        return QT_TRANSLATE_NOOP("Orders", "Nobody holds that unit.")
    area = transfer.area or unit.area
    if distance(unit.area, area) > 1:
        return QT_TRANSLATE_NOOP("Orders", "That is more than one square away.")
    if squares.terrain_at(area) not in WALKABLE:
        return QT_TRANSLATE_NOOP("Orders", "A unit can only be set down on known land.")
    return None


def _loading_fault(rules: Rules, units: dict[int, Unit], unit: Unit, holder: Unit) -> str | None:
    if not rules.units[holder.kind].holds:
        return QT_TRANSLATE_NOOP("Orders", "Only leaders and ships hold other units.")
    if unit.kind not in rules.units[holder.kind].holds:
        return QT_TRANSLATE_NOOP("Orders", "It cannot hold a unit of that kind.")
    if unit.holder == holder.id:
        return QT_TRANSLATE_NOOP("Orders", "It holds that unit already.")
    if distance(unit.area, holder.area) > 1:
        return QT_TRANSLATE_NOOP("Orders", "That is more than one square away.")
    coming = {unit.id, *(each.id for each in held_by(units.values(), unit.id))}
    for outer in (holder, *([] if holder.holder is None else [units[holder.holder]])):
        if len(coming | {each.id for each in held_by(units.values(), outer.id)}) > room(rules, outer):
            if outer.kind == "ship":
                return QT_TRANSLATE_NOOP("Orders", "The ship has no room for that.")
            return QT_TRANSLATE_NOOP("Orders", "The leader can lead no more.")
    return None


def _destination(units: dict[int, Unit], transfer: Transfer) -> Area:
    if transfer.holder is not None:
        return units[transfer.holder].area
    return transfer.area or units[transfer.unit].area


def walked_to(squares: Squares, units: dict[int, Unit], transfer: Transfer) -> Area | None:
    """The square that it must step to, out of its allowance. Boarding is free."""
    area = _destination(units, transfer)
    return None if area == units[transfer.unit].area or squares.terrain_at(area) == Terrain.OCEAN else area


def make_transfer(
    rules: Rules, terms: Terms, squares: Squares, units: dict[int, Unit], transfer: Transfer
) -> None:
    """One that has no fault, in place."""
    unit, area = units[transfer.unit], _destination(units, transfer)
    held = held_by(units.values(), unit.id)
    if walked_to(squares, units, transfer):
        make_step(rules, terms, squares, unit, held, area)
    unit.holder = transfer.holder
    for each in (unit, *held):
        each.area = area
