"""The server of Play solo, which lives and dies with the client. See ``shared.protocol.launch``."""

import secrets
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QProcess, Signal

import shared
from shared.protocol.launch import read_listening, solo_arguments

WORKING_FOLDER = Path(shared.__file__).resolve().parents[1]
"""``python -m`` imports from the working folder first, which must not be some stranger's."""

SOLO_FOLDER = "solo"
_MISTAKE_STATUS = 2
_STOP_MS = 5000
_LOG_BYTES = 4096


def solo_server(parent: QObject, data_dir: Path, folder: str = SOLO_FOLDER) -> "ChildServer":
    return ChildServer(parent, solo_arguments(data_dir / folder))


def cause_of_end(status: int, stderr: bytes) -> str:
    last_line = stderr.decode(errors="replace").strip().rpartition("\n")[2]
    if status == _MISTAKE_STATUS:
        return last_line.removeprefix("dragons-server: ")
    text = QCoreApplication.translate("ChildServer", "It ended with status {status}. {log}")
    return text.format(status=status, log=last_line)


class ChildServer(QObject):
    listening = Signal(object)
    """A ``Listening``."""
    failed = Signal(str)
    """It ended before it listened, for this cause."""
    died = Signal()
    """It ended after it listened, and not by ``stop``."""

    def __init__(self, parent: QObject, arguments: list[str]) -> None:
        super().__init__(parent)
        self.secret = secrets.token_urlsafe(32)
        """What logs in."""
        self.arguments = arguments
        self._awaited = self._wanted = False
        self._printed = self._log = b""
        self._process = process = QProcess(self)
        process.setWorkingDirectory(str(WORKING_FOLDER))
        process.readyReadStandardOutput.connect(self._read_output)
        process.readyReadStandardError.connect(self._read_log)
        process.finished.connect(self._ended)
        process.errorOccurred.connect(self._check_start)

    @property
    def is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    @property
    def process_id(self) -> int:
        return self._process.processId()

    def load(self) -> None:
        """Gets it ready for a quick ``start``. Until then it claims no folder, and its end is no news."""
        if not self.is_running:
            self._printed = self._log = b""
            self._process.start(sys.executable, self.arguments)

    def start(self) -> None:
        self._awaited = self._wanted = True
        self.load()
        if self.is_running:
            self._process.write(f"{self.secret}\n".encode())

    def stop(self) -> None:
        """Returns once it has ended. All that it acknowledged is on disk, so killing it loses nothing."""
        listens = self._wanted and not self._awaited
        self._awaited = self._wanted = False
        if not self.is_running:
            return
        if listens:
            # Not terminate: on Windows that only asks a process's windows to close, and a server has none.
            self._process.closeWriteChannel()
            if self._process.waitForFinished(_STOP_MS):
                return
        self._process.kill()
        self._process.waitForFinished(_STOP_MS)

    def _read_output(self) -> None:
        printed = bytes(self._process.readAllStandardOutput().data())
        if self._awaited:
            self._printed += printed
            if listening := read_listening(self._printed.decode(errors="replace")):
                self._awaited = False
                self.listening.emit(listening)

    def _read_log(self) -> None:
        self._log = (self._log + bytes(self._process.readAllStandardError().data()))[-_LOG_BYTES:]

    def _check_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._fail(self._process.errorString())

    def _ended(self, status: int) -> None:
        self._read_log()
        if self._awaited:
            self._fail(cause_of_end(status, self._log))
        elif self._wanted:
            self.died.emit()

    def _fail(self, cause: str) -> None:
        if self._awaited:
            self._awaited = False
            self.failed.emit(cause)
