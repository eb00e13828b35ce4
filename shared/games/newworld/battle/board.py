"""A battle as a state and its legal actions, the same whether a person or the computer chooses them.

The sides take turns, the attacker first. In its part of a round each fighter may move or strike, and the side
has only so many strikes. It wins by clearing the board or by reaching the flag, in the middle of the enemy's
home rank. At nightfall the defender holds the field.
"""

from typing import Self

from msgspec import Struct

from shared.dice import Dice
from shared.games.newworld.battle.record import (
    ATTACKER,
    DEFENDER,
    Action,
    Army,
    Deed,
    Ending,
    Fighter,
    Halt,
    Move,
    Record,
    Retreat,
    Side,
    Square,
    Strike,
)  # fmt: skip
from shared.games.newworld.battle.rules import ArmRules, BattleRules

FILES = 3
RANKS = 4
HOME = (0, RANKS - 1)
FLAGS = ((1, HOME[ATTACKER]), (1, HOME[DEFENDER]))
_FILLING = (1, 0, 2)


class IllegalAction(ValueError):
    pass


def other(side: Side) -> Side:
    return DEFENDER if side == ATTACKER else ATTACKER


def apart(a: Square, b: Square) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


_SQUARES = [(file, rank) for rank in range(RANKS) for file in _FILLING]
_BESIDE = {square: [each for each in _SQUARES if apart(square, each) == 1] for square in _SQUARES}


def full_health(fighter: Fighter, rules: BattleRules) -> int:
    return rules.arms[fighter.arm].health + rules.health_a_level * (fighter.level - 1)


def shots(fighter: Fighter, rules: BattleRules) -> int:
    return rules.arms[fighter.arm].shots + rules.shots_a_level * (fighter.level - 1)


class Piece(Struct):
    fighter: Fighter
    side: Side
    health: int
    square: Square | None
    """None in the reserve, and once fallen."""
    steps: int = 0
    struck: bool = False


class Battle(Struct):
    rules: BattleRules
    armies: tuple[Army, Army]
    pieces: list[Piece]
    side: Side = ATTACKER
    round: int = 1
    strikes: list[tuple[Square, Square]] = []
    """From where and at where the side has struck in this round."""
    deeds: list[Deed] = []
    outcome: tuple[Side, Ending] | None = None

    @classmethod
    def drawn_up(cls, attacker: Army, defender: Army, rules: BattleRules) -> Self:
        """Each army fills its home rank from the flag outward, and the rest wait in reserve."""
        pieces = [
            Piece(
                fighter,
                side,
                full_health(fighter, rules),
                (_FILLING[place % FILES], HOME[side]) if place < FILES * rules.room else None,
            )
            for side, army in ((ATTACKER, attacker), (DEFENDER, defender))
            for place, fighter in enumerate(army.fighters)
        ]
        battle = cls(rules, (attacker, defender), pieces)
        battle._end_if_wiped_out()
        return battle

    def arm(self, number: int) -> ArmRules:
        return self.rules.arms[self.pieces[number].fighter.arm]

    def standing(self, side: Side) -> list[int]:
        return [number for number, piece in enumerate(self.pieces) if piece.side == side and piece.health]

    def attacks_left(self) -> int:
        allowed = self.rules.attacks + self.rules.attacks_a_leader_level * self.armies[self.side].leader
        return allowed - len(self.strikes)

    def moves(self, number: int) -> list[Square]:
        piece, arm = self.pieces[number], self.arm(number)
        if not self._may_act(piece) or piece.steps >= arm.steps:
            return []
        home = HOME[piece.side]
        near = _BESIDE[piece.square] if piece.square else [(file, home) for file in _FILLING]
        return [to for to in near if (to[1] == home or not arm.gun) and self._has_room(to, piece.side)]

    def targets(self, number: int) -> list[int]:
        piece, arm = self.pieces[number], self.arm(number)
        if not self._may_act(piece) or piece.square is None or self.attacks_left() <= 0:
            return []
        if piece.steps > (1 if arm.charge else 0):
            return []
        return self.in_reach(number, piece.square)

    def in_reach(self, number: int, origin: Square) -> list[int]:
        """The enemies that a fighter could strike if it stood at ``origin``."""
        side = self.pieces[number].side
        enemies = [
            (at, each.square) for at, each in enumerate(self.pieces) if each.side != side and each.square
        ]
        reach = _BESIDE[origin]
        if self.arm(number).gun and (ahead := [square for _, square in enemies if square[0] == origin[0]]):
            reach = [*reach, min(ahead, key=lambda square: apart(origin, square))]
        return [at for at, square in enemies if square in reach]

    def aim(self, strike: Strike) -> int:
        """The chance, in percent, that each shot of a legal strike hits."""
        piece, target, arm = self.pieces[strike.fighter], self.pieces[strike.target], self.arm(strike.fighter)
        flanking = any(at == target.square and origin != piece.square for origin, at in self.strikes)
        aim = min(100, arm.aim + (arm.charge if piece.steps else 0) + (self.rules.flank if flanking else 0))
        if target.square and target.square[1] == HOME[target.side]:
            return aim * (100 - min(self.armies[target.side].cover, self.rules.most_cover)) // 100
        return aim

    def allows(self, action: Action) -> bool:
        if self.outcome:
            return False
        if isinstance(action, Halt):
            return True
        if isinstance(action, Retreat):
            return not self.armies[self.side].at_home
        if not 0 <= action.fighter < len(self.pieces):
            return False
        if isinstance(action, Move):
            return action.to in self.moves(action.fighter)
        return action.target in self.targets(action.fighter)

    def act(self, action: Action, dice: Dice) -> None:
        """Raises IllegalAction, with nothing changed and no dice rolled."""
        if not self.allows(action):
            raise IllegalAction(f"{action} is not legal in round {self.round}")
        hits = 0
        if isinstance(action, Strike):
            aim = self.aim(action)
            hits = sum(
                dice.chance(aim) for _ in range(shots(self.pieces[action.fighter].fighter, self.rules))
            )
        self.apply(Deed(action, hits))

    def apply(self, deed: Deed) -> None:
        """Does what has already been judged and rolled. A viewer feeds a record's deeds to this."""
        self.deeds.append(deed)
        match deed.action:
            case Move(number, to):
                self.pieces[number].square = to
                self.pieces[number].steps += 1
                if to == FLAGS[other(self.side)]:
                    self.outcome = self.side, "flag_taken"
            case Strike(number, target):
                self._strike(self.pieces[number], self.pieces[target], deed.hits)
            case Retreat():
                self.outcome = other(self.side), "retreated"
            case Halt():
                self._halt()

    def record(self) -> Record:
        if self.outcome is None:
            raise ValueError("The battle is not over")
        fallen = tuple(number for number, piece in enumerate(self.pieces) if not piece.health)
        return Record(self.armies, tuple(self.deeds), *self.outcome, fallen)

    def _may_act(self, piece: Piece) -> bool:
        return self.outcome is None and piece.side == self.side and piece.health > 0 and not piece.struck

    def _has_room(self, square: Square, side: Side) -> bool:
        there = [piece.side for piece in self.pieces if piece.square == square]
        return len(there) < self.rules.room and other(side) not in there

    def _strike(self, piece: Piece, target: Piece, hits: int) -> None:
        assert piece.square
        assert target.square
        self.strikes.append((piece.square, target.square))
        piece.struck = True
        target.health = max(0, target.health - hits)
        if not target.health:
            target.square = None
            self._end_if_wiped_out()

    def _end_if_wiped_out(self) -> None:
        for side in (ATTACKER, DEFENDER):
            if self.outcome is None and not self.standing(side):
                self.outcome = other(side), "wiped_out"

    def _halt(self) -> None:
        # Nothing can strike the reserve, so an army could otherwise wait there for nightfall.
        if not any(piece.square for piece in self.pieces if piece.side == self.side):
            self.outcome = other(self.side), "retreated"
        elif self.side == DEFENDER and self.round == self.rules.most_rounds:
            self.outcome = DEFENDER, "nightfall"
        else:
            self.round += self.side == DEFENDER
            self.side = other(self.side)
            self.strikes = []
            for piece in self.pieces:
                piece.steps, piece.struck = 0, False
