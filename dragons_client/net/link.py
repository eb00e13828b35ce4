"""One connection to a server: trust, hello, requests and their answers. It knows no socket and no widget."""

from collections.abc import Callable
from itertools import count
from typing import Protocol

from msgspec.structs import replace

from dragons_client.net.address import Address
from dragons_client.net.transport import Cause, Clock, Dial, Failure, Identity
from shared.protocol.codec import Frames, decode_message, encode
from shared.protocol.errors import Refusal
from shared.protocol.limits import LARGEST_SERVER_FRAME, PROTOCOL
from shared.protocol.messages import Error, Message, Ok, Welcome
from shared.protocol.requests import Hello, Request, RequestId

GREETING_SECONDS = 10

Answer = Ok | Error
Ask = Callable[[Request, Callable[[Answer], object]], None]


class Listener(Protocol):
    def trusts(self, identity: Identity) -> bool:
        """Asked before anything is sent."""

    def welcomed(self, welcome: Welcome) -> None: ...

    def heard(self, news: Message) -> None:
        """Anything that answers no request."""

    def failed(self, failure: Failure) -> None:
        """The link is closed, and its open requests will never be answered."""


class Link:
    def __init__(self, address: Address, listener: Listener, dial: Dial, clock: Clock) -> None:
        self._listener = listener
        self._frames = Frames(LARGEST_SERVER_FRAME)
        self._ids = count(1)
        self._waiting: dict[RequestId, Callable[[Answer], object]] = {}
        self._welcomed = False
        self._closed = False
        self._stop_waiting = clock.call_later(GREETING_SECONDS, lambda: self.broken(Failure(Cause.SILENT)))
        self._transport = dial(address, self)

    @property
    def is_open(self) -> bool:
        return self._welcomed and not self._closed

    def ask(self, request: Request, answered: Callable[[Answer], object]) -> None:
        """Does nothing unless the link is open."""
        if self.is_open:
            number = next(self._ids)
            self._waiting[number] = answered
            self._transport.write(encode(replace(request, id=number)))

    def close(self) -> None:
        """The listener hears nothing more."""
        if not self._closed:
            self._closed = True
            self._stop_waiting()
            self._waiting.clear()
            self._transport.close()

    def secured(self, identity: Identity) -> None:
        if self._listener.trusts(identity):
            self._transport.write(encode(Hello(protocol=PROTOCOL)))
        else:
            self.broken(Failure(Cause.UNTRUSTED))

    def received(self, data: bytes) -> None:
        try:
            for payload in self._frames.feed(data):
                if not self._closed and (message := decode_message(payload)) is not None:
                    self._deliver(message)
        except Refusal as refusal:
            self.broken(Failure(Cause.MALFORMED, str(refusal)))

    def broken(self, failure: Failure) -> None:
        if not self._closed:
            self.close()
            self._listener.failed(failure)

    def _deliver(self, message: Message) -> None:
        if not self._welcomed:
            self._greeted_with(message)
        elif isinstance(message, Ok | Error) and message.id in self._waiting:
            self._waiting.pop(message.id)(message)
        elif isinstance(message, Error):
            # The server could not make out a request, so somebody would wait for its answer for ever.
            self.broken(Failure(Cause.TURNED_AWAY, message.message))
        else:
            self._listener.heard(message)

    def _greeted_with(self, message: Message) -> None:
        if isinstance(message, Welcome):
            self._welcomed = True
            self._stop_waiting()
            self._listener.welcomed(message)
        elif isinstance(message, Error):
            self.broken(Failure(Cause.TURNED_AWAY, message.message))
