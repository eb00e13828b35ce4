"""Notices a client that has stopped reading, whose news would otherwise fill the server's memory."""

from collections.abc import Callable

from twisted.internet.interfaces import IPushProducer
from zope.interface import implementer

MOST_UNREAD_BYTES = 16 * 1024 * 1024


@implementer(IPushProducer)
class Backpressure:
    """A transport pauses its producer when its buffer fills, and resumes it once all has been sent."""

    def __init__(self, at_caught_up: Callable[[], None]) -> None:
        self._at_caught_up = at_caught_up
        self._unread: int | None = None

    @property
    def behind(self) -> bool:
        return self._unread is not None

    def has_room_for(self, size: int) -> bool:
        if self._unread is None:
            return True
        self._unread += size
        return self._unread <= MOST_UNREAD_BYTES

    def pauseProducing(self) -> None:
        self._unread = self._unread or 0

    def resumeProducing(self) -> None:
        self._unread = None
        self._at_caught_up()

    def stopProducing(self) -> None:
        """The connection hears of its own end."""
