"""Holds back live states from a client that is behind, so that it gets the newest and not a queue of old."""

from collections.abc import Iterable, Iterator

from msgspec import Raw
from msgspec.structs import replace

from shared.protocol.messages import Error, LiveState, Message, Ok

MOST_EVENT_BYTES = 256 * 1024
"""The events of skipped states go with the newest. Beyond this, they are given up."""
_EMPTY = b"[]"


class Skipping:
    def __init__(self) -> None:
        self._newest: dict[int, LiveState] = {}

    def sifted(self, messages: Iterable[Message], *, behind: bool) -> Iterator[Message]:
        """What to send now. Only answers overtake a state, so that all other news keeps its order."""
        for message in messages:
            if isinstance(message, LiveState):
                older = self._newest.get(message.game_id)
                self._newest[message.game_id] = _merged(older, message) if older else message
                continue
            if not isinstance(message, Ok | Error):
                yield from self._released()
            yield message
        if not behind:
            yield from self._released()

    def _released(self) -> Iterable[LiveState]:
        newest, self._newest = self._newest, {}
        return newest.values()


def _merged(older: LiveState, newer: LiveState) -> LiveState:
    first, second = bytes(older.events), bytes(newer.events)
    if first == _EMPTY or len(first) > MOST_EVENT_BYTES:
        return newer
    return replace(newer, events=Raw(first if second == _EMPTY else b"%s,%s" % (first[:-1], second[1:])))
