"""One client's stream of frames. Requests are answered one at a time and in order, each exactly once.

A ping may overtake, so that a slow request does not pass for a dead link. So may a quiet command, which has
no answer.
"""

from collections import deque

from twisted.internet.defer import Deferred
from twisted.internet.interfaces import IConsumer, IPushProducer, IReactorTime, ITCPTransport
from twisted.internet.protocol import Protocol, connectionDone
from twisted.logger import Logger
from twisted.python.failure import Failure

from dragons_server.accounts.rations import Caller
from dragons_server.net.backpressure import Backpressure, send_now, shorten_queues
from dragons_server.net.conversation import Conversation, Server
from dragons_server.net.pace import Pace
from dragons_server.net.queueing import is_large
from dragons_server.scheduling.countdown import Countdown
from dragons_server.scheduling.executor import launch
from dragons_server.store.database import StoreFault
from shared.protocol.codec import Frames, decode_request, decode_urgent, encode, request_id
from shared.protocol.codes import Parting
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import LARGEST_FRAME_BEFORE_LOGIN, LARGEST_REQUEST, LOGIN_SECONDS, SILENCE_SECONDS
from shared.protocol.messages import Error, Farewell, LiveState, Message, Ok, TurnView
from shared.protocol.packing import Outbox, servers_shelves
from shared.protocol.refusals import LOGIN_TOO_LATE, REQUEST_FAILED, STORE_FAILED, TOO_MANY_CONNECTIONS
from shared.protocol.requests import Command, Ping
from shared.protocol.skipping import Skipping

HANG_UP_SECONDS = 2
"""How long a client has to read its last message before the connection is cut."""
GREETING_SECONDS = 60
"""How long a new connection may go without a hello."""
REFUSALS_BEFORE_REST = 20
REST_SECONDS = 0.05
"""After so many refusals a client is not heard for a moment, so a flood gets little of the server's time."""

_log = Logger()


class Connection(Protocol):
    def __init__(self, server: Server, clock: IReactorTime) -> None:
        self._roll = server.roll
        self._server, self._clock = server, clock
        self._pace = Pace(server.paces, clock)
        self._login_wait = Countdown(clock, lambda: self._refuse(LOGIN_TOO_LATE))
        self._frames = Frames(LARGEST_FRAME_BEFORE_LOGIN)
        self._cut_off = Countdown(clock, self._abort)
        self._silence = Countdown(clock, self._drop_if_silent)
        self._backpressure = Backpressure(self._write)
        self._skipping = Skipping()
        self._outbox, self._shelves = Outbox(), servers_shelves()
        self._streams = False
        self._rest = Countdown(clock, self._end_rest)
        self._refusals = 0
        self._resting = False
        self._deaf = False
        self._open = True
        self._dismissed = False
        self._held: list[Message] | None = None
        """While a request is being answered: the news that must follow its answer."""
        self._queued: list[Message] = []
        """Large views that wait their turn. Whatever is written sooner takes them along, ahead of itself."""
        self._waiting: deque[bytes] = deque()
        self._backlog = 0
        self._on_leaving: list[Deferred[None]] = []

    def connectionMade(self) -> None:
        # With Nagle's algorithm, a round trip of 0.3 ms takes 44.
        tcp = ITCPTransport(self.transport)
        tcp.setTcpNoDelay(True)
        tcp.setTcpKeepAlive(True)
        IConsumer(self.transport).registerProducer(self._backpressure, True)
        self._silence.run(GREETING_SECONDS)
        self._login_wait.run(LOGIN_SECONDS)
        self._caller = Caller(self._server.rations, self._clock, getattr(tcp.getPeer(), "host", ""))
        self._conversation = Conversation(self._server, self, self._caller, self._send)
        self._roll.connected(self, self._caller.address)

    def dataReceived(self, data: bytes) -> None:
        if not self._open:
            return
        self._frames.feed(data)
        if self._held is None and self._streams and not self._resting:
            # Controls come thirty times a second, and a coroutine would cost more than they do.
            self._serve_urgent()
            if self._waiting or not self._conversation.logged_in:
                launch(self._answer_all())
        elif self._held is None:
            launch(self._answer_all())
        else:
            self._serve_urgent()
            self._backlog += len(data)
            if self._backlog > self._largest_frame:
                self._listen(False)
        if self._open and self._conversation.greeted:
            self._silence.renew(SILENCE_SECONDS if self._conversation.promised_heartbeat else None)

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        self._open = False
        self._cut_off.stop()
        self._silence.stop()
        self._rest.stop()
        self._login_wait.stop()
        self._caller.leave()
        self._leave_when_idle()
        self._roll.disconnected(self)

    def dismiss(self, code: Parting, message: str) -> Deferred[None]:
        left: Deferred[None] = Deferred()
        self._on_leaving.append(left)
        self._dismissed = True
        self._hang_up(Farewell(code=code, message=message))
        self._caller.leave()
        self._leave_when_idle()
        return left

    def turn_away(self, *, at_once: bool) -> None:
        self._refuse(TOO_MANY_CONNECTIONS)
        if at_once:
            self._abort()

    def _refuse(self, reason: str) -> None:
        self._dismissed = True
        self._hang_up(Error(id=None, code=Code.OVER_LIMIT, message=reason))
        self._caller.leave()

    async def _answer_all(self) -> None:
        """Whole frames are still answered after the connection is lost: one may be a player's last plan."""
        while not (self._dismissed or self._resting) and (payload := self._next_payload()) is not None:
            self._held = []
            answer = await self._answer(payload)
            news, self._held = self._held, None
            self._write(*([answer] if answer else []), *news)
            self._follow_login()
            self._refusals += isinstance(answer, Error) and self._open
            self._rest_if_due()
        self._listen(not self._resting)
        self._backlog = 0
        if not self._open:
            self._leave_when_idle()

    def _follow_login(self) -> None:
        if self._pace.account_id != (account_id := self._conversation.account_id):
            self._pace.account_id = account_id
            self._login_wait.run(LOGIN_SECONDS if account_id is None and self._open else None)

    @property
    def _is_due_a_rest(self) -> bool:
        return self._refusals >= REFUSALS_BEFORE_REST or self._pace.seconds_owed > 0

    def _rest_if_due(self) -> None:
        self._resting = self._is_due_a_rest
        if self._resting and self._open:
            self._rest.run(max(self._pace.seconds_owed, REST_SECONDS))

    def _end_rest(self) -> None:
        self._refusals, self._resting = 0, False
        launch(self._answer_all())

    def _listen(self, wanted: bool) -> None:
        if self._open and wanted == self._deaf:
            self._deaf = not wanted
            reading = IPushProducer(self.transport)
            (reading.resumeProducing if wanted else reading.pauseProducing)()

    def _serve_urgent(self) -> None:
        # Until the login has been answered, it is not known how large the next frame may be.
        while self._conversation.logged_in and (payload := self._next_frame()) is not None:
            if not self._is_due_a_rest and (urgent := decode_urgent(payload)):
                self._pace.count_frame(payload)
                if answer := Ok(id=urgent.id) if isinstance(urgent, Ping) else self._obey_quietly(urgent):
                    self._write(answer)
            else:
                self._waiting.append(payload)

    def _next_payload(self) -> bytes | None:
        """Unpacked only as its turn comes, so that those that wait stay small."""
        payload = self._waiting.popleft() if self._waiting else self._next_frame()
        if payload is None or not (self._conversation.wants_packing and self._conversation.logged_in):
            return payload
        try:
            return self._shelves.plain(payload)
        except Refusal as refusal:
            self._dismissed = True
            self._hang_up(Error(id=None, code=refusal.code, message=str(refusal)))
            return None

    @property
    def _largest_frame(self) -> int:
        return LARGEST_REQUEST if self._conversation.logged_in else LARGEST_FRAME_BEFORE_LOGIN

    def _next_frame(self) -> bytes | None:
        self._frames.largest = self._largest_frame
        try:
            return next(self._frames.feed(b""), None)
        except Refusal as refusal:
            self._hang_up(Error(id=None, code=refusal.code, message=str(refusal)))
            return None

    async def _answer(self, payload: bytes) -> Message | None:
        self._pace.count_frame(payload)
        try:
            request = decode_request(payload)
            if isinstance(request, Command) and request.quiet and self._conversation.logged_in:
                return self._obey_quietly(request)
            self._pace.count_work(request)
            return await self._conversation.answer(request)
        except Refusal as refusal:
            code, message = refusal.code, str(refusal)
        except StoreFault as fault:
            _log.error("The store failed: {fault}", fault=fault)
            code, message = Code.SERVER_FAULT, STORE_FAILED.format(fault)
        except Exception:
            _log.failure("A request failed")
            code, message = Code.SERVER_FAULT, REQUEST_FAILED
        return Error(id=request_id(payload), code=code, message=message)

    def _obey_quietly(self, request: Command) -> Error | None:
        try:
            self._conversation.command(request)
        except Refusal as refusal:
            if refusal.code is Code.MALFORMED:
                return Error(id=request.id, code=refusal.code, message=str(refusal))
            # Controls that cross a pause on the wire are no flood.
            self._refusals += refusal.code is not Code.REFUSED and self._open
        else:
            self._pace.forgive()
        return None

    def _send(self, message: Message) -> None:
        if not self._streams and isinstance(message, LiveState) and message.brief:
            self._streams = True
            shorten_queues(self.transport)
        if self._held is not None:
            self._held.append(message)
        elif is_large(message):
            self._queued.append(message)
            self._server.large_views.join(self._write, self._clock)
        else:
            self._write(message)
            if isinstance(message, TurnView):
                # One player reads the new turn while the next one's is packed.
                send_now(self.transport)

    def _write(self, *messages: Message) -> None:
        messages, self._queued = (*self._queued, *messages), []
        if not self._open or self.transport is None:
            return
        frame = self._outbox.encode if self._conversation.wants_packing else encode
        data = b"".join(map(frame, self._skipping.sifted(messages, behind=self._backpressure.behind)))
        if not data:
            return
        if self._backpressure.has_room_for(len(data)):
            self.transport.write(data)
        else:
            _log.warn("A client that does not read what it is sent has been cut off")
            self._abort()

    def _hang_up(self, last: Error | Farewell) -> None:
        self._write(last)
        if self._open and self.transport is not None:
            self._open = False
            self._silence.stop()
            self._cut_off.run(HANG_UP_SECONDS)
            # A transport stays open for as long as it has a producer.
            IConsumer(self.transport).unregisterProducer()
            self.transport.loseConnection()

    def _drop_if_silent(self) -> None:
        if self._deaf:
            # It is the server that is not listening.
            self._silence.run(SILENCE_SECONDS)
            return
        _log.info("A client has fallen silent")
        self._abort()
        self._leave_when_idle()

    def _abort(self) -> None:
        self._open = False
        ITCPTransport(self.transport).abortConnection()

    def _leave_when_idle(self) -> None:
        if self._held is None:
            self._conversation.end()
            while self._on_leaving:
                self._on_leaving.pop().callback(None)
