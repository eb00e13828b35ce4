"""The server's log: a rotating file, repeated on stderr. Neither can stop or stall the server."""

import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path
from queue import Full, Queue
from typing import TextIO

from twisted.logger import (
    FilteringLogObserver,
    ILogObserver,
    LogEvent,
    LogLevel,
    LogLevelFilterPredicate,
    eventAsText,
    globalLogBeginner,
)
from zope.interface import implementer

from dragons_server.store.folder import private_opener
from shared.printable import escaped, escaped_lines

LARGEST_LOG = 2 * 1024 * 1024
OLD_LOGS = 4
_MOST_UNECHOED_LINES = 1000


def _never_waiting(name: str, flags: int) -> int:
    return private_opener(name, flags | getattr(os, "O_NONBLOCK", 0))


class _PrivateFiles(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        return open(
            self.baseFilename, "a", encoding="utf-8", errors="backslashreplace", opener=_never_waiting
        )

    def doRollover(self) -> None:
        try:
            super().doRollover()
        except PermissionError:
            # Windows renames no file that someone is reading, and each try pushes out an old log.
            self.maxBytes += LARGEST_LOG

    def handleError(self, record: logging.LogRecord) -> None:
        """On a full disk the games matter more than their log."""


@implementer(ILogObserver)
class Log:
    def __init__(self, path: Path, echo: TextIO | None, largest: int = LARGEST_LOG) -> None:
        """A file that cannot be opened is named once on ``echo``, and tried again at each line."""
        self._files = _PrivateFiles(path, maxBytes=largest, backupCount=OLD_LOGS, delay=True)
        self._unechoed: Queue[str | None] = Queue(_MOST_UNECHOED_LINES)
        try:
            self._files.stream = self._files._open()
        except OSError as error:
            self._unechoed.put(
                escaped(f"Cannot write the log {path}: {error.strerror}. Going on without it.")
            )
        # A pipe that nobody reads blocks its writer, which must not be the reactor.
        self._echoing = threading.Thread(target=self._echo, args=[echo], daemon=True)
        self._echoing.start()

    def __call__(self, event: LogEvent) -> None:
        text = escaped_lines(eventAsText(event, includeTimestamp=False, includeSystem=False).strip(), "    ")
        line = f"{datetime.now():%Y-%m-%d %H:%M:%S} {event['log_level'].name:5} {text}"
        self._files.handle(logging.makeLogRecord({"msg": line}))
        with suppress(Full):
            self._unechoed.put_nowait(line)

    def close(self) -> None:
        with suppress(OSError):
            self._files.close()
        with suppress(Full):
            self._unechoed.put_nowait(None)
            self._echoing.join(1)

    def _echo(self, stream: TextIO | None) -> None:
        while (line := self._unechoed.get()) is not None:
            tell(stream, line)


@contextmanager
def logging_to(path: Path) -> Iterator[None]:
    """Once in a process."""
    levels = LogLevelFilterPredicate(LogLevel.warn)
    levels.setLogLevelForNamespace("dragons_server", LogLevel.info)
    with closing(Log(path, sys.stderr)) as log:
        globalLogBeginner.beginLoggingTo([FilteringLogObserver(log, [levels])], redirectStandardIO=False)
        yield


def tell(stream: TextIO | None, text: str) -> None:
    """Prints if anyone is still there. Unbuffered, or Python would fail on what is left as it exits."""
    if stream is not None:
        with suppress(OSError, ValueError):
            # A Windows console takes raw bytes in a code page of its own.
            encoding = os.device_encoding(stream.fileno()) or stream.encoding
            os.write(stream.fileno(), f"{text}\n".encode(encoding, "backslashreplace"))
