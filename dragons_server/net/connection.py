"""One client's stream of frames. Requests are answered one at a time and in order, each exactly once."""

from twisted.internet.interfaces import IPushProducer, IReactorTime, ITCPTransport
from twisted.internet.protocol import Protocol, connectionDone
from twisted.logger import Logger
from twisted.python.failure import Failure

from dragons_server.hosting.countdown import Countdown
from dragons_server.hosting.executor import launch
from dragons_server.net.conversation import Conversation, Server
from dragons_server.store.database import StoreFault
from shared.protocol.codec import Frames, decode_request, encode, request_id
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import LARGEST_FRAME_BEFORE_LOGIN, LARGEST_REQUEST
from shared.protocol.messages import Error, Message

HANG_UP_SECONDS = 2
"""How long a client has to read its last error before the connection is cut."""

_log = Logger()


class Connection(Protocol):
    def __init__(self, server: Server, clock: IReactorTime) -> None:
        self._conversation = Conversation(server, self._send)
        self._frames = Frames(LARGEST_FRAME_BEFORE_LOGIN)
        self._cut_off = Countdown(clock, self._abort)
        self._open = True
        self._held: list[Message] | None = None
        """While a request is being answered: the news that must follow its answer."""
        self._backlog = 0

    def connectionMade(self) -> None:
        # With Nagle's algorithm, a round trip of 0.3 ms takes 44.
        tcp = ITCPTransport(self.transport)
        tcp.setTcpNoDelay(True)
        tcp.setTcpKeepAlive(True)

    def dataReceived(self, data: bytes) -> None:
        if not self._open:
            return
        self._frames.feed(data)
        if self._held is None:
            launch(self._answer_all())
            return
        self._backlog += len(data)
        if self._backlog > LARGEST_REQUEST:
            IPushProducer(self.transport).pauseProducing()

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        self._open = False
        self._cut_off.stop()
        if self._held is None:
            self._conversation.end()

    async def _answer_all(self) -> None:
        """Whole frames are still answered after the connection is lost: one may be a player's last plan."""
        while (payload := self._next_payload()) is not None:
            self._held = []
            answer = await self._answer(payload)
            news, self._held = self._held, None
            self._write(answer, *news)
        if self._open and self._backlog > LARGEST_REQUEST:
            IPushProducer(self.transport).resumeProducing()
        self._backlog = 0
        if not self._open:
            self._conversation.end()

    def _next_payload(self) -> bytes | None:
        self._frames.largest = LARGEST_REQUEST if self._conversation.logged_in else LARGEST_FRAME_BEFORE_LOGIN
        try:
            return next(self._frames.feed(b""), None)
        except Refusal as refusal:
            self._hang_up(Error(id=None, code=refusal.code, message=str(refusal)))
            return None

    async def _answer(self, payload: bytes) -> Message:
        try:
            return await self._conversation.answer(decode_request(payload))
        except Refusal as refusal:
            code, message = refusal.code, str(refusal)
        except StoreFault as fault:
            _log.error("The store failed: {fault}", fault=fault)
            code, message = Code.SERVER_FAULT, f"The server could not use its store: {fault}."
        except Exception:
            _log.failure("A request failed")
            code, message = Code.SERVER_FAULT, "The server failed on this request; see its log."
        return Error(id=request_id(payload), code=code, message=message)

    def _send(self, message: Message) -> None:
        if self._held is None:
            self._write(message)
        else:
            self._held.append(message)

    def _write(self, *messages: Message) -> None:
        if self._open and self.transport is not None:
            self.transport.write(b"".join(map(encode, messages)))

    def _hang_up(self, error: Error) -> None:
        self._write(error)
        if self._open and self.transport is not None:
            self._open = False
            self._cut_off.run(HANG_UP_SECONDS)
            self.transport.loseConnection()

    def _abort(self) -> None:
        ITCPTransport(self.transport).abortConnection()
