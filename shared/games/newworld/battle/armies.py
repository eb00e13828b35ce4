"""The army that units, a colony or a tribe bring to the board, for the server and for the odds on screen."""

from collections.abc import Iterable

from msgspec.structs import replace

from shared.games.newworld.battle.record import Army, Fighter
from shared.games.newworld.battle.rules import Arm, BattleRules
from shared.games.newworld.bounds import Kind
from shared.games.newworld.tribes.rules import TribeRules
from shared.games.newworld.units.unit import Unit

# Guns come last, so that the flag is held by those who can best stand a blow.
_ARMS: dict[Kind, Arm] = {
    "infantry": "infantry",
    "cavalry": "cavalry",
    "artillery": "artillery",
    "ship": "ship",
}


def army_of(seat: int, units: Iterable[Unit]) -> Army:
    """Where there is a ship, only ships fight. The best leader commands."""
    party = sorted(units, key=lambda unit: (-unit.level, unit.id))
    if ships := [unit for unit in party if unit.kind == "ship"]:
        party = ships
    fighters = [
        Fighter(arm, unit.level, unit.id)
        for kind, arm in _ARMS.items()
        for unit in party
        if unit.kind == kind
    ]
    leader = max((unit.level for unit in party if unit.kind == "leader"), default=0)
    return Army(tuple(fighters), leader, seat=seat)


def militia_of(centre: int, rules: BattleRules) -> int:
    """How many turn out for a colony whose centre has this level."""
    return max(rules.least_militia, centre * rules.militia_a_centre_level)


def behind_walls(garrison: Army, centre: int, fort: int, rules: BattleRules) -> Army:
    """A garrison with its colony's militia. ``centre`` and ``fort`` are levels."""
    militia = (Fighter("infantry", max(1, fort)),) * militia_of(centre, rules)
    return replace(
        garrison, fighters=garrison.fighters + militia, cover=fort * rules.cover_a_fort_level, at_home=True
    )


def tribal_army(name: str, count: int, rules: TribeRules, *, at_home: bool) -> Army:
    return Army((Fighter("infantry", rules.level),) * count, at_home=at_home, tribe=name)
