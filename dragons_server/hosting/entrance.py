"""The ways to a table and away from it. Every caller holds the table's lock."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace
from twisted.logger import Logger

from dragons_server.games.interface import AnyGame
from dragons_server.hosting import chat, passwords, plays, stages, succession
from dragons_server.hosting.announcements import announcement
from dragons_server.hosting.attendance import is_slow
from dragons_server.hosting.lobby import seating
from dragons_server.hosting.stored import mending
from dragons_server.hosting.table import Guest, Play, Table
from dragons_server.store.database import StoreFault
from dragons_server.store.records import GameRecord
from dragons_server.store.seals import Damage
from shared.protocol import refusals
from shared.protocol.codes import Happening, Pause
from shared.protocol.errors import Code, Refusal
from shared.protocol.messages import GameState, Handback

_log = Logger()


async def join(table: Table, guest: Guest) -> None:
    account = guest.account
    seat = table.record.seat_of(account.id)
    if seat is None:
        await _join_anew(table, guest)
        return
    was_here = table.attendance.is_here(account.id)
    await _enter(table, guest, lambda record: succession.returned(record, seat, account))
    if not was_here and table.record.state is not GameState.OVER:
        table.tell(Happening.RETURNED, seat)


async def _join_anew(table: Table, guest: Guest) -> None:
    game = table.services.games.get(table.record.game)
    if game is None:
        raise Refusal(Code.SERVER_FAULT, refusals.SAVED_BY_NEWER.format(table.record.name))
    await _enter(table, guest, lambda record: seating.with_player(record, game.declaration, guest.account))
    seat = table.record.seat_of(guest.account.id)
    if seat is not None and table.record.state is not GameState.LOBBY:
        table.tell(Happening.JOINED, seat)


async def watch(table: Table, guest: Guest) -> None:
    if table.record.seat_of(guest.account.id) is not None:
        raise Refusal(Code.NOT_ALLOWED, refusals.SEATED_SPECTATOR)
    await _enter(table, guest, lambda record: record)


async def claim(table: Table, guest: Guest, code: str) -> None:
    await _enter(table, guest, lambda record: succession.claimed(record, guest.account, code))
    table.tell(Happening.RETURNED, table.seat_of(guest))


async def take_over(table: Table, guest: Guest, seat: int) -> None:
    await _enter(table, guest, lambda record: succession.taken_over(record, guest.account, seat))
    table.tell(Happening.TOOK_OVER, seat)


async def leave(table: Table, guest: Guest) -> None:
    before = table.record
    seat = None if guest.account in table.spectators() else table.seat_of(guest)
    if seat is not None:
        if before.state is GameState.LOBBY:
            await table.save(
                seating.without_player(before, before.owner_of(seat), table.attendance.seats_here(before))
            )
        else:
            await table.save(_left(table, seat))
    host = table.record.host
    table.dismiss(guest.account.id)
    if seat is not None and before.state not in (GameState.LOBBY, GameState.OVER):
        table.tell(Happening.LEFT, seat)
    if host != before.host:
        table.tell(Happening.NEW_HOST, host)


async def _enter(table: Table, guest: Guest, seated: Callable[[GameRecord], GameRecord]) -> None:
    record = seated(table.record)
    if table.play is None and record.state is not GameState.LOBBY:
        # Opening mends a damaged game, which changes its record.
        await opened(table)
        record = seated(table.record)
    await admit(table, guest, record)


async def admit(table: Table, guest: Guest, record: GameRecord) -> None:
    """Stores ``record``, and shows the guest the table from the place that it gives them."""
    passwords.check_not_kicked(table, guest)
    play = None if record.state is GameState.LOBBY else await opened(table)
    talk = await chat.recent(table, guest, record)
    before, seat = table.record, record.seat_of(guest.account.id)
    await table.save(record)
    if play is None:
        table.add(guest)
    else:
        await play.admit(guest)
    if seat is not None and seat >= len(before.seats):
        # A new seat has no past to be told of.
        seat = None
    since = None if seat is None else before.seats[seat].caretaker_since
    if play is not None and since is not None and since < play.turn:
        guest.send(Handback(game_id=table.id, first_turn=since, last_turn=play.turn - 1))
    if talk.lines:
        guest.send(talk)
    if seat is not None and (damage := table.record.seats[seat].damage):
        guest.send(announcement(table.id, damage, seat, guest.account.name))
        with suppress(StoreFault):
            await table.save(table.record.with_seat(seat, damage=None))


async def opened(table: Table) -> Play:
    """The begun game, read from the store if need be."""
    if table.play is not None:
        return table.play
    record = table.record
    stages.check_begun(record)
    game, services = readable_game(table), table.services
    try:
        table.record = await services.disk.run(mending.mended, services, game, table.id, record)
        if table.record != record:
            table.changed()
        play = table.play = await plays.reopened(table)
    except StoreFault:
        raise
    except Damage:
        raise Refusal(Code.SERVER_FAULT, refusals.SAVE_DAMAGED.format(record.name)) from None
    except Exception as error:
        _log.failure("Game {game_id} cannot be read", game_id=table.id)
        raise Refusal(Code.SERVER_FAULT, refusals.SAVE_UNREADABLE.format(record.name)) from error
    return play


def readable_game(table: Table) -> AnyGame:
    """Raises Refusal unless this server can read the begun game's stored turns."""
    record = table.record
    game = table.services.games.get(record.game)
    if game is None or record.state_version != game.state_version:
        older = game and record.state_version < game.state_version
        cause = refusals.SAVED_BY_OLDER if older else refusals.SAVED_BY_NEWER
        raise Refusal(Code.SERVER_FAULT, cause.format(record.name))
    return game


def _left(table: Table, seat: int) -> GameRecord:
    """The game is put by when its last player goes, or the last one who is not defeated."""
    record, going = table.record, table.record.at_screen_with(seat)
    for each in going:
        record = record.with_marks(each, left=True)
    staying = [each for each in table.attendance.seats_here(record) if each not in going]
    if not all(record.seats[each].out for each in going):
        staying = [each for each in staying if not record.seats[each].out]
    if staying or record.state is GameState.OVER or is_slow(record.options) or record.awaits_files:
        return record
    return replace(record, pause=record.pause or Pause.SAVED)
