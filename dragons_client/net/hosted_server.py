"""The server that Host runs. It outlives the window, and a later window finds it again."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from dragons_client.net.address import Port
from dragons_client.net.child_server import WORKING_FOLDER, cause_of_end
from dragons_client.private_file import Versioned
from shared.protocol import launch

_POLL_MS = 40
_EXIT_SECONDS = 5


class HostOptions(Versioned, frozen=True, kw_only=True):
    port: Port | None = None
    server_password: str = ""
    registration_open: bool = True
    guest_page: bool = False


class HostedServer(QObject):
    listening = Signal(object)
    """Its ``Whereabouts``."""
    failed = Signal(str)
    """It ended before it listened, for this cause."""

    def __init__(self, parent: QObject, folder: Path, *, discovery: bool, bind: str | None) -> None:
        super().__init__(parent)
        self.whereabouts: launch.Whereabouts | None = None
        """Set from the time it listens until it is stopped or released."""
        self._folder, self._discovery, self._bind = folder, discovery, bind
        self._process: subprocess.Popen[bytes] | None = None
        self._stale: launch.Whereabouts | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._check)

    def start(self, port: int, options: HostOptions) -> None:
        """Finds the one that is running, or starts one."""
        if self._poll.isActive():
            return
        if running := launch.find_server(self._folder):
            self._found(running)
            return
        self._stale = launch.read_whereabouts(self._folder)
        arguments = launch.host_arguments(
            self._folder,
            port,
            discovery=self._discovery,
            bind=self._bind,
            registration_open=options.registration_open,
            guest_page=options.guest_page,
        )
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        try:
            self._process = subprocess.Popen(
                [sys.executable, *arguments],
                cwd=WORKING_FOLDER,
                env=os.environ | launch.host_environment(options.server_password),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                start_new_session=True,
                creationflags=flags,
            )
        except (OSError, ValueError) as error:
            self.failed.emit(str(error))
        else:
            self._poll.start()

    def release(self) -> None:
        """A server that listens goes on by itself. One that is still starting is called off."""
        self.whereabouts = None
        if self._poll.isActive() and self._process is not None:
            self._poll.stop()
            self._process.kill()
            self._process.communicate()

    def stop(self) -> None:
        """Returns once every game is saved. Raises Mistake."""
        with suppress(launch.NotRunning):
            launch.stop_server(self._folder)
        self.release()
        if self._process is not None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_EXIT_SECONDS)

    def _check(self) -> None:
        process = self._process
        assert process is not None
        assert process.stderr is not None
        if process.poll() is not None:
            self._poll.stop()
            self.failed.emit(cause_of_end(process.returncode, process.communicate()[1]))
        elif (running := launch.read_whereabouts(self._folder)) and running != self._stale:
            self._poll.stop()
            process.stderr.close()
            self._found(running)

    def _found(self, running: launch.Whereabouts) -> None:
        self.whereabouts = running
        self.listening.emit(running)
