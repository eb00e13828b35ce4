"""One connection's way from hello through login to the hall. It answers requests, and sees no bytes."""

from collections.abc import Callable
from dataclasses import dataclass, field

from twisted.logger import Logger

from dragons_server.accounts.logins import Logins
from dragons_server.accounts.rations import Caller, Rations
from dragons_server.hosting import routing
from dragons_server.hosting.hall import Hall
from dragons_server.hosting.table import Guest
from dragons_server.net.pace import paces
from dragons_server.net.queueing import SendingQueue
from dragons_server.net.roll import Line, Roll
from dragons_server.scheduling.allowance import Allowances
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import PROTOCOL
from shared.protocol.messages import Message, Ok, Welcome
from shared.protocol.refusals import OTHER_PROTOCOL
from shared.protocol.requests import (
    ChangePassword,
    Command,
    Hello,
    Login,
    Logout,
    Ping,
    Register,
    Request,
    SoloLogin,
    TokenLogin,
)
from shared.version import VERSION

_log = Logger()


@dataclass(frozen=True, kw_only=True)
class Server:
    """What every connection shares."""

    id: str
    name: str
    logins: Logins
    hall: Hall
    roll: Roll = field(default_factory=Roll)
    rations: Rations = field(default_factory=Rations)
    paces: Allowances = field(default_factory=paces)
    large_views: SendingQueue = field(default_factory=SendingQueue)


class Conversation:
    def __init__(self, server: Server, line: Line, caller: Caller, send: Callable[[Message], None]) -> None:
        self.greeted = False
        self.promised_heartbeat = False
        self.wants_packing = False
        self._line = line
        self._caller = caller
        self._server = server
        self._send = send
        self._guest: Guest | None = None
        self._token: str | None = None

    @property
    def logged_in(self) -> bool:
        return self._guest is not None

    @property
    def account_id(self) -> int | None:
        return self._guest.account.id if self._guest else None

    async def answer(self, request: Request) -> Ok | Welcome:
        """Raises Refusal or StoreFault."""
        if isinstance(request, Hello):
            return self._greet(request)
        if isinstance(request, Ping):
            return Ok(id=request.id)
        if not self.greeted:
            raise Refusal(Code.HELLO_FIRST, "The first message must be hello.")
        if isinstance(request, Register | Login | TokenLogin | SoloLogin):
            return await self._log_in(request)
        if self._guest is None:
            raise Refusal(Code.NOT_LOGGED_IN, "You must log in first.")
        if isinstance(request, Logout):
            if self._token is not None:
                await self._server.logins.revoke(self._token)
            self.end()
            return Ok(id=request.id)
        if isinstance(request, ChangePassword):
            self._token = await self._server.logins.change_password(
                self._guest.account, request, self._caller
            )
            _log.info("{name!r} has changed their password", name=self._guest.account.name)
            return Ok(id=request.id, token=self._token)
        return await self._server.hall.answer(self._guest, request, self._caller)

    def command(self, request: Command) -> None:
        """For one who is logged in. It may be called while a request is being answered. Raises Refusal."""
        assert self._guest is not None
        routing.command(self._server.hall.table(request.game_id), self._guest, request)

    def end(self) -> None:
        """Not to be called while a request is being answered."""
        if self._guest is not None:
            _log.info("{name!r} has gone", name=self._guest.account.name)
            self._server.roll.sign_out(self._guest.account.id, self._line)
            self._server.hall.depart(self._guest)
        self._guest = self._token = None

    def _greet(self, hello: Hello) -> Welcome:
        if hello.protocol != PROTOCOL:
            raise Refusal(Code.WRONG_PROTOCOL, OTHER_PROTOCOL.format(PROTOCOL, hello.protocol))
        self.greeted, self.promised_heartbeat = True, hello.heartbeat
        self.wants_packing = hello.packed
        server = self._server
        return Welcome(
            id=hello.id,
            protocol=PROTOCOL,
            server=server.name,
            server_id=server.id,
            version=VERSION,
            needs_server_password=bool(server.logins.door.password),
            registration_open=server.logins.door.registration_open,
            packed=hello.packed,
        )

    async def _log_in(self, request: Register | Login | TokenLogin | SoloLogin) -> Ok:
        if self._guest is not None:
            raise Refusal(Code.ALREADY_LOGGED_IN, f"You are already logged in as {self._guest.account.name}.")
        try:
            account, self._token = await self._server.logins.admit(request, self._caller)
        except Refusal as refusal:
            # Not its message, which repeats the name: people type passwords there by mistake.
            _log.info("A login was refused: {code}", code=refusal.code.value)
            raise
        await self._server.roll.sign_in(account.id, self._line)
        _log.info("{name!r} has logged in", name=account.name)
        self._guest = Guest(account, self._send)
        self._server.hall.enter(self._guest)
        return Ok(id=request.id, name=account.name, token=self._token)
