"""The rounds of a battle. The server fights by them, and a player's odds are tried by them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Protocol

from shared.dice import Dice
from shared.games.talisman.events import Blow, Round
from shared.games.talisman.formulas.dragons import damage, loses_heart
from shared.games.talisman.rules import Rules


class Sides(Protocol):
    """Who is with whom. A seat of None is a free city."""

    def team_of(self, seat: int | None) -> int: ...

    def are_hostile(self, seat: int | None, other: int | None) -> bool: ...


@dataclass(slots=True)
class Combatant:
    index: int
    seat: int | None
    health: int
    strength: int
    armour: int
    full_health: int = 0
    courage: int | None = None
    """None for one that never flees."""
    is_walls: bool = False
    rounds: int = 0
    fled: bool = False
    killer: int | None = None
    """The index of the one whose blow felled it."""

    @property
    def stands(self) -> bool:
        return self.health > 0 and not self.fled


def fight_out(rules: Rules, dice: Dice, sides: Sides, field: Sequence[Combatant]) -> list[Round]:
    """Wounds the combatants until no enemies are left standing. The first of each side fight first."""
    rounds: list[Round] = []
    while are_at_war(sides, (member.seat for member in field)) and len(rounds) < rules.battle.most_rounds:
        rounds.append(_round(rules, dice, sides, _front(rules, sides, field)))
        field = [member for member in field if member.stands]
    return rounds


def are_at_war(sides: Sides, seats: Iterable[int | None]) -> bool:
    """Whether any two of them are hostile."""
    return any(sides.are_hostile(a, b) for a, b in combinations(set(seats), 2))


def _opposed(sides: Sides, members: Sequence[Combatant]) -> set[int | None]:
    """The seats that have an enemy among these."""
    seats = {member.seat for member in members}
    return {seat for seat in seats if any(sides.are_hostile(seat, other) for other in seats)}


def _front(rules: Rules, sides: Sides, field: Sequence[Combatant]) -> list[Combatant]:
    """Of those with an enemy on the field: the first few dragons of each side, and the walls."""
    front, teams = [], {seat: sides.team_of(seat) for seat in _opposed(sides, field)}
    ranks: Counter[int] = Counter()
    for member in field:
        if (team := teams.get(member.seat)) is not None:
            ranks[team] += 1
            if member.is_walls or ranks[team] <= rules.battle.front:
                front.append(member)
    return front


def _round(rules: Rules, dice: Dice, sides: Sides, front: Sequence[Combatant]) -> Round:
    """Everyone in ``front`` strikes, whatever happens to them in the same round."""
    blows, luck = [], rules.battle.luck
    enemies = {
        seat: [other for other in front if sides.are_hostile(other.seat, seat)]
        for seat in {member.seat for member in front}
    }
    for member in front:
        if not enemies[member.seat]:
            continue
        enemy = dice.pick(enemies[member.seat])
        hurt = damage(rules, member.strength, enemy.armour, dice.between(100 - luck, 100 + luck))
        if 0 < enemy.health <= hurt:
            enemy.killer = member.index
        enemy.health -= hurt
        member.rounds += 1
        blows.append(Blow(member.index, enemy.index, hurt))
    standing = [member for member in front if member.health > 0]
    pressed = _opposed(sides, standing)
    for member in standing:
        if member.courage is not None and member.seat in pressed:
            member.fled = loses_heart(member.health, member.full_health, member.courage)
    fell = tuple(member.index for member in front if member.health <= 0)
    return Round(tuple(blows), fell, tuple(member.index for member in front if member.fled))
