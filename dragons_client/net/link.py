"""One connection to a server: hello, heartbeat, requests and answers. It knows no socket and no widget."""

from collections.abc import Callable
from itertools import count, cycle
from typing import Protocol

from msgspec.structs import replace

from dragons_client.net.transport import Cause, Clock, Failure, Transport
from shared.protocol.codec import decode_message, encode
from shared.protocol.errors import Refusal
from shared.protocol.limits import PROTOCOL, SILENCE_SECONDS
from shared.protocol.messages import Error, Message, Ok, Welcome
from shared.protocol.packing import Inbox, Outbox
from shared.protocol.requests import (
    ChangePassword,
    Command,
    CreateGame,
    Hello,
    Login,
    Ping,
    Register,
    Request,
    RequestId,
    Start,
)
from shared.protocol.skipping import thinned

BEAT_SECONDS = 0.5
CATCH_UP_SECONDS = 0.05
SILENT_BEATS = 7
"""Any longer, and TCP's back-off could keep a mended link quiet for over two seconds."""
PATIENT_BEATS = 40
"""While the server hashes a password or makes a map, pings wait their turn behind that request."""
_SLOW = (Register, Login, ChangePassword, CreateGame, Start)

Answer = Ok | Error
Ask = Callable[[Request, Callable[[Answer], object]], None]


class Listener(Protocol):
    def welcomed(self, welcome: Welcome) -> None: ...

    def heard(self, news: Message) -> None:
        """Anything that answers no request."""

    def failed(self, failure: Failure) -> None:
        """The link is closed, and its open requests will never be answered."""


class Link:
    def __init__(self, transport: Transport, listener: Listener, clock: Clock) -> None:
        """The transport must lead to a server that is trusted."""
        self._transport, self._listener, self._clock = transport, listener, clock
        self._inbox = Inbox()
        self._frame: Callable[[Request], bytes] = encode
        self._ids = count(1)
        self._waiting: dict[RequestId, tuple[Request, Callable[[Answer], object]]] = {}
        self._welcomed = False
        self._closed = False
        self._silent_beats = 0
        self._pings = cycle((True, False))
        self._await_beat()
        transport.write(encode(Hello(protocol=PROTOCOL, heartbeat=True, packed=True)))

    def ask(self, request: Request, answered: Callable[[Answer], object]) -> None:
        """Does nothing before the welcome, or once the link is closed. A quiet command has no answer."""
        if not self._welcomed or self._closed:
            return
        if isinstance(request, Command) and request.quiet:
            self._transport.write(encode(request))
        else:
            number = next(self._ids)
            self._waiting[number] = request, answered
            self._transport.write(self._frame(replace(request, id=number)))

    def close(self) -> None:
        """The listener hears nothing more."""
        if not self._closed:
            self._closed = True
            self._stop_beating()
            self._waiting.clear()
            self._transport.close()

    def received(self, data: bytes) -> None:
        self._silent_beats = 0
        arrived, failure = [], None
        try:
            for payload in self._inbox.feed(data):
                if (message := decode_message(payload)) is not None:
                    arrived.append(message)
        except Refusal as refusal:
            failure = Failure(Cause.MALFORMED, str(refusal))
        for message in thinned(arrived):
            if not self._closed:
                self._deliver(message)
        if failure:
            self.broken(failure)

    def broken(self, failure: Failure) -> None:
        if not self._closed:
            self.close()
            self._listener.failed(failure)

    def _await_beat(self) -> None:
        self._last_beat = self._clock.now()
        self._stop_beating = self._clock.call_later(BEAT_SECONDS, self._beat)

    def _beat(self) -> None:
        since = self._clock.now() - self._last_beat
        if since > 2 * BEAT_SECONDS:
            # A farewell may have come meanwhile. Giving up would lose it, and so would a ping that fails.
            self._pings = cycle((True, False))
            self._stop_beating = self._clock.call_later(CATCH_UP_SECONDS, lambda: self._check(since))
        else:
            self._check(since)

    def _check(self, since: float) -> None:
        # Silence is counted in beats, so that a busy moment of this program is not blamed on the network.
        self._silent_beats += 1
        slow = any(isinstance(request, _SLOW) for request, _ in self._waiting.values())
        # After a sleep as long as this, the server has given the link up.
        if since > SILENCE_SECONDS or self._silent_beats > (PATIENT_BEATS if slow else SILENT_BEATS):
            self.broken(Failure(Cause.SILENT))
            return
        self._await_beat()
        # Only every other beat: in a crowd, pings are most of a server's work.
        if next(self._pings):
            self.ask(Ping(), lambda _: None)

    def _deliver(self, message: Message) -> None:
        if not self._welcomed:
            self._greeted_with(message)
        elif isinstance(message, Ok | Error) and message.id in self._waiting:
            _, answered = self._waiting.pop(message.id)
            answered(message)
        elif isinstance(message, Error):
            # The server could not make out a request, so somebody would wait for its answer for ever.
            self.broken(Failure(Cause.TURNED_AWAY, message.message, message.code))
        else:
            self._listener.heard(message)

    def _greeted_with(self, message: Message) -> None:
        if isinstance(message, Welcome):
            self._welcomed = True
            if message.packed:
                self._frame = Outbox().encode
            self._listener.welcomed(message)
        elif isinstance(message, Error):
            self.broken(Failure(Cause.TURNED_AWAY, message.message, message.code))
