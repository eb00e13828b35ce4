"""A live game's commands on their way. Each is told its fate once, and none is ever sent again."""

from collections.abc import Callable
from functools import partial
from itertools import count

import msgspec

from dragons_client.net.link import Answer, Ask
from shared.protocol.messages import Error
from shared.protocol.requests import Command

Fate = Callable[[str | None], object]
"""Given None when the command is done, or the reason why not."""


class Commands:
    def __init__(self, game_id: int, ask: Ask, worded: Callable[[Error], str]) -> None:
        self._game_id, self._ask, self._worded = game_id, ask, worded
        self._numbers = count()
        self._unanswered: dict[int, Fate] = {}
        self._done: list[Fate] = []
        self._outage: str | None = None

    def send(self, command: object, fate: Fate) -> None:
        if self._outage is not None:
            fate(self._outage)
            return
        number = next(self._numbers)
        self._unanswered[number] = fate
        self._ask(self._request(command, quiet=False), partial(self._hear, number))

    def send_quietly(self, command: object) -> None:
        """For controls that the next ones replace, whose fate is never told."""
        if self._outage is None:
            self._ask(self._request(command, quiet=True), lambda _: None)

    def state_shown(self) -> None:
        """The server answers before it sends the result, and a next command must start from the result."""
        self._outage = None
        done, self._done = self._done, []
        for fate in done:
            fate(None)

    def cut_off(self, reason: str) -> None:
        """Until the next state, every command fails for this reason."""
        self._outage = reason
        waiting = [*self._done, *self._unanswered.values()]
        self.forget()
        for fate in waiting:
            fate(reason)

    def forget(self) -> None:
        self._unanswered, self._done = {}, []

    def _request(self, command: object, *, quiet: bool) -> Command:
        return Command(game_id=self._game_id, command=msgspec.Raw(msgspec.json.encode(command)), quiet=quiet)

    def _hear(self, number: int, answer: Answer) -> None:
        fate = self._unanswered.pop(number, None)
        if fate is not None and isinstance(answer, Error):
            fate(self._worded(answer))
        elif fate is not None:
            self._done.append(fate)
