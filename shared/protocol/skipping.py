"""Holds back live states from a client that is behind, so that it gets the newest and not a queue of old."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Raw
from msgspec.structs import replace

from shared.protocol.messages import Error, LiveState, Message, Ok

MOST_EVENT_BYTES = 256 * 1024
"""The events of skipped states go with the newest. Beyond this, they are given up."""
MOST_AT_ONCE = 3
"""So many of a stream's states may arrive together through jitter alone."""
_EMPTY = b"[]"


class Skipping:
    def __init__(self) -> None:
        self._newest: dict[int, LiveState] = {}

    def sifted(self, messages: Iterable[Message], *, behind: bool) -> Iterator[Message]:
        """What to send now. Only answers overtake a state, so that all other news keeps its order."""
        for message in messages:
            if isinstance(message, LiveState):
                older = self._newest.get(message.game_id)
                if older and message.brief and not older.brief:
                    # A brief view cannot be read without the whole one before it.
                    yield older
                    older = None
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


def thinned(arrived: Sequence[Message]) -> Sequence[Message]:
    """For a reader: what has arrived together, less all but the newest few of a stream's states."""
    brief = [place for place, each in enumerate(arrived) if isinstance(each, LiveState) and each.brief]
    if len(brief) <= MOST_AT_ONCE:
        return arrived
    cut = brief[-MOST_AT_ONCE] + 1
    return [*Skipping().sifted(arrived[:cut], behind=False), *arrived[cut:]]


def _merged(older: LiveState, newer: LiveState) -> LiveState:
    if newer.log:
        # It tells again whatever of the older matters.
        return newer
    newer = replace(newer, log=older.log) if older.log else newer
    first, second = bytes(older.events), bytes(newer.events)
    if first == _EMPTY or len(first) > MOST_EVENT_BYTES:
        return newer
    return replace(newer, events=Raw(first if second == _EMPTY else b"%s,%s" % (first[:-1], second[1:])))
