"""Puts the server together from real parts: reactor, threads, disk and TLS port. Runs it until stopped."""

import errno
import os
import secrets
import sys
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from argon2 import PasswordHasher
from twisted.internet import reactor as global_reactor
from twisted.internet.error import CannotListenError, ReactorNotRunning
from twisted.internet.protocol import Factory
from twisted.logger import (
    FilteringLogObserver,
    LogLevel,
    LogLevelFilterPredicate,
    globalLogBeginner,
    textFileLogObserver,
)
from twisted.protocols.tls import TLSMemoryBIOFactory

from dragons_server.accounts.logins import Logins
from dragons_server.bots.registry import loaded_bot, new_bot, saved_bot
from dragons_server.games.registry import GAMES
from dragons_server.hosting.executor import Threads
from dragons_server.hosting.hall import Hall
from dragons_server.hosting.services import Bots, Services
from dragons_server.net.certificate import Identity, identity_in
from dragons_server.net.connection import Connection
from dragons_server.net.conversation import Server
from dragons_server.store.accounts import AccountStore
from dragons_server.store.claim import claimed
from dragons_server.store.database import Database, StoreFault
from dragons_server.store.games import GameStore
from shared.mistake import Mistake
from shared.protocol.launch import Announcement

DATABASE_FILE = "server.sqlite3"
CERTIFICATE_FILE = "certificate.pem"
SEED_BYTES = 16

# Twisted declares its reactor as a module, so that none of its methods has a type.
reactor: Any = global_reactor


def run_server(*, name: str, address: str, port: int, data_dir: Path, solo_secret: str | None) -> None:
    """Returns after SIGTERM or Ctrl+C, or for a solo server at the end of stdin. Raises Mistake."""
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise Mistake(f"cannot use the data folder {data_dir}: {cause}") from None
    # Twisted's timers follow the time of day, which can jump.
    reactor.seconds = time.monotonic
    with ExitStack() as parts:
        parts.enter_context(claimed(data_dir))
        database = parts.enter_context(closing(Database(data_dir / DATABASE_FILE)))
        _start_logging()
        try:
            identity = identity_in(data_dir / CERTIFICATE_FILE, database.server_id())
            logins, hall = _assemble(parts, database, solo_secret)
        except StoreFault as fault:
            raise Mistake(f"cannot read {data_dir / DATABASE_FILE}: {fault}") from None
        server = Server(id=identity.server_id, name=name, logins=logins, hall=hall)
        announcement = _listen(server, identity, address, port)
        # Once the reactor runs, its signal handlers are in place: whoever reads this may stop the server.
        reactor.callWhenRunning(print, announcement, flush=True)
        if solo_secret is not None:
            threading.Thread(target=_stop_at_end_of_stdin, daemon=True).start()
        # A thinking bot holds the interpreter for this long each time that the reactor wants it back.
        sys.setswitchinterval(0.0005)
        reactor.run()


def _assemble(parts: ExitStack, database: Database, solo_secret: str | None) -> tuple[Logins, Hall]:
    def threads(name: str, count: int) -> Threads:
        return parts.enter_context(closing(Threads(reactor, name, count)))

    disk = threads("disk", 1)
    logins = Logins(
        store=AccountStore(database),
        disk=disk,
        hashing=threads("hashing", 2),
        hasher=PasswordHasher(),
        solo_secret=solo_secret,
    )
    services = Services(
        games=GAMES,
        bots=Bots(new_bot, saved_bot, loaded_bot),
        new_seed=lambda: secrets.token_bytes(SEED_BYTES),
        clock=reactor,
        store=GameStore(database),
        disk=disk,
        uploads=threads("uploads", 4),
        turns=threads("turns", 4),
    )
    return logins, Hall(services, services.store.games())


def _listen(server: Server, identity: Identity, address: str, port: int) -> Announcement:
    connections = Factory.forProtocol(lambda: Connection(server, reactor))
    secured = TLSMemoryBIOFactory(identity, False, connections)
    try:
        bound = reactor.listenTCP(port, secured, interface=address).getHost()
    except CannotListenError as error:
        taken = getattr(error.socketError, "errno", None) == errno.EADDRINUSE
        cause = "the port is already in use" if taken else getattr(error.socketError, "strerror", error)
        raise Mistake(f"cannot listen on {address}:{port}: {cause}") from None
    except (TypeError, UnicodeError):
        raise Mistake(f"cannot listen on {address!r}: it is not an address or a host name") from None
    return Announcement(bound.host, bound.port, identity.fingerprint)


def _start_logging() -> None:
    levels = LogLevelFilterPredicate(LogLevel.warn)
    levels.setLogLevelForNamespace("dragons_server", LogLevel.info)
    observer = FilteringLogObserver(textFileLogObserver(sys.stderr), [levels])
    globalLogBeginner.beginLoggingTo([observer], redirectStandardIO=False)


def _stop_at_end_of_stdin() -> None:
    try:
        while os.read(sys.stdin.fileno(), 4096):
            pass
    finally:
        reactor.callFromThread(_stop)


def _stop() -> None:
    with suppress(ReactorNotRunning):
        reactor.stop()
