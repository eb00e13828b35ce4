"""A stay on one server, over as many links as it takes: trust, the login, and the way back in."""

from collections.abc import Callable
from typing import Protocol

from dragons_client.net.address import Address
from dragons_client.net.link import Answer, Link
from dragons_client.net.transport import Cause, Clock, Dial, Failure, Identity
from shared.protocol.messages import Error, Message, Welcome
from shared.protocol.requests import Login, Register, Request, SoloLogin, TokenLogin


class Owner(Protocol):
    def trusts(self, identity: Identity) -> bool:
        """Asked on first contact only. From then on no other identity will do."""

    def login_needed(self, welcome: Welcome) -> None: ...

    def login_refused(self, error: Error) -> None: ...

    def admitted(self, name: str) -> None:
        """Called again after each reconnection."""

    def heard(self, news: Message) -> None: ...

    def failed(self, failure: Failure) -> None: ...


class Session:
    def __init__(self, owner: Owner, dial: Dial, clock: Clock, solo: SoloLogin | None = None) -> None:
        self._owner, self._dial, self._clock = owner, dial, clock
        self._pass: SoloLogin | TokenLogin | None = solo
        self._identity: Identity | None = None
        self._link: Link | None = None

    @property
    def is_open(self) -> bool:
        return self._link is not None and self._link.is_open

    def connect(self, address: Address) -> None:
        """After a first login, this logs in again by itself."""
        self.close()
        self._link = Link(address, self, self._dial, self._clock)

    def close(self) -> None:
        if self._link is not None:
            self._link.close()

    def give_up(self, failure: Failure) -> None:
        """For news that turned out to be unreadable further on."""
        if self._link is not None:
            self._link.broken(failure)

    def ask(self, request: Request, answered: Callable[[Answer], object]) -> None:
        if self._link is not None:
            self._link.ask(request, answered)

    def log_in(self, request: Login | Register) -> None:
        self.ask(request, self._login_answered)

    def trusts(self, identity: Identity) -> bool:
        if self._identity is None and self._owner.trusts(identity):
            self._identity = identity
        return identity == self._identity

    def welcomed(self, welcome: Welcome) -> None:
        if self._pass is None:
            self._owner.login_needed(welcome)
        else:
            self.ask(self._pass, self._login_answered)

    def heard(self, news: Message) -> None:
        self._owner.heard(news)

    def failed(self, failure: Failure) -> None:
        self._owner.failed(failure)

    def _login_answered(self, answer: Answer) -> None:
        if not isinstance(answer, Error):
            if answer.token is not None:
                self._pass = TokenLogin(token=answer.token)
            self._owner.admitted(answer.name or "")
        elif self._pass is None:
            self._owner.login_refused(answer)
        else:
            self.give_up(Failure(Cause.TURNED_AWAY, answer.message))
