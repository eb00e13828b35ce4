"""The player's own dragon, flown ahead of the server by the steers that it has yet to confirm."""

from collections import deque
from copy import copy
from typing import NamedTuple

from shared.games.skysiege.commands import Steer
from shared.games.skysiege.flight import Flight, fly, mouth
from shared.games.skysiege.names import WeaponName
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.view import Own

MOST_AHEAD = 20
"""In ticks. On a link that is silent for longer, the sky waits."""
_NUMBERS = 2**31


class Volley(NamedTuple):
    weapon: WeaponName
    tick: int
    mouth: complex
    heading: float
    carrier: complex
    """The dragon's velocity."""


class Prediction:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._unflown: deque[Steer] = deque()
        self._number: int | None = None
        self._flown = 0
        self.tick = 0
        """At which the server will fly the latest steer."""
        self.flight: Flight | None = None
        self.volleys: list[Volley] = []
        """Those that no state has shown yet."""

    @property
    def room(self) -> int:
        return MOST_AHEAD - len(self._unflown)

    def hear(self, tick: int, own: Own) -> None:
        """Starts again from what the server has flown."""
        unflown, self._flown = self._unflown, own.flown
        if unflown and (done := (own.flown - unflown[0].number) % _NUMBERS) < len(unflown):
            for _ in range(done + 1):
                unflown.popleft()
        elif not self.room:
            # They may all have been dropped, and then only a new one can be confirmed.
            unflown.popleft()
        self.tick, self.flight, self.volleys = tick, copy(own.flight), []
        for steer in unflown:
            self._fly(steer)

    def steer(self, keys: int, aim: int | None) -> Steer:
        """Flies one tick, and gives what to send."""
        # The first number is clear of any that an earlier connection has left in the server's queue.
        number = self._flown + MOST_AHEAD if self._number is None else self._number + 1
        self._number = number % _NUMBERS
        steer = Steer(keys, self._number, aim)
        self._unflown.append(steer)
        self._fly(steer)
        return steer

    def peek(self, keys: int, aim: int | None) -> tuple[Flight | None, list[Volley]]:
        """What the next tick would bring."""
        flight = copy(self.flight)
        return flight, self._flown_to(flight, Steer(keys, 0, aim), self.tick + 1)

    def forget(self) -> None:
        """A game that stands still takes no steers."""
        self._unflown.clear()

    def _fly(self, steer: Steer) -> None:
        self.tick += 1
        self.volleys += self._flown_to(self.flight, steer, self.tick)

    def _flown_to(self, flight: Flight | None, steer: Steer, tick: int) -> list[Volley]:
        if flight is None:
            return []
        return [
            Volley(name, tick, mouth(self._setting, flight, name), flight.heading, flight.velocity)
            for name in fly(self._setting, flight, steer, tick)
        ]
