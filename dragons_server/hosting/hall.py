"""Every game on the server, and what a logged-in player may ask of one. A change is stored, then told."""

from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager
from typing import assert_never

from twisted.logger import Logger

from dragons_server.hosting import seating
from dragons_server.hosting.services import Services
from dragons_server.hosting.table import Guest, Play, Table
from dragons_server.hosting.turn_play import TurnPlay
from dragons_server.store.records import GameRecord
from shared.dice import Dice
from shared.games.declaration import Declaration
from shared.protocol.errors import Code, Refusal, refusing_mistakes
from shared.protocol.messages import GameList, GameState, Ok, Pause
from shared.protocol.requests import CreateGame, Join, Leave, SetOptions, SetSeat, Start, TakeOver, UploadPlan

TableRequest = Join | Leave | SetSeat | SetOptions | Start | TakeOver

_log = Logger()


class Hall:
    def __init__(self, services: Services, stored: Mapping[int, GameRecord]) -> None:
        self._services = services
        self._guests: list[Guest] = []
        self._tables = {
            game_id: Table(game_id, record, services, self._send_lists) for game_id, record in stored.items()
        }

    def enter(self, guest: Guest) -> None:
        self._guests.append(guest)
        self._send_list(guest)

    def depart(self, guest: Guest) -> None:
        self._guests.remove(guest)
        for table in list(self._tables.values()):
            table.drop(guest)

    async def answer(self, guest: Guest, request: CreateGame | UploadPlan | TableRequest) -> Ok:
        """Raises Refusal or StoreFault, and then nothing has changed."""
        if isinstance(request, CreateGame):
            return Ok(id=request.id, game_id=await self._create(guest, request), seat=0)
        if isinstance(request, UploadPlan):
            return await self._upload(guest, request)
        async with self._locked(request.game_id) as table:
            match request:
                case Join():
                    await self._join(table, guest)
                case Leave():
                    await self._leave(table, guest)
                case SetSeat():
                    await self._set_seat(table, guest, request)
                case SetOptions():
                    await self._set_options(table, guest, request)
                case Start():
                    await self._start(table, guest)
                case TakeOver():
                    await self._take_over(table, guest, request.seat)
                case _:
                    assert_never(request)
            return Ok(id=request.id, game_id=table.id, seat=table.record.seat_of(guest.account.id))

    async def _create(self, guest: Guest, request: CreateGame) -> int:
        record = seating.new_lobby(self._declaration(request.game), request, guest.account)
        self._check_levels(record.game, request.bots)
        game_id = await self._services.disk.run(self._services.store.add_game, record)
        table = self._tables[game_id] = Table(game_id, record, self._services, self._send_lists)
        _log.info("{name!r} opened game {game_id}", name=guest.account.name, game_id=game_id)
        table.add(guest)
        self._send_lists()
        return game_id

    async def _join(self, table: Table, guest: Guest) -> None:
        record = seating.with_player(table.record, guest.account)
        play = None if record.state is GameState.LOBBY else await self._play(table)
        await table.save(record)
        if play is None:
            table.add(guest)
        else:
            await play.admit(guest, table.seat_of(guest))

    async def _leave(self, table: Table, guest: Guest) -> None:
        seat = table.seat_of(guest)
        if table.state is not GameState.LOBBY:
            table.dismiss(guest.account)
        elif len(table.record.players()) > 1:
            await table.save(seating.without_player(table.record, seat))
            table.dismiss(guest.account)
        else:
            await self._services.disk.run(self._services.store.remove_game, table.id)
            del self._tables[table.id]
            self._send_lists()

    async def _set_seat(self, table: Table, guest: Guest, request: SetSeat) -> None:
        _check_host_in_lobby(table, guest)
        self._check_levels(table.record.game, [] if request.bot is None else [request.bot])
        await table.save(seating.with_bot(table.record, request.seat, request.bot))
        table.announce()

    async def _set_options(self, table: Table, guest: Guest, request: SetOptions) -> None:
        _check_host_in_lobby(table, guest)
        record = table.record
        seats = len(record.seats) if request.seats is None else request.seats
        await table.save(seating.with_options(record, self._declaration(record.game), request.options, seats))
        table.announce()

    async def _start(self, table: Table, guest: Guest) -> None:
        table.seat_of(guest)
        if table.play is not None and table.play.pause is Pause.ERROR:
            table.play.retry()
            return
        _check_host_in_lobby(table, guest)
        # A script that starts its lobby over a new connection expects its view, though it never joined.
        table.add(guest)
        await TurnPlay.begin(table, self._services, seating.filled_with_bots(table.record))
        _log.info("Game {game_id} has begun", game_id=table.id)

    async def _take_over(self, table: Table, guest: Guest, seat: int) -> None:
        old_seat = table.seat_of(guest)
        if table.record.state is not GameState.RUNNING:
            raise Refusal(Code.WRONG_STATE, "A seat can be taken over only while the game is under way.")
        play = await self._play(table)
        await table.save(seating.taken_over(table.record, old_seat, seat, play.out))
        play.player_came_in()
        await play.admit(guest, seat)

    async def _upload(self, guest: Guest, upload: UploadPlan) -> Ok:
        table = self._table(upload.game_id)
        seat = table.seat_of(guest)
        if upload.seat not in (None, seat):
            raise Refusal(Code.NOT_YOUR_SEAT, f"Your seat is {seat}, not {upload.seat}.")
        # An upload to an open game never waits for the lock, so it is judged by the moment that it came.
        play = table.play
        if play is None:
            async with self._locked(upload.game_id):
                play = await self._play(table)
        if not isinstance(play, TurnPlay):
            raise Refusal(Code.NOT_ALLOWED, "This game takes no plans.")
        return await play.upload(table.seat_of(guest), upload)

    async def _play(self, table: Table) -> Play:
        """The begun game, read from the store if need be. The caller holds the table's lock."""
        if table.play is not None:
            return table.play
        record = table.record
        if record.state is GameState.LOBBY:
            raise Refusal(Code.WRONG_STATE, f"The game “{record.name}” has not begun.")
        game = self._services.games.get(record.game)
        if game is None or record.state_version != game.state_version:
            age = "an older" if game and record.state_version < game.state_version else "a newer"
            raise Refusal(
                Code.SERVER_FAULT,
                f"The game “{record.name}” was saved by {age} version of the server, which this one cannot "
                "read. It has been left as it is.",
            )
        try:
            play = table.play = await TurnPlay.reopened(table, self._services)
        except Exception as error:
            _log.failure("Game {game_id} cannot be read", game_id=table.id)
            message = f"The saved game “{record.name}” cannot be read; see the server's log."
            raise Refusal(Code.SERVER_FAULT, message) from error
        return play

    def _table(self, game_id: int) -> Table:
        if game_id not in self._tables:
            raise Refusal(Code.NO_SUCH_GAME, f"There is no game {game_id} on this server.")
        return self._tables[game_id]

    @asynccontextmanager
    async def _locked(self, game_id: int) -> AsyncIterator[Table]:
        async with self._table(game_id).lock:
            # Looked up again, as the lobby may have closed during the wait.
            yield self._table(game_id)

    def _declaration(self, game: str) -> Declaration:
        games = self._services.games
        if game not in games:
            raise Refusal(Code.BAD_SETUP, f"There is no game {game!r}; the games are {', '.join(games)}.")
        return games[game].declaration

    def _check_levels(self, game: str, levels: Iterable[str]) -> None:
        with refusing_mistakes(Code.BAD_SETUP):
            for level in levels:
                self._services.bots.new(game, level, Dice.seeded(level))

    def _send_lists(self) -> None:
        for guest in self._guests:
            self._send_list(guest)

    def _send_list(self, guest: Guest) -> None:
        guest.send(GameList(games=[table.info(guest.account) for table in reversed(self._tables.values())]))


def _check_host_in_lobby(table: Table, guest: Guest) -> None:
    if table.seat_of(guest) != table.record.host:
        raise Refusal(Code.NOT_HOST, "Only the game's host can do that.")
    if table.state is not GameState.LOBBY:
        raise Refusal(Code.WRONG_STATE, f"The game “{table.record.name}” has already begun.")
