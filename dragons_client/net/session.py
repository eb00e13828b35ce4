"""A stay on one server, over as many links as it takes: trust, the login, and the way back in."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from dragons_client.net.address import Address
from dragons_client.net.link import Answer, Link
from dragons_client.net.race import ROUND_SECONDS, Attempt, Goal, Race
from dragons_client.net.transport import Cause, Clock, Dial, Failure, Identity
from shared.protocol.codes import Parting
from shared.protocol.errors import Code
from shared.protocol.messages import Error, Farewell, Message, Welcome
from shared.protocol.requests import Login, Register, Request, SoloLogin, TokenLogin

MOST_ADDRESSES = 12

Pass = SoloLogin | TokenLogin


class Owner(Protocol):
    def trusts(self, identity: Identity, address: Address) -> bool:
        """Asked on first contact only, before anything is sent. From then on no other identity will do."""

    def greeted(self, welcome: Welcome) -> None:
        """The last moment to give the session a ``way_in``."""

    def login_needed(self, welcome: Welcome) -> None: ...

    def login_refused(self, error: Error) -> None: ...

    def admitted(self, name: str) -> None:
        """Called again after each reconnection."""

    def heard(self, news: Message) -> None: ...

    def dropped(self, failure: Failure) -> None:
        """The session is finding its way back. Called again as tries fail."""

    def failed(self, failure: Failure) -> None:
        """The session has given up."""


class Session:
    def __init__(self, owner: Owner, dial: Dial, clock: Clock) -> None:
        self.way_in: Pass | None = None
        """What logs in without asking the player."""
        self.address = Address("")
        """Where the server was last reached."""
        self._owner, self._dial, self._clock = owner, dial, clock
        self._addresses: list[Address] = []
        self._identity: Identity | None = None
        self._link: Link | None = None
        self._race: Race | None = None
        self._returns = False
        self._logged_in = False

    @property
    def is_open(self) -> bool:
        return self._logged_in

    def connect(self, addresses: Sequence[Address], server_id: str | None = None) -> None:
        """Dials each once. With a ``server_id``, whoever else answers at one of them is passed over."""
        self.close()
        self._addresses = list(addresses[:MOST_ADDRESSES])
        self._run(Goal(lambda identity: server_id in (None, identity.server_id), persistent=False))

    def reconnect(self, delay: float = 0) -> None:
        self.close()
        self._returns = True
        self._run(Goal(lambda identity: identity == self._identity, persistent=True), delay)

    def learn(self, addresses: Iterable[Address]) -> None:
        """More places at which this server may be. Hearsay never pushes out the one that worked."""
        heard = list(addresses)
        if set(heard) <= set(self._addresses):
            return
        worked = [self.address] if self.address.host else []
        self._addresses = list(dict.fromkeys([*worked, *heard, *self._addresses]))[:MOST_ADDRESSES]
        if self._race is not None and self._returns:
            self._race.run(self._addresses)

    def close(self) -> None:
        for part in (self._link, self._race):
            if part is not None:
                part.close()
        self._link = self._race = None
        self._returns = self._logged_in = False

    def give_up(self, failure: Failure) -> None:
        self.close()
        self._owner.failed(failure._replace(address=failure.address or self.address))

    def ask(self, request: Request, answered: Callable[[Answer], object]) -> None:
        """Does nothing unless the session is open."""
        if self._link is not None and self._logged_in:
            self._link.ask(request, answered)

    def log_in(self, request: Login | Register | Pass) -> None:
        if self._link is not None:
            self._link.ask(request, self._login_answered)

    def won(self, attempt: Attempt, identity: Identity) -> None:
        self._race = None
        self.address = attempt.address
        if self._identity is None and self._owner.trusts(identity, attempt.address):
            self._identity = identity
        if identity == self._identity:
            attempt.heir = self._link = Link(attempt, self, self._clock)
        else:
            attempt.close()
            self.give_up(Failure(Cause.UNTRUSTED))

    def missed(self, failure: Failure) -> None:
        if self._returns:
            self._owner.dropped(failure)
        else:
            self.give_up(failure)

    def welcomed(self, welcome: Welcome) -> None:
        self._welcome = welcome
        self._owner.greeted(welcome)
        if self.way_in is None:
            self._owner.login_needed(welcome)
        else:
            self.log_in(self.way_in)

    def heard(self, news: Message) -> None:
        if not isinstance(news, Farewell):
            self._owner.heard(news)
        elif news.code == Parting.STOPPING:
            self.failed(Failure(Cause.STOPPED))
        else:
            self.give_up(Failure(Cause.DISMISSED, news.message, news.code))

    def failed(self, failure: Failure) -> None:
        if not self._returns or failure.cause is Cause.MALFORMED or failure.code == Code.WRONG_PROTOCOL:
            self.give_up(failure)
        else:
            # A server that answers and then fails is not hammered.
            self.reconnect(0 if self._logged_in else ROUND_SECONDS)
            self._owner.dropped(failure._replace(address=self.address))

    def _run(self, goal: Goal, delay: float = 0) -> None:
        self._race = Race(goal, self, self._dial, self._clock)
        self._race.run(self._addresses, delay)

    def _login_answered(self, answer: Answer) -> None:
        if not isinstance(answer, Error):
            if answer.token is not None:
                self.way_in = TokenLogin(token=answer.token)
            self._returns = self._logged_in = True
            self._owner.admitted(answer.name or "")
        elif self.way_in is None:
            self._owner.login_refused(answer)
        elif answer.code == Code.BAD_TOKEN and isinstance(self.way_in, TokenLogin):
            self.way_in = None
            self._owner.login_needed(self._welcome)
            self._owner.login_refused(answer)
        elif answer.code == Code.BANNED:
            self.give_up(Failure(Cause.DISMISSED, answer.message, Parting.BANNED))
        else:
            self.failed(Failure(Cause.TURNED_AWAY, answer.message, answer.code))
