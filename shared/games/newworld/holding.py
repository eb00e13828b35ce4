"""Who may hold whom: the directory's drops, and why one is refused."""

from collections.abc import Iterable

from msgspec.structs import replace

from shared.games.newworld.chart import Squares
from shared.games.newworld.plan import Transfer
from shared.games.newworld.rules import Rules, room
from shared.games.newworld.terrain import WALKABLE
from shared.games.newworld.units import Unit, held_by
from shared.grid.geometry import Area, distance
from shared.translatable import QT_TRANSLATE_NOOP


def copies(units: Iterable[Unit]) -> dict[int, Unit]:
    """By id, to try transfers on."""
    return {unit.id: replace(unit) for unit in units}


def transfer_fault(rules: Rules, squares: Squares, units: dict[int, Unit], transfer: Transfer) -> str | None:
    """``units`` are one seat's, after its earlier transfers."""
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
    return _crossing_fault(units, unit, area)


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
    return _crossing_fault(units, unit, holder.area)


def _crossing_fault(units: dict[int, Unit], unit: Unit, area: Area) -> str | None:
    # Or two leaders could hand an army across the continent in one turn.
    if area != unit.area and any(each.crossed for each in (unit, *held_by(units.values(), unit.id))):
        return QT_TRANSLATE_NOOP("Orders", "A unit is handed to another square only once a turn.")
    return None


def make_transfer(units: dict[int, Unit], transfer: Transfer) -> None:
    """One that has no fault, in place."""
    unit = units[transfer.unit]
    area = (transfer.area or unit.area) if transfer.holder is None else units[transfer.holder].area
    unit.holder = transfer.holder
    if area != unit.area:
        for each in (unit, *held_by(units.values(), unit.id)):
            each.area, each.crossed = area, True
