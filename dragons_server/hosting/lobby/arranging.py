"""What players, and above all the host, may ask of a lobby. Every caller holds the table's lock."""

from collections.abc import Iterable

from twisted.logger import Logger

from dragons_server.hosting import passwords, plays, stages
from dragons_server.hosting.lobby import seat_options, seating
from dragons_server.hosting.post import file_seats
from dragons_server.hosting.services import Services
from dragons_server.hosting.table import Guest, Table
from shared.dice import Dice
from shared.games.declaration import Declaration
from shared.protocol import refusals
from shared.protocol.codes import Happening, NoticeCode
from shared.protocol.errors import Code, Refusal, refusing_mistakes
from shared.protocol.messages import GameState, Notice
from shared.protocol.requests import DressSeat, SetOptions, SetSeat, SetSeatOptions

_log = Logger()


async def set_seat(table: Table, guest: Guest, request: SetSeat) -> None:
    table.as_host(guest)
    stages.check_in_lobby(table.record)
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
        table.as_host(guest)
    stages.check_in_lobby(table.record)
    await table.save(seating.dressed(table.record, declaration(table.services, table.record.game), request))
    table.changed()


async def set_ready(table: Table, guest: Guest, ready: bool) -> None:
    seat = table.seat_of(guest)
    stages.check_in_lobby(table.record)
    record = table.record
    for each in record.at_screen_with(seat):
        record = record.with_marks(each, ready=ready)
    await table.save(record)
    table.changed()


async def set_options(table: Table, guest: Guest, request: SetOptions) -> None:
    host, before = table.as_host(guest), table.record
    seats = len(before.seats) if request.seats is None else request.seats
    running = before.state is GameState.RUNNING
    if not (running and set(request.options) == {"turn_seconds"} and seats == len(before.seats)):
        stages.check_in_lobby(table.record)
    declared = declaration(table.services, before.game)
    await table.save(seating.with_options(before, declared, request.options, seats))
    table.changed()
    if running and table.record.options != before.options:
        table.tell(Happening.COUNTDOWN_CHANGED, host)


async def set_seat_options(table: Table, guest: Guest, request: SetSeatOptions) -> None:
    by, declared = table.seat_of(guest), declaration(table.services, table.record.game)
    stages.check_in_lobby(table.record)
    await table.save(seat_options.set_by(table.record, declared, by, request.seat, request.options))
    table.changed()


async def kick(table: Table, guest: Guest, seat: int) -> None:
    before, player = table.record, table.record.players().get(seat)
    is_own = seat in before.at_screen_with(table.seat_of(guest))
    is_companion = player is not None and player.companion > 0
    if not (is_own and is_companion):
        table.as_host(guest)
    stages.check_in_lobby(table.record)
    if (is_own and not is_companion) or seat not in before.human_seats():
        raise Refusal(Code.NOT_ALLOWED, refusals.NOBODY_TO_REMOVE)
    await table.save(seating.without_player(before, seat))
    if player and not is_companion:
        passwords.keep_out(table, player.account_id)
        message = f"The host removed you from the game “{before.name}”."
        table.dismiss(player.account_id, Notice(game_id=table.id, code=NoticeCode.KICKED, message=message))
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
    table.as_host(guest)
    stages.check_in_lobby(table.record)
    record = seating.ready_to_begin(table.record, declaration(table.services, table.record.game))
    # A script that starts its lobby over a new connection expects its view, though it never joined.
    table.add(guest)
    await plays.begin(table, record)
    _log.info("Game {game_id} has begun", game_id=table.id)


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
