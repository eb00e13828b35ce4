"""Players of a real server: the client's own link, heartbeat included, on asyncio and with no window."""

import asyncio
import gc
import socket
import ssl
import struct
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from argon2 import PasswordHasher

from dragons_client.net.link import Link
from dragons_client.net.transport import Cause, Failure
from dragons_server.bots.registry import new_bot
from dragons_server.store.accounts import AccountStore
from dragons_server.store.database import Database
from dragons_server.store.folder import DATABASE_FILE
from shared.dice import Dice
from shared.games.talisman.events import Event
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View
from shared.protocol.messages import GameState, LastCall, Lobby, Notice, Ok, TurnView
from shared.protocol.requests import CreateGame, Join, Leave, Register, Start, UploadPlan
from tests.end_to_end.server_process import ADDRESS, ServerProcess
from tests.end_to_end.wire_client import PASSWORD, PATIENCE

DISK = Path("/var/tmp")
"""Unlike /tmp, it is never kept in memory."""
_VIEWS, _PLANS, _EVENTS = (msgspec.json.Decoder(kind) for kind in (View, Plan, list[Event]))
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_TLS.check_hostname, _TLS.verify_mode = False, ssl.CERT_NONE
_BYTES_ACKED_AND_RECEIVED = struct.Struct("120xQQ")
"""In Linux's ``tcp_info``."""


@contextmanager
def real_server(accounts=()):
    """``accounts`` are made beforehand with a cheap hash, as hundreds of real ones would take minutes."""
    with tempfile.TemporaryDirectory(dir=DISK) as folder:
        with closing(Database(Path(folder, DATABASE_FILE))) as database:
            for name in accounts:
                AccountStore(database).add_account(name, PasswordHasher(1, 8, 1).hash(PASSWORD))
        with ServerProcess(Path(folder)) as server, _no_full_collections():
            yield server
            assert "Traceback" not in server.log(), server.log()


@contextmanager
def _no_full_collections():
    """A sweep of every player's objects at once would be taken for the server's delay."""
    usual = gc.get_threshold()
    gc.set_threshold(*usual[:2], 10**9)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class Connection(asyncio.Protocol):
    """The link's listener and clock."""

    now = staticmethod(time.perf_counter)

    def __init__(self):
        self._news, self._is_welcome, self._failure = asyncio.Event(), False, None

    @classmethod
    async def entered(cls, port, name, way_in=Register, source=ADDRESS):
        _, connection = await asyncio.get_running_loop().create_connection(
            cls, ADDRESS, port, ssl=_TLS, local_addr=(source, 0)
        )
        await connection.until(lambda: connection._is_welcome)
        await connection.ask(way_in(name=name, password=PASSWORD))
        return connection

    async def until(self, condition):
        async with asyncio.timeout(2 * PATIENCE):
            while not condition():
                if self._failure:
                    raise ConnectionError(self._failure)
                self._news.clear()
                await self._news.wait()

    async def ask(self, request):
        answers = []
        self.link.ask(request, lambda answer: (answers.append(answer), self._news.set()))
        await self.until(lambda: answers)
        assert isinstance(answers[0], Ok), answers[0]
        return answers[0]

    def traffic(self):
        """The bytes sent and received so far, as the kernel counts them: with TLS, but no TCP headers."""
        layout, end = _BYTES_ACKED_AND_RECEIVED, self._transport.get_extra_info("socket")
        return layout.unpack(end.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, layout.size))

    def call_later(self, seconds, action):
        return asyncio.get_running_loop().call_later(seconds, action).cancel

    def connection_made(self, transport):
        self._transport, self.link = transport, Link(transport, self, self)

    def data_received(self, data):
        self.link.received(data)

    def connection_lost(self, error):
        self.link.broken(Failure(Cause.CLOSED, str(error)))

    def welcomed(self, _):
        self._is_welcome = True
        self._news.set()

    def heard(self, news):
        if isinstance(news, Notice):
            self._failure = news
        self._news.set()

    def failed(self, failure):
        self._failure = failure
        self._news.set()


class Wizard(Connection):
    """Plays Talisman as a ``normal`` bot would. It holds a month once it has decoded all of it."""

    def __init__(self):
        super().__init__()
        self.sit_down(None, 0)

    def sit_down(self, game_id, seat):
        self.game_id, self.month, self.called, self.is_over = game_id, 0, 0, False
        self._bot = new_bot("talisman", "normal", Dice.seeded(1, "bot", seat))

    def heard(self, news):
        if isinstance(news, TurnView) and news.game_id == self.game_id:
            self.view = _VIEWS.decode(news.view)
            self.plan, self.events = _PLANS.decode(news.plan), _EVENTS.decode(news.log[-1].events)
            self.month, self.held_at, self.seconds_left = news.turn, self.now(), news.seconds_left
        elif isinstance(news, LastCall):
            self.called = news.turn
        elif isinstance(news, Lobby) and news.game_id == self.game_id:
            self.is_over = news.state is GameState.OVER
        super().heard(news)

    def think(self):
        self.plan = self._bot.plan(self.view)

    async def upload(self, **marks):
        plan = msgspec.Raw(msgspec.json.encode(self.plan))
        await self.ask(UploadPlan(game_id=self.game_id, turn=self.month, plan=plan, **marks))


class Party:
    """Wizards in one game of Talisman. The server's ``normal`` bots have the other seats."""

    def __init__(self, wizards):
        self.wizards, self.host = wizards, wizards[0]

    @classmethod
    async def gathered(cls, port, count):
        return cls([await Wizard.entered(port, f"Wizard {seat}") for seat in range(count)])

    @property
    def playing(self):
        return [wizard for wizard in self.wizards if not wizard.view.is_out]

    async def begin(self, seats, side, **options):
        await self.meet(seats, side, **options)
        await self.start()

    async def meet(self, seats, side, **options):
        options = {"width": side, "height": side, "turn_seconds": 600} | options
        bots = ["normal"] * (seats - len(self.wizards))
        made = await self.host.ask(
            CreateGame(game="talisman", name="Bench", seats=seats, bots=bots, options=options)
        )
        for seat, wizard in enumerate(self.wizards):
            wizard.sit_down(made.game_id, seat)
            if seat:
                await wizard.ask(Join(game_id=made.game_id))

    async def start(self):
        await self.host.ask(Start(game_id=self.host.game_id))
        await self.holding(1)

    async def holding(self, month):
        """Gives the moment at which the last of them held it."""
        for wizard in self.wizards:
            await wizard.until(lambda wizard=wizard: wizard.month >= month)
        return max(wizard.held_at for wizard in self.wizards)

    async def play_month(self, pause=0, *, thinking=True, uploaded=False):
        """Gives the freeze in ms. The last Ready follows ``pause`` seconds of quiet.

        Its plan is new to the server, unless it was ``uploaded`` before them.
        """
        month, playing = self.host.month, self.playing
        for wizard in playing if thinking else ():
            wizard.think()
        await asyncio.gather(*(wizard.upload(ready=True) for wizard in playing[:-1]))
        if uploaded and playing:
            await playing[-1].upload()
        await asyncio.sleep(pause)
        began = time.perf_counter()
        if playing:
            await playing[-1].upload(ready=True)
        return 1000 * (await self.holding(month + 1) - began)

    async def leave(self):
        for wizard in self.wizards:
            await wizard.ask(Leave(game_id=wizard.game_id))

    def hang_up(self):
        for wizard in self.wizards:
            wizard.link.close()
