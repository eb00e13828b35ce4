"""Has large views sent one in each turn of the reactor, so that a great game's month stalls no live game."""

from collections import deque
from collections.abc import Callable

from twisted.internet.interfaces import IReactorTime

from shared.protocol.messages import Message, TurnView

LARGE_VIEW_BYTES = 128 * 1024
"""A smaller view is packed in a fraction of a millisecond."""


def is_large(message: Message) -> bool:
    return isinstance(message, TurnView) and len(message.view) > LARGE_VIEW_BYTES


class SendingQueue:
    def __init__(self) -> None:
        self._sends: deque[Callable[[], None]] = deque()

    def join(self, send: Callable[[], None], clock: IReactorTime) -> None:
        self._sends.append(send)
        if len(self._sends) == 1:
            clock.callLater(0, self._send_one, clock)

    def _send_one(self, clock: IReactorTime) -> None:
        send = self._sends.popleft()
        if self._sends:
            clock.callLater(0, self._send_one, clock)
        send()
