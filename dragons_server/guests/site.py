"""The page's HTTP. A connection asks one thing, and all answers share one pace, so that games do not lag."""

from collections import Counter
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from twisted.internet.defer import Deferred
from twisted.internet.task import deferLater
from twisted.web import http, resource, server

from dragons_server.guests.answers import DOWNLOAD, Answer, Offer, refusal
from dragons_server.scheduling.executor import Executor, launch

MOST_CONNECTIONS = 64
"""With those of the game, they must be fewer than the 512 sockets that Windows can watch."""
MOST_CONNECTIONS_AN_ADDRESS = 12
LARGEST_REQUEST = 16 * 1024
STALL_SECONDS = 60
"""How long a connection may take to ask, or to accept the next piece."""
PIECE = 128 * 1024
BYTES_A_SECOND = 60_000_000
BYTES_A_SECOND_IN_PLAY = 3_000_000
"""A small part of what Wi-Fi carries, as the players share it."""

_HEADERS = {
    "Cache-Control": "no-store",
    "Connection": "close",
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'",
    "Server": "Flight of Dragons",
    "X-Content-Type-Options": "nosniff",
}

# Most of twisted.web has no types.
_HTTPChannel: Any = http.HTTPChannel
_Resource: Any = resource.Resource
_Site: Any = server.Site


class _Channel(_HTTPChannel):  # type: ignore[misc]
    def connectionMade(self) -> None:
        super().connectionMade()
        self._address = self.transport.getPeer().host
        self.site.connections[self._address] += 1
        self._received = 0
        self._stall = self.callLater(STALL_SECONDS, self.transport.abortConnection)

    def dataReceived(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > LARGEST_REQUEST:
            self.transport.abortConnection()
        else:
            super().dataReceived(data)

    def checkPersistence(self, request: object, version: bytes) -> bool:
        return False

    def write(self, data: bytes) -> None:
        if self._stall.active():
            self._stall.reset(STALL_SECONDS)
        super().write(data)

    def connectionLost(self, reason: object) -> None:
        self.site.connections -= Counter([self._address])
        if self._stall.active():
            self._stall.cancel()
        super().connectionLost(reason)


class _Flow:
    """Twisted tells it whether a guest has room for more."""

    def __init__(self) -> None:
        self.is_open = True
        self._full: Deferred[None] | None = None

    async def room(self) -> None:
        if self._full is not None:
            await self._full

    def pauseProducing(self) -> None:
        if self._full is None and self.is_open:
            self._full = Deferred()

    def resumeProducing(self) -> None:
        full, self._full = self._full, None
        if full is not None:
            full.callback(None)

    def stopProducing(self, _reason: object = None) -> None:
        self.is_open = False
        self.resumeProducing()


class _Everything(_Resource):  # type: ignore[misc]
    isLeaf = True

    def render(self, request: Any) -> int:
        launch(request.site.serve(request))
        return server.NOT_DONE_YET


class GuestSite(_Site):  # type: ignore[misc]
    protocol = _Channel
    noisy = False

    def __init__(self, offer: Offer, clock: Any, disk: Executor, is_in_play: Callable[[], bool]) -> None:
        super().__init__(_Everything(), timeout=None, reactor=clock, parsePOSTFormSubmission=False)
        self.connections: Counter[str] = Counter()
        self._offer, self._disk, self._is_in_play = offer, disk, is_in_play
        self._free_at = 0.0

    def buildProtocol(self, address: Any) -> Any:
        crowded = self.connections[address.host] >= MOST_CONNECTIONS_AN_ADDRESS
        if crowded or self.connections.total() >= MOST_CONNECTIONS:
            return None
        return super().buildProtocol(address)

    def log(self, request: object) -> None:
        """Anyone may ask, so requests would let anyone fill the log."""

    async def serve(self, request: Any) -> None:
        flow = _Flow()
        request.notifyFinish().addErrback(flow.stopProducing)
        request.registerProducer(flow, True)
        answer = await self._answer(request)
        with answer.body:
            _describe(answer, request)
            await self._send(answer, request, flow)
        if flow.is_open:
            request.unregisterProducer()
            request.finish()

    async def _answer(self, request: Any) -> Answer:
        if request.method not in (b"GET", b"HEAD"):
            request.setHeader("Allow", "GET, HEAD")
            return refusal(HTTPStatus.METHOD_NOT_ALLOWED, "This page can only be read.")
        path = [part.decode(errors="replace") for part in request.postpath]
        site = (request.getHeader(b"Host") or b"").decode(errors="replace")
        return await self._disk.run(self._offer.answer, path, site)

    async def _send(self, answer: Answer, request: Any, flow: _Flow) -> None:
        left = 0 if request.method == b"HEAD" else answer.size
        while left and flow.is_open:
            await self._turn(min(left, PIECE))
            piece = await self._disk.run(answer.body.read, min(left, PIECE))
            if not (piece and flow.is_open):
                return
            request.write(piece)
            left -= len(piece)
            await flow.room()

    def _turn(self, size: int) -> Deferred[None]:
        now = self.reactor.seconds()
        start = max(now, self._free_at)
        self._free_at = start + size / (BYTES_A_SECOND_IN_PLAY if self._is_in_play() else BYTES_A_SECOND)
        return deferLater(self.reactor, start - now)


def _describe(answer: Answer, request: Any) -> None:
    request.setResponseCode(answer.status.value)
    for name, value in (_HEADERS | {"Content-Type": answer.kind, "Content-Length": str(answer.size)}).items():
        request.setHeader(name, value)
    if answer.kind == DOWNLOAD:
        request.setHeader("Content-Disposition", "attachment")
