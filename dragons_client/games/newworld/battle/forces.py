"""The two armies of an attack that is being weighed."""

from collections.abc import Sequence

from dragons_client.games.newworld.units.roster import Roster, Target
from shared.games.newworld.battle.armies import army_of, behind_walls, tribal_army
from shared.games.newworld.battle.record import Army
from shared.games.newworld.diplomacy.crown import LandedArmy
from shared.games.newworld.tribes.tribe import TribeSeen
from shared.games.newworld.units.unit import Unit
from shared.games.newworld.view import SeenUnit, View
from shared.grid.geometry import distance


def attackers(roster: Roster, units: Sequence[Unit], target: Target) -> Army:
    """These, and all others who are already bound for the same target."""
    band = [*units, *(unit for unit in roster.view.units if unit.orders.target == target.id)]
    return army_of(units[0].seat, roster.party(band))


def defenders(view: View, target: Target) -> Army:
    """As far as they can be seen: forts, and what leaders hold, are hidden."""
    if isinstance(target, LandedArmy):
        return target.army
    if isinstance(target, TribeSeen):
        return tribal_army(target.name, target.defenders, view.rules.tribes, at_home=True)
    afloat = isinstance(target, SeenUnit) and target.kind == "ship"
    colony = None if afloat else next((each for each in view.seen_colonies if each.area == target.area), None)
    seen = [
        Unit(id=each.id, seat=each.seat, kind=each.kind, level=each.level, area=each.area)
        for each in view.seen_units
        if each.seat == target.seat
        and (each.kind == "ship") == afloat
        and distance(each.area, target.area) <= bool(colony)
    ]
    army = army_of(target.seat, seen)
    return behind_walls(army, colony.level, 0, view.rules.battle) if colony else army
