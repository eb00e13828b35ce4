"""The server's end of the operator's channel; ``shared.protocol.launch.ask_server`` is the other.

It is a TLS port on loopback, which every system has. Anyone on the machine can reach it, so nothing is read
beyond the first line unless that is the key from the owner's file.
"""

import secrets
from collections.abc import Awaitable, Callable

import msgspec
from twisted.internet.interfaces import IReactorTime, ITCPTransport
from twisted.internet.protocol import Protocol, connectionDone
from twisted.logger import Logger
from twisted.python.failure import Failure

from dragons_server.operating.orders import Order
from dragons_server.scheduling.countdown import Countdown
from dragons_server.scheduling.executor import launch
from shared.mistake import Mistake

KEY_SECONDS = 10

_log = Logger()


class Channel(Protocol):
    def __init__(self, key: str, obey: Callable[[Order], Awaitable[object]], clock: IReactorTime) -> None:
        self._key_line = f"{key}\n".encode()
        self._obey = obey
        self._received = bytearray()
        self._is_owner = self._done = False
        self._patience = Countdown(clock, self._turn_away)

    def connectionMade(self) -> None:
        ITCPTransport(self.transport).setTcpNoDelay(True)
        self._patience.run(KEY_SECONDS)

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        self._patience.stop()

    def dataReceived(self, data: bytes) -> None:
        if self._done:
            return
        self._received += data
        if not self._is_owner:
            self._check_key()
        if self._is_owner and self._received.endswith(b"\n"):
            self._done = True
            launch(self._answer())

    def _check_key(self) -> None:
        size = len(self._key_line)
        if len(self._received) < size:
            return
        self._patience.stop()
        self._is_owner = secrets.compare_digest(self._received[:size], self._key_line)
        del self._received[:size]
        if not self._is_owner:
            _log.warn("Someone tried the operator's channel without its key")
            self._turn_away()

    def _turn_away(self) -> None:
        self._done = True
        ITCPTransport(self.transport).abortConnection()

    async def _answer(self) -> None:
        try:
            answer = {"result": await self._obey(self._order())}
        except Mistake as mistake:
            answer = {"mistake": str(mistake)}
        except Exception:
            _log.failure("An operator's command failed")
            answer = {"mistake": "the server failed on this command; see its log"}
        transport = ITCPTransport(self.transport)
        transport.write(msgspec.json.encode(answer) + b"\n")
        transport.loseConnection()

    def _order(self) -> Order:
        try:
            order: Order = msgspec.json.decode(self._received, type=Order)
        except msgspec.DecodeError as error:
            raise Mistake(f"the running server does not understand this command: {error}") from None
        return order
