"""What players, and above all the host, may do to a table. None of it shows anyone another seat's view.

Every caller holds the table's lock.
"""

from collections.abc import Iterable

from msgspec.structs import replace
from twisted.logger import Logger

from dragons_server.hosting import clocks, entrance, file_seats, passwords, seat_options, seating, succession
from dragons_server.hosting.services import Services
from dragons_server.hosting.table import Guest, Table
from shared.dice import Dice
from shared.games.declaration import Declaration
from shared.names import name_key
from shared.protocol.errors import Code, Refusal, refusing_mistakes
from shared.protocol.messages import KICKED, GameState, Happening, Notice, Pause
from shared.protocol.requests import DressSeat, GiveSeat, SetOptions, SetSeat, SetSeatOptions

_log = Logger()


async def set_seat(table: Table, guest: Guest, request: SetSeat) -> None:
    as_host(table, guest)
    _check_lobby(table)
    check_levels(table.services, table.record.game, [] if request.bot is None else [request.bot])
    record = seating.with_bot(table.record, request.seat, request.bot)
    if request.by_file is not None:
        if request.bot is not None:
            raise Refusal(Code.BAD_SETUP, "A seat is played by a bot or by file, and not by both.")
        declared = declaration(table.services, record.game)
        record = file_seats.seated(record, declared, request.seat, request.by_file)
        record = seating.with_options(record, declared, {}, len(record.seats))
    await table.save(record)
    table.changed()


async def dress_seat(table: Table, guest: Guest, request: DressSeat) -> None:
    if request.seat not in table.record.at_screen_with(table.seat_of(guest)):
        as_host(table, guest)
    _check_lobby(table)
    await table.save(seating.dressed(table.record, declaration(table.services, table.record.game), request))
    table.changed()


async def set_ready(table: Table, guest: Guest, ready: bool) -> None:
    seat = table.seat_of(guest)
    _check_lobby(table)
    record = table.record
    for each in record.at_screen_with(seat):
        record = record.with_marks(each, ready=ready)
    await table.save(record)
    table.changed()


async def set_options(table: Table, guest: Guest, request: SetOptions) -> None:
    host, before = as_host(table, guest), table.record
    seats = len(before.seats) if request.seats is None else request.seats
    running = before.state is GameState.RUNNING
    if not (running and set(request.options) == {"turn_seconds"} and seats == len(before.seats)):
        _check_lobby(table)
    declared = declaration(table.services, before.game)
    await table.save(seating.with_options(before, declared, request.options, seats))
    table.changed()
    if running and table.record.options != before.options:
        table.tell(Happening.COUNTDOWN_CHANGED, host)


async def set_seat_options(table: Table, guest: Guest, request: SetSeatOptions) -> None:
    by, declared = table.seat_of(guest), declaration(table.services, table.record.game)
    _check_lobby(table)
    await table.save(seat_options.set_by(table.record, declared, by, request.seat, request.options))
    table.changed()


async def kick(table: Table, guest: Guest, seat: int) -> None:
    before, player = table.record, table.record.players().get(seat)
    is_own = seat in before.at_screen_with(table.seat_of(guest))
    is_companion = player is not None and player.companion > 0
    if not (is_own and is_companion):
        as_host(table, guest)
    _check_lobby(table)
    if (is_own and not is_companion) or seat not in before.human_seats():
        raise Refusal(Code.NOT_ALLOWED, f"Seat {seat} is not held by another player.")
    await table.save(seating.without_player(before, seat))
    if player and not is_companion:
        passwords.keep_out(table, player.account_id)
        message = f"The host removed you from the game “{before.name}”."
        table.dismiss(player.account_id, Notice(game_id=table.id, code=KICKED, message=message))
    else:
        table.changed()
    if not is_own:
        table.tell(Happening.KICKED, seat, before.seats[seat].name)


async def start(table: Table, guest: Guest) -> None:
    table.seat_of(guest)
    if table.play is not None and table.play.failed:
        table.play.forget_failure()
        table.changed()
        return
    as_host(table, guest)
    _check_lobby(table)
    record = seating.ready_to_begin(table.record, declaration(table.services, table.record.game))
    # A script that starts its lobby over a new connection expects its view, though it never joined.
    table.add(guest)
    await clocks.begin(table, record)
    _log.info("Game {game_id} has begun", game_id=table.id)


async def pause(table: Table, by: int | None) -> None:
    """``by`` is the host's seat, or None for the operator."""
    _check_under_way(table)
    if table.record.pause is not Pause.HOST:
        await table.save(replace(table.record, pause=Pause.HOST))
        table.changed()
        table.tell(Happening.PAUSED, by)


async def resume(table: Table, by: int | None) -> None:
    """Ends every pause but that of an empty table. The game goes on without those who are away."""
    _check_under_way(table)
    was_paused = table.pause is not None
    await table.save(replace(table.record, pause=None))
    if was_paused and table.attendance.seats_here(table.record):
        table.attendance.excuse_the_absent(table.record)
    if table.play is not None:
        table.play.forget_failure()
    table.changed()
    if was_paused and table.pause is None:
        table.tell(Happening.RESUMED, by)


async def give_seat(table: Table, guest: Guest, request: GiveSeat) -> None:
    host = as_host(table, guest)
    _check_under_way(table)
    spectators = {name_key(each.account.name): each for seat, each in table.guests() if seat is None}
    heir = spectators.get(name_key(request.name))
    if heir is None:
        raise Refusal(Code.NOT_ALLOWED, f"“{request.name:.60}” is not a spectator of this game.")
    here = table.attendance.seats_here(table.record)
    was_paused = table.pause is not None
    await entrance.admit(table, heir, succession.given(table.record, request.seat, heir.account, here))
    table.tell(Happening.REPLACED, request.seat)
    if was_paused and table.pause is None:
        table.tell(Happening.RESUMED, host)


def as_host(table: Table, guest: Guest) -> int:
    """The guest's seat, if it is the host's."""
    if table.seat_of(guest) != table.record.host:
        raise Refusal(Code.NOT_HOST, "Only the game's host can do that.")
    return table.record.host


def declaration(services: Services, game: str) -> Declaration:
    games = services.games
    if game not in games:
        raise Refusal(Code.BAD_SETUP, f"There is no game {game!r}; the games are {', '.join(games)}.")
    return games[game].declaration


def check_levels(services: Services, game: str, levels: Iterable[str]) -> None:
    offered = declaration(services, game).bot_levels
    for level in levels:
        if level.partition(":")[0] not in offered:
            raise Refusal(Code.BAD_SETUP, f"There is no bot level {level!r}; they are {', '.join(offered)}.")
        with refusing_mistakes(Code.BAD_SETUP):
            services.bots.new(game, level, Dice.seeded(level))


def _check_lobby(table: Table) -> None:
    if table.record.state is not GameState.LOBBY:
        raise Refusal(Code.WRONG_STATE, f"The game “{table.record.name}” has already begun.")


def _check_under_way(table: Table) -> None:
    if table.record.state is not GameState.RUNNING:
        cause = "is over" if table.record.state is GameState.OVER else "has not begun"
        raise Refusal(Code.WRONG_STATE, f"The game “{table.record.name}” {cause}.")
