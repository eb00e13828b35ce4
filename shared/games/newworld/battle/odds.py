"""How a battle is likely to go, found by fighting it a few times with dice that are not the game's."""

from math import comb

from msgspec import Struct

from shared.dice import Dice
from shared.games.newworld.battle.board import Battle, shots
from shared.games.newworld.battle.record import ATTACKER, DEFENDER, Army, Strike
from shared.games.newworld.battle.rules import BattleRules
from shared.games.newworld.battle.tactics import fight

_TRIALS = 20


class Odds(Struct, frozen=True):
    """All in percent, for the attacker. The losses are of each army's fighters."""

    victory: int
    own_losses: int
    enemy_losses: int


def odds(attacker: Army, defender: Army, rules: BattleRules) -> Odds:
    dice = Dice.seeded("odds")
    records = [fight(attacker, defender, rules, dice) for _ in range(_TRIALS)]
    own, enemy = (
        100 * sum(len(record.losses(side)) for record in records) // (_TRIALS * max(1, len(army.fighters)))
        for side, army in ((ATTACKER, attacker), (DEFENDER, defender))
    )
    return Odds(100 * sum(record.winner == ATTACKER for record in records) // _TRIALS, own, enemy)


def chance_of_hits(battle: Battle, strike: Strike, least: int) -> int:
    """In percent and rounded down: that a legal strike hits at least so many times."""
    aim, count = battle.aim(strike), shots(battle.pieces[strike.fighter].fighter, battle.rules)
    ways: int = sum(comb(count, n) * aim**n * (100 - aim) ** (count - n) for n in range(least, count + 1))
    every: int = 100**count
    return 100 * ways // every
