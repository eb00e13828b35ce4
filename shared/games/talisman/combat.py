"""The rounds of a battle. The server fights by them, and a player's odds are tried by them."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Protocol

from msgspec import Struct

from shared.dice import Dice
from shared.games.talisman.events import Blow, Round
from shared.games.talisman.formulas.dragons import damage, loses_heart
from shared.games.talisman.rules import Rules

_Foes = dict[int | None, set[int | None]]


class Sides(Protocol):
    """Who is with whom. A seat of None is a free city."""

    def team_of(self, seat: int | None) -> int: ...

    def are_hostile(self, seat: int | None, other: int | None) -> bool: ...


class Combatant(Struct, gc=False):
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
    teams = {member.seat: sides.team_of(member.seat) for member in field}
    foes = {seat: {other for other in teams if sides.are_hostile(seat, other)} for seat in teams}
    while len(rounds) < rules.battle.most_rounds and (front := _front(rules, teams, foes, field)):
        enemies = {seat: [other for other in front if other.seat in foes[seat]] for seat in foes}
        # The front holds until somebody leaves it.
        for _ in range(rules.battle.most_rounds - len(rounds)):
            rounds.append(last := _round(rules, dice, enemies, front))
            if last.fell or last.fled:
                break
        field = [member for member in field if member.health > 0 and not member.fled]
    return rounds


def are_at_war(sides: Sides, seats: Iterable[int | None]) -> bool:
    """Whether any two of them are hostile."""
    return any(sides.are_hostile(a, b) for a, b in combinations(set(seats), 2))


def _front(
    rules: Rules, teams: dict[int | None, int], foes: _Foes, field: Sequence[Combatant]
) -> list[Combatant]:
    """Of those with an enemy on the field: the first few dragons of each side, and the walls."""
    front, seats, ranks = [], {member.seat for member in field}, dict.fromkeys(teams.values(), 0)
    for member in field:
        if not seats.isdisjoint(foes[member.seat]):
            team = teams[member.seat]
            ranks[team] += 1
            if member.is_walls or ranks[team] <= rules.battle.front:
                front.append(member)
    return front


def _round(
    rules: Rules, dice: Dice, enemies: dict[int | None, list[Combatant]], front: Sequence[Combatant]
) -> Round:
    """Everyone in ``front`` strikes, whatever happens to them in the same round."""
    blows, luck = [], rules.battle.luck
    for member in front:
        if not (targets := enemies[member.seat]):
            continue
        enemy = dice.pick(targets)
        hurt = damage(rules, member.strength, enemy.armour, dice.between(100 - luck, 100 + luck))
        if 0 < enemy.health <= hurt:
            enemy.killer = member.index
        enemy.health -= hurt
        member.rounds += 1
        blows.append(Blow(member.index, enemy.index, hurt))
    fell, fled = [], []
    for member in front:
        if member.health <= 0:
            fell.append(member.index)
        elif member.courage is not None and loses_heart(member.health, member.full_health, member.courage):
            member.fled = any(enemy.health > 0 for enemy in enemies[member.seat])
            if member.fled:
                fled.append(member.index)
    return Round(tuple(blows), tuple(fell), tuple(fled))
