"""Battles by hand. A turn is resolved again and again from its moves so far, until no battle waits."""

from copy import deepcopy
from typing import Self

from msgspec import Struct, json

from dragons_server.games.hand_move import HandMove
from shared.dice import Dice
from shared.games.newworld.battle.board import Battle
from shared.games.newworld.battle.record import Action, Field
from shared.games.newworld.battle.tactics import chosen
from shared.grid.geometry import Area
from shared.mistake import Mistake


class Script(Struct):
    """What is left to replay, while a turn is resolved."""

    hands: list[int] = []
    moves: list[HandMove] = []


class Engagement:
    """One battle, in which the computer has always played on to the next choice of a person's."""

    def __init__(self, area: Area, place: str | None, battle: Battle, dice: Dice, hands: list[int]) -> None:
        self._area, self._place, self._dice = area, place, dice
        self.battle = battle
        self.id = Dice.seeded(dice.key, "id").below(2**31)
        self.seats = self.hands = tuple(army.seat for army in battle.armies if army.seat in hands)
        self._play_on()

    @property
    def mover(self) -> int | None:
        return None if self.battle.outcome else self.battle.armies[self.battle.side].seat

    @property
    def step(self) -> int:
        return len(self.battle.deeds)

    def view(self) -> Field:
        return Field(self._area, self._place, self.battle.armies, tuple(self.battle.deeds))

    def after(self, move: HandMove) -> Self:
        later = deepcopy(self)
        later.make(move)
        return later

    def make(self, move: HandMove) -> None:
        """Raises Mistake."""
        if move.order is None:
            self.hands = tuple(seat for seat in self.hands if seat != move.seat)
        else:
            action: Action = json.decode(move.order, type=Action)
            if move.seat != self.mover or not self.battle.allows(action):
                raise Mistake("the rules of the battle board do not allow that move")
            self.battle.act(action, self._dice)
        self._play_on()

    def _play_on(self) -> None:
        while self.battle.outcome is None and self.mover not in self.hands:
            self.battle.act(chosen(self.battle), self._dice)


class Undecided(Exception):
    """Ends a resolution at a battle that waits for a player."""

    def __init__(self, engagement: Engagement) -> None:
        self.engagement = engagement


def fight_out(engagement: Engagement, script: Script) -> None:
    """Raises Undecided if the script ends first."""
    while engagement.mover is not None:
        if not script.moves:
            raise Undecided(engagement)
        move = script.moves.pop(0)
        if move.for_good:
            script.hands.remove(move.seat)
        engagement.make(move)
