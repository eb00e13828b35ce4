"""Every game on the server, and what may be asked of one. A change is stored, then told."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, nullcontext

from msgspec.structs import replace
from twisted.logger import Logger

from dragons_server.accounts.rations import Caller
from dragons_server.hosting import entrance, passwords, postings, powers, quotas, routing
from dragons_server.hosting.game_lists import GameLists
from dragons_server.hosting.lobby import arranging, seating
from dragons_server.hosting.post import exchange
from dragons_server.hosting.postings import Listed
from dragons_server.hosting.services import Services
from dragons_server.hosting.standings import Standings
from dragons_server.hosting.stored import hindsight, host_log
from dragons_server.hosting.table import Guest, Table
from dragons_server.hosting.turns.play import TurnPlay
from dragons_server.store.database import StoreFault
from dragons_server.store.records import GameRecord
from shared.protocol import refusals
from shared.protocol import requests as asked
from shared.protocol.codes import NoticeCode, Pause
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import EVENING_SECONDS
from shared.protocol.messages import GameState, Notice, Ok

PastRequest = asked.AskFigures | asked.Replay
HallRequest = (
    asked.CreateGame
    | asked.DeleteGame
    | asked.UploadPlan
    | asked.Command
    | routing.TableRequest
    | exchange.PostRequest
    | PastRequest
)

_log = Logger()


class Hall:
    def __init__(self, services: Services, stored: Mapping[int, GameRecord]) -> None:
        """Reads the store directly, so it is made before anything is served."""
        self._services = services
        self._listeners: list[Callable[[], None]] = []
        results = services.store.results(services.time_of_day() - EVENING_SECONDS)
        self._standings = Standings(services.time_of_day, results)
        self._tables: dict[int, Table] = {}
        self._lists = GameLists(services.clock, self.tables, self._standings)
        for game_id, record in stored.items():
            self._set_up(game_id, _recovered(record))

    def enter(self, guest: Guest) -> None:
        self._lists.add(guest)

    def depart(self, guest: Guest) -> None:
        guest.gone = True
        self._lists.remove(guest)
        for table in list(self._tables.values()):
            table.drop(guest)

    async def answer(self, guest: Guest, request: HallRequest, caller: Caller) -> Ok:
        """Raises Refusal or StoreFault, and then nothing has changed."""
        if isinstance(request, asked.CreateGame):
            return Ok(id=request.id, game_id=await self._create(guest, request, caller), seat=0)
        table = self.table(request.game_id)
        if isinstance(request, asked.Command):
            routing.command(table, guest, request)
            return Ok(id=request.id)
        if isinstance(request, asked.UploadPlan):
            return await self._upload(table, guest, request)
        if isinstance(request, exchange.PostRequest):
            table.as_host(guest)
            return await exchange.answer(table, request)
        if isinstance(request, asked.Join | asked.Watch | asked.TakeOver | asked.ClaimSeat | asked.Start):
            quotas.check_entry(self._tables.values(), guest, table)
        if isinstance(request, asked.Join | asked.Watch | asked.TakeOver | PastRequest):
            await passwords.check(table, guest, request.password, caller)
        claiming = isinstance(request, asked.ClaimSeat)
        guess = caller.guessing(("codes", table.id)) if claiming else nullcontext()
        async with guess, self._locked(table.id):
            if isinstance(request, PastRequest):
                return await hindsight.answer(table, request)
            if isinstance(request, asked.DeleteGame) or _empties_lobby(table, guest, request):
                await self._delete(table, guest)
            else:
                await routing.serve(table, guest, request)
            return Ok(id=request.id, game_id=table.id, seat=table.record.seat_of(guest.account.id))

    def listing(self) -> list[Listed]:
        """Every game, oldest first."""
        return [postings.listed(table) for table in self._tables.values()]

    def tables(self) -> list[Table]:
        return list(self._tables.values())

    def table(self, game_id: int) -> Table:
        """Raises Refusal."""
        if game_id not in self._tables:
            raise Refusal(Code.NO_SUCH_GAME, f"There is no game {game_id} on this server.")
        return self._tables[game_id]

    def on_listing_changed(self, callback: Callable[[], None]) -> None:
        self._listeners.append(callback)

    async def pause(self, game_id: int) -> None:
        """For the operator. Raises Refusal or StoreFault."""
        async with self._locked(game_id) as table:
            await powers.pause(table, None)

    async def resume(self, game_id: int) -> None:
        """For the operator. Raises Refusal or StoreFault."""
        async with self._locked(game_id) as table:
            await powers.resume(table, None)

    async def host_log(self, game_id: int) -> list[str]:
        """For the operator. Raises Refusal or StoreFault."""
        return await host_log.read(self.table(game_id))

    async def adopt(self, game_id: int) -> None:
        """Serves a game that has just been put in the store."""
        stored = await self._services.disk.run(self._services.store.games)
        await _put_by(self._set_up(game_id, stored[game_id]))
        self._send_lists()

    async def close(self) -> None:
        """For a clean stop: every game that is under way comes back paused, with its countdown."""
        for table in list(self._tables.values()):
            try:
                await _put_by(table)
            except StoreFault as fault:
                _log.error("Game {game_id} was not marked as saved: {fault}", game_id=table.id, fault=fault)

    async def _create(self, guest: Guest, request: asked.CreateGame, caller: Caller) -> int:
        services = self._services
        record = seating.new_lobby(arranging.declaration(services, request.game), request, guest.account)
        arranging.check_levels(services, record.game, request.bots)
        quotas.check_creation(self._tables.values(), guest)
        async with caller.hashing() if request.password else nullcontext():
            password_hash = await passwords.hashed(services, request.password)
        record = replace(record, password_hash=password_hash, saved_at=services.time_of_day())
        game_id = await services.disk.run(services.store.add_game, record)
        _log.info("{name!r} opened game {game_id}", name=guest.account.name, game_id=game_id)
        self._set_up(game_id, record).add(guest)
        self._send_lists()
        return game_id

    async def _delete(self, table: Table, guest: Guest) -> None:
        table.as_host(guest)
        if not postings.host_is_alone(table):
            raise Refusal(Code.NOT_ALLOWED, refusals.NOT_ALONE)
        await self._services.disk.run(self._services.store.remove_game, table.id)
        _log.info("{name!r} deleted game {game_id}", name=guest.account.name, game_id=table.id)
        del self._tables[table.id]
        message = f"The host closed the game “{table.record.name}”."
        for other in table.close():
            if other is not guest:
                other.send(Notice(game_id=table.id, code=NoticeCode.GAME_CLOSED, message=message))
        self._send_lists()

    async def _upload(self, table: Table, guest: Guest, upload: asked.UploadPlan) -> Ok:
        seat = table.seat_of(guest)
        if upload.seat not in (None, seat):
            raise Refusal(Code.NOT_YOUR_SEAT, f"Your seat is {seat}, not {upload.seat}.")
        # An upload to an open game never waits for the lock, so it is judged by the moment that it came.
        play = table.play
        if play is None:
            async with self._locked(upload.game_id):
                play = await entrance.opened(table)
        if not isinstance(play, TurnPlay):
            raise Refusal(Code.NOT_ALLOWED, "This game takes no plans.")
        return await play.upload(table.seat_of(guest), upload)

    def _set_up(self, game_id: int, record: GameRecord) -> Table:
        self._tables[game_id] = Table(game_id, record, self._services, self._standings, self._send_lists)
        return self._tables[game_id]

    @asynccontextmanager
    async def _locked(self, game_id: int) -> AsyncIterator[Table]:
        async with self.table(game_id).lock:
            # Looked up again, as the lobby may have closed during the wait.
            yield self.table(game_id)

    def _send_lists(self) -> None:
        self._lists.changed()
        for listener in self._listeners:
            listener()


def _empties_lobby(table: Table, guest: Guest, request: routing.TableRequest) -> bool:
    players = {player.account_id for player in table.record.players().values()}
    leaves_lobby = isinstance(request, asked.Leave) and table.state is GameState.LOBBY
    return leaves_lobby and players == {guest.account.id}


def _recovered(record: GameRecord) -> GameRecord:
    """A live game comes back paused even from a crash, so that nobody who returns late is overrun."""
    if record.tick and record.state is GameState.RUNNING:
        return replace(record, pause=record.pause or Pause.SAVED)
    return record


async def _put_by(table: Table) -> None:
    async with table.lock:
        if table.record.state is GameState.RUNNING and not table.record.awaits_files:
            await table.save(replace(table.record, pause=table.record.pause or Pause.SAVED))
            table.changed()
            if table.play is not None:
                await table.play.store_progress()
