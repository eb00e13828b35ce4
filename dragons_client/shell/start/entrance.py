"""The way from the start page to a login: finds or starts a server, decides on trust, and remembers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from dragons_client.games.interface import Lesson
from dragons_client.net.address import Address
from dragons_client.net.discovery import Found, Lookout
from dragons_client.net.hosted_server import HostOptions
from dragons_client.net.known_servers import Known, KnownServers
from dragons_client.net.session import Session
from dragons_client.net.tls import TlsTransport
from dragons_client.net.transport import Cause, Clock, Failure, Identity
from dragons_client.shell.invocation import Invocation
from dragons_client.shell.place import Place
from dragons_client.shell.refusals import failure_text, refusal_text
from dragons_client.shell.settings.comforts import Comforts
from dragons_client.shell.start.card import Card
from dragons_client.shell.start.changed_server import warn_of_change
from dragons_client.shell.start.login_card import Credentials
from dragons_client.shell.start.own_server import OwnServer
from dragons_client.shell.start.page import StartPage
from dragons_client.shell.wording import sentence
from shared.mistake import Mistake
from shared.protocol.messages import Error, Message, Welcome
from shared.protocol.requests import Login, Register, SoloLogin, TokenLogin


class Entrance(QObject):
    entered = Signal(str)
    """The account's name, after the login and after each reconnection."""
    news = Signal(object)
    interrupted = Signal(object)
    """A ``Failure`` after a login, from which the session is finding its way back."""
    lost = Signal(object)
    """A ``Failure`` after a login, at which the session has given up."""
    login_wanted = Signal()
    troubled = Signal(str)
    """After a login, something on this computer failed: a file, or the restart of its server."""

    def __init__(self, page: StartPage, invocation: Invocation, comforts: Comforts, clock: Clock) -> None:
        super().__init__(page)
        self._page, self._invocation, self._comforts, self._clock = page, invocation, comforts, clock
        self._known = KnownServers(invocation.data_dir / "known-servers.json")
        self.own = OwnServer(self, invocation)
        self.own.listening.connect(self._own_listens)
        self.own.failed.connect(lambda cause: self._stop(sentence(cause)))
        self.lookout = Lookout(self)
        self.lookout.changed.connect(self._list_servers)
        self.place: Place
        """Whole once the player has entered."""
        self._inside: bool
        self._token_is_new: bool
        self._expected: Identity | None
        self._start_afresh(None)
        page.choices.show_server(self.own.runs_unattended())
        page.choices.solo.clicked.connect(lambda: self.play_solo())
        page.choices.hot_seat.clicked.connect(self._ask_for_names)
        page.choices.host.clicked.connect(lambda: self.host(None))
        page.choices.host_options.clicked.connect(self._offer_host_options)
        page.choices.join.clicked.connect(self._offer_servers)
        page.lesson_picked.connect(self.play_solo)
        page.names_given.connect(self.play_hot_seat)
        page.by_file_wanted.connect(self.host_by_file)
        page.address_given.connect(self.join)
        page.server_picked.connect(self._pick)
        page.options_given.connect(self.host)
        page.login_given.connect(self._log_in)

    @property
    def invitations(self) -> list[Address]:
        return self.own.invitations

    def play_solo(self, lesson: Lesson | None = None) -> None:
        self._begin(None, self.tr("Waking the dragons…"))
        self.place = self.place._replace(lesson=lesson)
        self.session.way_in = SoloLogin(secret=self.own.start_solo(lesson), name=self._own_name())

    def play_hot_seat(self, names: Sequence[str]) -> None:
        self._comforts.keep(last_hot_seat=tuple(names))
        self._begin(self._page.names, self.tr("Waking the dragons…"))
        self.place = self.place._replace(companions=tuple(names[1:]))
        self.session.way_in = SoloLogin(secret=self.own.start_solo(folder="hot-seat"), name=names[0])

    def host_by_file(self) -> None:
        self._begin(self._page.post, self.tr("Waking the dragons…"))
        self.place = self.place._replace(by_file=True)
        self.session.way_in = SoloLogin(secret=self.own.start_solo(folder="by-file"), name=self._own_name())

    def host(self, options: HostOptions | None) -> None:
        self._begin(self._page.host, self.tr("Starting your server…"))
        try:
            self._show_host_options(options)
            self.own.host(options)
        except Mistake as mistake:
            self._stop(sentence(str(mistake)))

    def join(self, address: Address) -> None:
        self._page.join.address.setText(str(address))
        self._dial(str(address), [address], None)

    def leave(self) -> None:
        """Ends the connection, and a solo server."""
        self.session.close()
        self.own.release()
        self._page.choices.show_server(self.own.runs_unattended())
        self._page.show_card(self._page.choices)

    def keep_token(self, token: str | None) -> None:
        """It goes to disk only if the player asked to be remembered."""
        self.session.way_in = TokenLogin(token=token) if token else None
        try:
            self._known.note_login(self._identity, self._account, token if self._remember else None)
        except Mistake as mistake:
            self.troubled.emit(sentence(str(mistake)))

    def trusts(self, identity: Identity, address: Address) -> bool:
        self._identity = identity
        try:
            if self.own.fingerprint is None:
                self._expected = self._known.contradiction(identity, address)
            if self._expected or self.own.fingerprint not in (None, identity.fingerprint):
                return False
            if self.own.solo is None:
                self._known.pin(identity, address)
                self._recall(self._known.get(identity.server_id))
        except Mistake as mistake:
            self._file_problem = sentence(str(mistake))
            return False
        return True

    def login_needed(self, welcome: Welcome) -> None:
        login, owner = self._page.login, self.own.is_hosting
        login.ask(
            welcome.server,
            self._identity.fingerprint,
            self._invocation.name or self._account or self._usual_name(),
            first_meeting=not self._account,
            locked=welcome.needs_server_password and not owner,
            may_register=welcome.registration_open or owner,
        )
        self._page.show_card(login)
        self.login_wanted.emit()

    def greeted(self, welcome: Welcome) -> None:
        self.place = self.place._replace(server=welcome.server)

    def login_refused(self, error: Error) -> None:
        self._page.login.show_refusal(error.code, refusal_text(error, self._page.login.name.text()))

    def admitted(self, name: str) -> None:
        solo = self.own.solo is not None
        self.place = self.place._replace(
            player=name, solo=solo, invitations=self.invitations, page_port=self.own.page_port
        )
        if not solo:
            self._page.login.forget_passwords()
        if not solo and self._token_is_new:
            address = {} if self.own.is_hosting else {"last_address": str(self.session.address)}
            self._comforts.keep(last_name=name, **address)
        self._inside, self._account = True, name
        self._list_servers()
        self.entered.emit(name)
        if isinstance(self.session.way_in, TokenLogin) and self._token_is_new:
            self._token_is_new = False
            self.keep_token(self.session.way_in.token)

    def heard(self, news: Message) -> None:
        self.news.emit(news)

    def dropped(self, failure: Failure) -> None:
        self.interrupted.emit(failure)

    def failed(self, failure: Failure) -> None:
        if self._inside:
            self.lost.emit(failure)
        elif failure.cause is Cause.UNTRUSTED and self._expected is not None:
            self._stop(self.tr("This is not the server that you knew, so nothing was sent to it."))
            warn_of_change(self._page, self.session.address, self._expected, self._identity, self._trust_anew)
        else:
            self._stop(self._file_problem or failure_text(failure))

    def _start_afresh(self, origin: Card | None) -> None:
        self.session = Session(self, partial(TlsTransport, self), self._clock)
        self.place = Place("", "", solo=False, invitations=[])
        self._account = self._file_problem = ""
        self._remember = self._inside = self._token_is_new = False
        self._origin = origin
        self._identity = Identity("", "")
        self._expected = None
        self._dial_again: Callable[[], None] = self.leave

    def _begin(self, origin: Card | None, waiting: str) -> None:
        """If the way in fails, ``origin`` says why, or else the card of waiting."""
        self.leave()
        self._start_afresh(origin)
        self._page.wait.text.setText(waiting)
        self._show(self._page.wait)

    def _dial(self, name: str, addresses: Sequence[Address], server_id: str | None) -> None:
        self._begin(self._page.join, self.tr("Connecting to {server}…").format(server=name))
        self.own.drop_spare()
        self._dial_again = partial(self._dial, name, addresses, server_id)
        self.session.connect(addresses, server_id)

    def _pick(self, server: Found) -> None:
        self._dial(server.name, server.addresses, server.server_id)

    def _list_servers(self) -> None:
        self._page.show_servers(self.lookout.servers)
        for server in self.lookout.servers:
            if self._inside and server.server_id == self._identity.server_id:
                self.session.learn(server.addresses)

    def _recall(self, known: Known | None) -> None:
        if known is None:
            return
        self._account = known.account
        if not self.own.is_hosting:
            self.session.learn(known.addresses)
        if known.token and self._invocation.name in (None, known.account):
            self.session.way_in = TokenLogin(token=known.token)
            self._remember = self._token_is_new = True
            self.place = self.place._replace(remembered=True)

    def _offer_servers(self) -> None:
        card = self._page.join
        card.address.setText(card.address.text() or self._comforts.preferences.last_address)
        self._show(card)

    def _ask_for_names(self) -> None:
        self._page.names.show_names(self._comforts.preferences.last_hot_seat or [self._usual_name()])
        self._show(self._page.names)

    def _offer_host_options(self) -> None:
        try:
            self._show_host_options(None)
        except Mistake as mistake:
            self._show(self._page.host, sentence(str(mistake)))
        else:
            self._show(self._page.host)

    def _show_host_options(self, given: HostOptions | None) -> None:
        """Raises Mistake, and then the card has the standard ones."""
        options = HostOptions()
        try:
            options = given or self.own.stored_options()
        finally:
            self._page.host.show_options(options, self._invocation.host_port)

    def _own_listens(self, address: Address) -> None:
        if self._inside:
            self.session.learn([address])
        else:
            self.session.connect([address])

    def _log_in(self, given: Credentials) -> None:
        self._remember, self._token_is_new = given.remember, True
        self.place = self.place._replace(remembered=False)
        server_password = self.own.owners_pass or given.server_password
        kind = Register if given.new else Login
        self.session.log_in(kind(name=given.name, password=given.password, server_password=server_password))

    def _stop(self, problem: str) -> None:
        if self._inside:
            self.troubled.emit(problem)
        else:
            self.leave()
            self._page.wait.text.setText(self.tr("The game could not start."))
            self._show(self._origin or self._page.wait, problem)

    def _show(self, card: Card, problem: str = "") -> None:
        card.problem.setText(problem)
        self._page.show_card(card)

    def _usual_name(self) -> str:
        return self._invocation.name or self._comforts.preferences.last_name

    def _own_name(self) -> str:
        return self._usual_name() or self._invocation.system_name or self.tr("Wizard")

    def _trust_anew(self) -> None:
        try:
            self._known.pin(self._identity, self.session.address)
        except Mistake as mistake:
            self._stop(sentence(str(mistake)))
        else:
            self._dial_again()
