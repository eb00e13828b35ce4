"""Runs the server on real parts, until it is stopped: reactor, threads, disk and TLS ports."""

import os
import secrets
import signal
import socket
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from twisted.internet import reactor as global_reactor
from twisted.internet.defer import Deferred
from twisted.internet.error import ReactorNotRunning
from twisted.internet.protocol import Factory
from twisted.internet.task import LoopingCall, deferLater
from twisted.logger import Logger
from twisted.protocols.tls import TLSMemoryBIOFactory, TLSMemoryBIOProtocol

from dragons_server.accounts.door import Door
from dragons_server.games.interface import AnyGame
from dragons_server.hosting.hall import Hall
from dragons_server.net.certificate import Identity, identity_in
from dragons_server.net.connection import Connection
from dragons_server.net.conversation import Server
from dragons_server.net.listening import EVERY_IPV4, EVERY_IPV6, listen, listen_as_bound
from dragons_server.operating.channel import Channel
from dragons_server.operating.desk import Desk
from dragons_server.process import tuning
from dragons_server.process.assembly import assembled
from dragons_server.process.log import logging_to, tell
from dragons_server.process.settings import Settings
from dragons_server.process.wakefulness import Wakefulness, is_played, load_ahead
from dragons_server.scheduling.executor import LoneThreads, Threads
from dragons_server.store import folder
from dragons_server.store.claim import claimed
from dragons_server.store.database import Database, StoreFault
from shared.mistake import Mistake
from shared.protocol.launch import LOG_FILE, LOOPBACK, Listening, Whereabouts
from shared.protocol.messages import GameState
from shared.version import VERSION

if TYPE_CHECKING:
    from dragons_server.net.announcing import Announcer

STOP_SECONDS = 20
"""How long a stop waits for games and clients. All that was acknowledged is on disk in any case."""
_WAKE_CHECK_SECONDS = 5
_LAST_WRITES_SECONDS = 0.05
"""TLS gathers small writes, such as the answer to the stop command, until the reactor's next turn."""

# Twisted declares its reactor as a module, so that none of its methods has a type.
reactor: Any = global_reactor
_log = Logger()


def run_server(
    settings: Settings, games: Mapping[str, AnyGame], data_dir: Path, solo_secret: str | None
) -> None:
    """Returns after a signal or the stop command, or for a solo server at stdin's end. Raises Mistake."""
    tuning.share_one_heap()
    folder.make_folder(data_dir)
    tuning.allow_enough_sockets()
    tuning.keep_fine_time()
    # Twisted's timers follow the time of day, which can jump. On Windows, monotonic moves in steps of 16 ms.
    reactor.seconds = time.perf_counter
    with ExitStack() as parts:
        parts.enter_context(claimed(data_dir))
        parts.enter_context(folder.whereabouts_cleared(data_dir))
        folder.check_not_emptied(data_dir)
        database = parts.enter_context(closing(Database(data_dir / folder.DATABASE_FILE)))
        parts.enter_context(logging_to(data_dir / LOG_FILE))

        def threads(name: str, count: int) -> Threads:
            return parts.enter_context(closing(Threads(reactor, name, count)))

        door = Door(password=settings.password, registration_open=settings.registration_open)
        try:
            identity = identity_in(data_dir / folder.CERTIFICATE_FILE, database.server_id())
            thinking = LoneThreads(reactor, "bot")
            logins, hall = assembled(database, reactor, threads, thinking, door, solo_secret, games)
        except StoreFault as fault:
            raise Mistake(f"cannot use {data_dir / folder.DATABASE_FILE}: {fault}") from None
        server = Server(
            id=identity.server_id, name=settings.name or socket.gethostname(), logins=logins, hall=hall
        )
        ports = _open_ports(server, identity, settings)
        bound = ports[0].getHost()
        listening = Listening(bound.host, bound.port, identity.fingerprint)
        if solo_secret is None:
            page_port = None
            if settings.guest_page:
                # Imported late, as twisted.web is of use to few servers.
                from dragons_server.guests.opening import open_page

                disk = threads("guests", 1)
                page_port = open_page(reactor, server, data_dir, settings.bind, bound.port, disk)
            _open_channel(Desk(server, database, _stop), identity, listening, door, data_dir, page_port)
            _stay_awake(server.hall, parts.enter_context(closing(Wakefulness())))
            if settings.discovery:
                # Imported late, as a solo server has no use for zeroconf.
                from dragons_server.net.announcing import Announcer

                address = EVERY_IPV6 if len(ports) > 1 else bound.host
                announcer = Announcer(server.id, server.name, address, bound.port)
                _announce_games(server.hall, parts.enter_context(closing(announcer)))
        else:
            threading.Thread(target=_stop_at_end_of, args=[_taken_stdin()], daemon=True).start()
        _run(server, ports, listening)


def _open_ports(server: Server, identity: Identity, settings: Settings) -> list[Any]:
    secured = TLSMemoryBIOFactory(identity, False, Factory.forProtocol(lambda: Connection(server, reactor)))
    # A connection gathers its own writes, so TLS need not hold each back behind a timer.
    secured.protocol = TLSMemoryBIOProtocol
    return listen_as_bound(reactor, secured, settings.bind, settings.port)


def _open_channel(
    desk: Desk, identity: Identity, bound: Listening, door: Door, data_dir: Path, page_port: int | None
) -> None:
    key = secrets.token_urlsafe()
    channels = Factory.forProtocol(lambda: Channel(key, desk.obey, reactor))
    port = listen(reactor, TLSMemoryBIOFactory(identity, False, channels), LOOPBACK, 0)
    whereabouts = Whereabouts(
        process_id=os.getpid(),
        address={EVERY_IPV4: LOOPBACK, EVERY_IPV6: "::1"}.get(bound.address, bound.address),
        port=bound.port,
        fingerprint=bound.fingerprint,
        owners_pass=door.owners_pass,
        channel_port=port.getHost().port,
        channel_key=key,
        page_port=page_port,
    )
    folder.leave_whereabouts(data_dir, whereabouts)


def _stay_awake(hall: Hall, wakefulness: Wakefulness) -> None:
    load_ahead()
    LoopingCall(lambda: wakefulness.keep_awake(is_played(hall.listing()))).start(_WAKE_CHECK_SECONDS)


def _announce_games(hall: Hall, announcer: "Announcer") -> None:
    def list_games() -> None:
        announcer.list_games(
            (game.record.name, game.record.game, game.state.value, len(game.record.open_seats()))
            for game in reversed(hall.listing())
            if game.state is not GameState.OVER
        )

    hall.on_listing_changed(list_games)
    list_games()


def _run(server: Server, ports: list[Any], listening: Listening) -> None:
    async def wind_down() -> None:
        _log.info("Stopping")
        for port in ports:
            port.stopListening()
        # Games first, so that the farewells do not count as players dropping.
        await server.hall.close()
        await server.roll.close()
        await deferLater(reactor, _LAST_WRITES_SECONDS)

    def begin() -> None:
        _log.info("Version {version} is listening on port {port}", version=VERSION, port=listening.port)
        tell(sys.stdout, str(listening))

    reactor.addSystemEventTrigger(
        "before", "shutdown", lambda: Deferred.fromCoroutine(wind_down()).addTimeout(STOP_SECONDS, reactor)
    )
    # A closed terminal is a clean stop too, unless nohup said otherwise.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: reactor.callFromThread(_stop))
    # Once the reactor runs, its signal handlers are in place: whoever reads this may stop the server.
    reactor.callWhenRunning(begin)
    tuning.favour_the_reactor()
    reactor.run()
    _log.info("Stopped")


def _taken_stdin() -> int:
    """On Windows, a library that looks at stdin as it loads, as numpy may, waits for any read of it."""
    taken = os.dup(sys.stdin.fileno())
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return taken


def _stop_at_end_of(pipe: int) -> None:
    try:
        while os.read(pipe, 4096):
            pass
    finally:
        reactor.callFromThread(_stop)


def _stop() -> None:
    with suppress(ReactorNotRunning):
        reactor.stop()
