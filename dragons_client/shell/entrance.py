"""The way from the start page to a login: starts a child server where one is needed, and decides on trust."""

import secrets
from functools import partial

from PySide6.QtCore import QObject, QSettings, Signal

from dragons_client.net.address import Address
from dragons_client.net.child_server import ChildServer
from dragons_client.net.known_servers import KnownServers
from dragons_client.net.own_addresses import local_address, own_addresses
from dragons_client.net.session import Session
from dragons_client.net.tls import TlsTransport
from dragons_client.net.transport import Cause, Clock, Failure, Identity
from dragons_client.shell.cards import Card
from dragons_client.shell.settings import Settings
from dragons_client.shell.start_page import StartPage
from dragons_client.shell.wording import failure_text, grouped, sentence
from dragons_client.theme.widgets import Dialog
from shared.mistake import Mistake
from shared.protocol.errors import Code
from shared.protocol.launch import Announcement, host_arguments, solo_arguments
from shared.protocol.messages import Error, Message, Welcome
from shared.protocol.requests import Login, Register, SoloLogin


class Entrance(QObject):
    entered = Signal(str)
    """The account's name, after the login and after each reconnection."""
    news = Signal(object)
    lost = Signal(str)
    """Why the connection ended after a login, or why ``reconnect`` failed."""

    def __init__(self, page: StartPage, settings: Settings, clock: Clock) -> None:
        super().__init__(page)
        self._page, self._settings, self._clock = page, settings, clock
        self._known = KnownServers(settings.data_dir / "known-servers.json")
        self._recent = QSettings(str(settings.data_dir / "recent.ini"), QSettings.Format.IniFormat, self)
        self.child: ChildServer | None = None
        self._pinned: str | None
        self._start_afresh(page.join)
        page.choices.solo.clicked.connect(self.play_solo)
        page.choices.host.clicked.connect(lambda: self.host(settings.host_port))
        page.choices.join.clicked.connect(lambda: self._show(page.join))
        page.join.address.setText(str(self._recent.value("address", "")))
        page.join.address_given.connect(self.join)
        page.host.port_given.connect(self.host)
        page.login.login_given.connect(self._log_in)

    @property
    def is_solo(self) -> bool:
        return self.child is not None and self.child.secret is not None

    @property
    def invitations(self) -> list[Address]:
        """What friends may type to reach the server that this client hosts."""
        return own_addresses(self._announcement) if self._announcement and not self.is_solo else []

    def play_solo(self) -> None:
        secret = secrets.token_urlsafe(32)
        name = self._usual_name() or self._settings.system_name or self.tr("Wizard")
        self._begin(self._page.wait, self.tr("Waking the dragons…"), SoloLogin(secret=secret, name=name))
        self._run(ChildServer(self, solo_arguments(self._settings.data_dir / "solo"), secret))

    def host(self, port: int) -> None:
        settings = self._settings
        self._page.host.port.setValue(port)
        self._begin(self._page.host, self.tr("Starting your server…"))
        folder = settings.data_dir / "server"
        arguments = host_arguments(folder, port, discovery=settings.discovery, bind=settings.host_bind)
        self._run(ChildServer(self, arguments))

    def join(self, address: Address) -> None:
        self._page.join.address.setText(str(address))
        self._begin(self._page.join, self.tr("Connecting to {address}…").format(address=address))
        self._connect(address)

    def reconnect(self) -> None:
        if self.child is not None and not self.child.is_running:
            self.child.start()
        else:
            self.session.connect(self._address)

    def leave(self) -> None:
        """Ends the connection, and the child server."""
        self.session.close()
        if self.child is not None:
            self.child.stop()
            self.child.deleteLater()
            self.child = None
        self._page.show_card(self._page.choices)

    def trusts(self, identity: Identity) -> bool:
        self._identity = identity
        if self._announcement is not None:
            return identity.fingerprint == self._announcement.fingerprint
        try:
            self._pinned = self._known.fingerprint_of(identity.server_id)
            if self._pinned is None:
                self._known.pin(identity)
        except Mistake as mistake:
            self._stop(sentence(str(mistake)))
            return False
        return self._pinned in (None, identity.fingerprint)

    def login_needed(self, welcome: Welcome) -> None:
        self.server_name = welcome.server
        fingerprint, login = self._identity.fingerprint, self._page.login
        account = str(self._recent.value(f"accounts/{fingerprint}", ""))
        name = self._settings.name or account or self._usual_name()
        login.ask(welcome.server, fingerprint, name, first_meeting=not account)
        self._page.show_card(login)

    def login_refused(self, error: Error) -> None:
        hints: dict[str, str] = {
            Code.UNKNOWN_NAME: self.tr("Press Register to make it."),
            Code.NAME_TAKEN: self.tr("If it is yours, press Log in."),
        }
        hint = hints.get(error.code, "")
        self._page.login.show_problem(f"{error.message} {hint}".strip())
        if error.code == Code.WRONG_PASSWORD:
            self._page.login.password.selectAll()

    def admitted(self, name: str) -> None:
        self._inside = True
        self._page.login.password.clear()
        if not self.is_solo:
            self._recent.setValue("name", name)
            self._recent.setValue(f"accounts/{self._identity.fingerprint}", name)
        if self.child is None:
            self._recent.setValue("address", str(self._address))
        self._recent.sync()
        self.entered.emit(name)

    def heard(self, news: Message) -> None:
        self.news.emit(news)

    def failed(self, failure: Failure) -> None:
        if failure.cause is Cause.UNTRUSTED and self._pinned is not None and not self._inside:
            self._stop(self.tr("The server's fingerprint has changed, so nothing was sent to it."))
            self._warn_of_change(self._pinned)
        else:
            self._stop(failure_text(failure, self._address))

    def _start_afresh(self, origin: Card, solo: SoloLogin | None = None) -> None:
        self.session = Session(self, partial(TlsTransport, self), self._clock, solo)
        self.server_name = ""
        self._origin = origin
        self._inside = False
        self._address = Address("")
        self._identity = Identity("", "")
        self._pinned = None
        self._announcement: Announcement | None = None

    def _begin(self, origin: Card, waiting: str, solo: SoloLogin | None = None) -> None:
        """If the way in fails, ``origin`` says why."""
        self.leave()
        self._start_afresh(origin, solo)
        self._page.wait.text.setText(waiting)
        self._show(self._page.wait)

    def _run(self, child: ChildServer) -> None:
        self.child = child
        child.listening.connect(self._child_listens)
        child.failed.connect(self._child_failed)
        child.start()

    def _child_listens(self, announcement: Announcement) -> None:
        self._announcement = announcement
        self._connect(local_address(announcement))

    def _child_failed(self, cause: str) -> None:
        self._stop(sentence(cause))

    def _connect(self, address: Address) -> None:
        self._address = address
        self.session.connect(address)

    def _log_in(self, name: str, password: str, new: bool) -> None:
        self.session.log_in((Register if new else Login)(name=name, password=password))

    def _stop(self, problem: str) -> None:
        if self._inside:
            self.lost.emit(problem)
        else:
            self.leave()
            self._page.wait.text.setText(self.tr("The game could not start."))
            self._show(self._origin, problem)

    def _show(self, card: Card, problem: str = "") -> None:
        card.problem.setText(problem)
        self._page.show_card(card)

    def _usual_name(self) -> str:
        return self._settings.name or str(self._recent.value("name", ""))

    def _warn_of_change(self, pinned: str) -> None:
        text = self.tr(
            "The server at {address} claims to be one that you know, but its fingerprint is different. "
            "Someone may be posing as it to learn your password. Nothing has been sent.\n\n"
            "It was:\n{old}\n\nIt is now:\n{new}\n\n"
            "Trust it only if the host made a new certificate, and reads you the same fingerprint."
        ).format(address=self._address, old=grouped(pinned), new=grouped(self._identity.fingerprint))
        dialog = Dialog(
            self._page, self.tr("This server has changed"), text, name="changed_server", width=580
        )
        dialog.add_button(self.tr("Trust the new one"), self._trust_anew, name="trust_anew")
        dialog.add_button(self.tr("Stay away"), name="stay_away", primary=True)
        dialog.open()

    def _trust_anew(self) -> None:
        try:
            self._known.pin(self._identity)
        except Mistake as mistake:
            self._stop(sentence(str(mistake)))
        else:
            self.join(self._address)
