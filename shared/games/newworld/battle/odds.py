"""How a battle is likely to go, found by fighting it a few times with dice that are not the game's."""

from msgspec import Struct

from shared.dice import Dice
from shared.games.newworld.battle.record import ATTACKER, DEFENDER, Army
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
