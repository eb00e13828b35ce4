"""Notices a client that has stopped reading, whose news would otherwise fill the server's memory."""

import socket
from collections.abc import Callable
from contextlib import suppress

from twisted.internet import tcp
from twisted.internet.interfaces import IPushProducer, IWriteDescriptor
from twisted.protocols.policies import ProtocolWrapper
from zope.interface import implementer

MOST_UNREAD_BYTES = 16 * 1024 * 1024
STREAM_QUEUE_BYTES = 4096
"""A state or two."""
STREAM_SEND_BUFFER = 32 * 1024
"""For systems that can bound only the sum of what waits and what is on its way."""


def shorten_queues(transport: object) -> None:
    """For a stream: what is queued can no longer be skipped, and every 2 KB of it is a tick's delay."""
    if wire := _wire(transport):
        wire.bufferSize = STREAM_QUEUE_BYTES
        with suppress(OSError):
            if option := getattr(socket, "TCP_NOTSENT_LOWAT", None):
                wire.socket.setsockopt(socket.IPPROTO_TCP, option, STREAM_QUEUE_BYTES)
            else:
                wire.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, STREAM_SEND_BUFFER)


def send_now(transport: object) -> None:
    """Twisted would wait for the reactor's next turn. That still sends any rest, and notices any failure."""
    if (wire := _wire(transport)) and wire.connected and not wire.disconnecting:
        IWriteDescriptor(wire).doWrite()


def _wire(transport: object) -> tcp.Connection | None:
    if isinstance(transport, ProtocolWrapper):
        transport = transport.transport
    return transport if isinstance(transport, tcp.Connection) else None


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
