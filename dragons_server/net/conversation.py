"""One connection's way from hello through login to the hall. It answers requests, and sees no bytes."""

from collections.abc import Callable
from dataclasses import dataclass

from twisted.logger import Logger

from dragons_server.accounts.logins import Logins
from dragons_server.hosting.hall import Hall
from dragons_server.hosting.table import Guest
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import PROTOCOL
from shared.protocol.messages import Message, Ok, Welcome
from shared.protocol.requests import Hello, Login, Logout, Register, Request, SoloLogin, TokenLogin
from shared.version import VERSION

_log = Logger()


@dataclass(frozen=True, kw_only=True)
class Server:
    """What every connection shares."""

    id: str
    name: str
    logins: Logins
    hall: Hall


class Conversation:
    def __init__(self, server: Server, send: Callable[[Message], None]) -> None:
        self._server = server
        self._send = send
        self._greeted = False
        self._guest: Guest | None = None
        self._token: str | None = None

    @property
    def logged_in(self) -> bool:
        return self._guest is not None

    async def answer(self, request: Request) -> Ok | Welcome:
        """Raises Refusal or StoreFault."""
        if isinstance(request, Hello):
            return self._greet(request)
        if not self._greeted:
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
        return await self._server.hall.answer(self._guest, request)

    def end(self) -> None:
        """Not to be called while a request is being answered."""
        if self._guest is not None:
            _log.info("{name!r} has gone", name=self._guest.account.name)
            self._server.hall.depart(self._guest)
        self._guest = self._token = None

    def _greet(self, hello: Hello) -> Welcome:
        if hello.protocol != PROTOCOL:
            raise Refusal(
                Code.WRONG_PROTOCOL,
                f"This server speaks protocol {PROTOCOL}, but the client speaks protocol {hello.protocol}.",
            )
        self._greeted = True
        server = self._server
        return Welcome(
            id=hello.id, protocol=PROTOCOL, server=server.name, server_id=server.id, version=VERSION
        )

    async def _log_in(self, request: Register | Login | TokenLogin | SoloLogin) -> Ok:
        if self._guest is not None:
            raise Refusal(Code.ALREADY_LOGGED_IN, f"You are already logged in as {self._guest.account.name}.")
        account, self._token = await self._server.logins.admit(request)
        _log.info("{name!r} has logged in", name=account.name)
        self._guest = Guest(account, self._send)
        self._server.hall.enter(self._guest)
        return Ok(id=request.id, name=account.name, token=self._token)
