"""What it means to drop units on another unit, on a square, or on nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.units import commands
from dragons_client.games.newworld.units.roster import Roster
from shared.games.newworld.units.unit import Unit
from shared.grid.geometry import Area, distance


class Drop(NamedTuple):
    outcome: commands.Outcome
    deed: str
    """What it does, in a few words."""


def on_unit(roster: Roster, units: Sequence[Unit], other: Unit) -> Drop | None:
    """A drop among a holder's units means that holder. None if it would mean nothing."""
    if other in units:
        return None
    if other.holder is not None and not roster.view.rules.units[other.kind].holds:
        other = roster.units[other.holder]
        if other in units or all(unit.holder == other.id for unit in units):
            return None
    board = QCoreApplication.translate("Units", "Board {holder}")
    join = QCoreApplication.translate("Units", "Join {holder}")
    deed = (board if other.kind == "ship" else join).format(holder=roster.title(other))
    return Drop(commands.loaded(roster, units, other), deed)


def on_nothing(roster: Roster, units: Sequence[Unit]) -> Drop | None:
    if all(unit.holder is None for unit in units):
        return None
    land = QCoreApplication.translate("Units", "Go ashore")
    leave = QCoreApplication.translate("Units", "Leave the leader")
    return Drop(commands.set_down(roster, units), land if roster.is_at_sea(units[0]) else leave)


def on_square(roster: Roster, units: Sequence[Unit], area: Area) -> Drop | None:
    """Loads them into a holder there, sets them down beside their own, or else sends them."""
    if all(unit.area == area for unit in units):
        return None if roster.is_at_sea(units[0]) else on_nothing(roster, units)
    cargo = roster.inside(units[0].id) if units[0].kind == "ship" else []
    if cargo and area in roster.shore(units[0].area):
        return Drop(
            commands.set_down(roster, cargo, area), QCoreApplication.translate("Units", "Land all here")
        )
    for holder in commands.holders_for(roster, units):
        if holder.area == area and holder.holder is None:
            return on_unit(roster, units, holder)
    if all(unit.holder is not None and distance(unit.area, area) == 1 for unit in units):
        deed = QCoreApplication.translate("Units", "Set down here")
        return Drop(commands.set_down(roster, units, area), deed)
    return Drop(commands.sent(roster, units, area), QCoreApplication.translate("Units", "Go here"))
