"""How the computer fights: one legal action for any state, so that it can take over at any point."""

from shared.dice import Dice
from shared.games.newworld.battle.board import FLAGS, Battle, apart, other, shots
from shared.games.newworld.battle.record import (
    ATTACKER,
    Action,
    Army,
    Halt,
    Move,
    Record,
    Retreat,
    Side,
    Square,
    Strike,
)  # fmt: skip
from shared.games.newworld.battle.rules import BattleRules

_HOPELESS = 4
"""It retreats from an enemy this many times as strong, once it has lost a fighter."""


def fight(attacker: Army, defender: Army, rules: BattleRules, dice: Dice) -> Record:
    battle = Battle.drawn_up(attacker, defender, rules)
    while battle.outcome is None:
        battle.act(chosen(battle), dice)
    return battle.record()


def chosen(battle: Battle) -> Action:
    ours = battle.standing(battle.side)
    flag = FLAGS[other(battle.side)]
    for number in ours:
        square = battle.pieces[number].square
        if square and apart(square, flag) == 1 and flag in battle.moves(number):
            return Move(number, flag)
    if strikes := [Strike(number, target) for number in ours for target in battle.targets(number)]:
        return max(strikes, key=lambda strike: _worth(battle, strike))
    if _is_beaten(battle, len(ours)) and battle.allows(Retreat()):
        return Retreat()
    for number in ours:
        if to := _better_square(battle, number):
            return Move(number, to)
    return Halt()


def _worth(battle: Battle, strike: Strike) -> tuple[int, int]:
    harm = battle.aim(strike) * shots(battle.pieces[strike.fighter].fighter, battle.rules)
    return -battle.pieces[strike.target].health, harm


def _strength(battle: Battle, side: Side) -> int:
    return sum(piece.health for piece in battle.pieces if piece.side == side)


def _is_beaten(battle: Battle, standing: int) -> bool:
    bloodied = standing < len(battle.armies[battle.side].fighters)
    return bloodied and _HOPELESS * _strength(battle, battle.side) <= _strength(battle, other(battle.side))


def _better_square(battle: Battle, number: int) -> Square | None:
    piece = battle.pieces[number]
    if not (moves := battle.moves(number)):
        return None
    own_flag = FLAGS[piece.side]
    if piece.square is None:
        return min(moves, key=lambda to: (to != own_flag, _remoteness(battle, number, to)))
    if piece.side != ATTACKER:
        if _arms(battle, ATTACKER, gun=False):
            at_flag = sum(each.square == own_flag for each in battle.pieces)
            if not at_flag and own_flag in moves:
                return own_flag
            if piece.square == own_flag and at_flag == 1:
                return None
        # A defender gains by waiting, unless it is being shot to pieces.
        if _arms(battle, ATTACKER, gun=True) <= _arms(battle, piece.side, gun=True):
            sheltered = battle.armies[piece.side].cover
            moves = [
                to for to in moves if to[1] == own_flag[1] or (not sheltered and battle.in_reach(number, to))
            ]
    best = min([piece.square, *moves], key=lambda to: _remoteness(battle, number, to))
    return None if best == piece.square else best


def _arms(battle: Battle, side: Side, *, gun: bool) -> int:
    return sum(battle.arm(number).gun == gun for number in battle.standing(side))


def _remoteness(battle: Battle, number: int, square: Square) -> int:
    """0 where the fighter has something to strike, and otherwise more the farther it has to go."""
    if battle.in_reach(number, square):
        return 0
    side = battle.pieces[number].side
    goals = [piece.square for piece in battle.pieces if piece.side != side and piece.square]
    if side == ATTACKER and not battle.arm(number).gun:
        goals = [FLAGS[other(side)]]
    return min((apart(square, goal) for goal in goals), default=0)
