"""The server that this window runs, if any: a solo game's, or the one that friends join."""

from PySide6.QtCore import QObject, Signal

from dragons_client.games.interface import Lesson
from dragons_client.net.address import Address
from dragons_client.net.child_server import SOLO_FOLDER, ChildServer
from dragons_client.net.hosted_server import HostedServer, HostOptions
from dragons_client.net.own_addresses import own_addresses
from dragons_client.private_file import read_private, write_private
from dragons_client.shell.invocation import Invocation
from shared.protocol.launch import Listening, Whereabouts, find_server, solo_arguments

_GLANCE_SECONDS = 0.5


class OwnServer(QObject):
    listening = Signal(object)
    """The ``Address`` at which this window reaches it."""
    failed = Signal(str)

    def __init__(self, parent: QObject, invocation: Invocation) -> None:
        super().__init__(parent)
        self.fingerprint: str | None = None
        self.solo: ChildServer | None = None
        self.spare: ChildServer | None = None
        """One that is loaded ahead, for Play solo."""
        self._invocation = invocation
        self._options_file = invocation.data_dir / "hosting.json"
        self._options = HostOptions()
        self._folder = folder = invocation.data_dir / "server"
        self.hosted = HostedServer(self, folder, discovery=invocation.discovery, bind=invocation.host_bind)
        self.hosted.listening.connect(self._listens)
        self.hosted.failed.connect(self.failed)

    @property
    def is_hosting(self) -> bool:
        return self.hosted.whereabouts is not None

    @property
    def owners_pass(self) -> str:
        return self.hosted.whereabouts.owners_pass if self.hosted.whereabouts else ""

    @property
    def invitations(self) -> list[Address]:
        """What friends may type to reach the hosted server."""
        running = self.hosted.whereabouts
        return own_addresses(running.port, self._invocation.host_bind) if running else []

    @property
    def page_port(self) -> int | None:
        return self.hosted.whereabouts.page_port if self.hosted.whereabouts else None

    def runs_unattended(self) -> bool:
        return find_server(self._folder, _GLANCE_SECONDS) is not None

    def stored_options(self) -> HostOptions:
        """Raises Mistake."""
        return read_private(self._options_file, HostOptions)

    def start_solo(self, lesson: Lesson | None = None, folder: str = SOLO_FOLDER) -> str:
        """Returns the secret that logs in."""
        data_dir = self._invocation.data_dir / (f"lesson-{lesson.game}" if lesson else folder)
        arguments = solo_arguments(data_dir, lesson.rules if lesson else None)
        if self.spare is not None and self.spare.arguments == arguments:
            child, self.spare = self.spare, None
        else:
            self.drop_spare()
            child = ChildServer(self, arguments)
        self.solo = child
        child.listening.connect(self._listens)
        child.failed.connect(self.failed)
        child.died.connect(child.start)
        child.start()
        return child.secret

    def drop_spare(self) -> None:
        if self.spare is not None:
            self.spare.stop()
            self.spare = None

    def host(self, options: HostOptions | None) -> None:
        """With the last options, unless others are given; those restart a running server. Raises Mistake."""
        self.drop_spare()
        self._options = self.stored_options()
        if options not in (None, self._options):
            write_private(self._options_file, options)
            self._options = self.stored_options()
            self.hosted.stop()
        port = self._options.port
        self.hosted.start(self._invocation.host_port if port is None else port, self._options)

    def revive(self) -> None:
        """Starts it again where its players will look for it, unless it is running."""
        if self.hosted.whereabouts is not None:
            self.hosted.start(self.hosted.whereabouts.port, self._options)
        elif self.solo is not None and not self.solo.is_running:
            self.solo.start()

    def release(self) -> None:
        """Ends a solo server. A hosted one goes on."""
        self.fingerprint = None
        self.hosted.release()
        if self.solo is not None:
            self.solo.stop()
            self.solo.deleteLater()
            self.solo = None

    def _listens(self, server: Listening | Whereabouts) -> None:
        self.fingerprint = server.fingerprint
        self.listening.emit(Address(server.address, server.port))
