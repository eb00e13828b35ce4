"""Play by file in a begun game: turn files go out, and orders files come in.

The host and the operator come the same way. Each function takes the table's lock itself, and lets a turn that
has fallen due run before it answers.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from dragons_server.hosting import entrance, postings, stages
from dragons_server.hosting.lobby import seat_options
from dragons_server.hosting.table import Table
from dragons_server.hosting.turns.play import TurnPlay
from dragons_server.hosting.turns.views import joiners_log
from shared.protocol import refusals, turn_files
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import PROTOCOL
from shared.protocol.messages import Lobby, Ok, Receipt
from shared.protocol.requests import ExportTurn, ImportOrders, RunTurn, UploadPlan
from shared.protocol.turn_files import TURN, Orders, TurnFile

PostRequest = ExportTurn | ImportOrders | RunTurn


async def answer(table: Table, request: PostRequest) -> Ok:
    """Raises Refusal or StoreFault."""
    if isinstance(request, ExportTurn):
        name, file = await turn_file(table, request.seat)
        return Ok(id=request.id, file_name=name, file=file)
    if isinstance(request, ImportOrders):
        return Ok(id=request.id, receipt=await take_orders(table, request.file))
    await run_turn(table, request.turn)
    return Ok(id=request.id)


async def turn_file(table: Table, seat: int) -> tuple[str, bytes]:
    """Its name and its contents."""
    async with _opened(table) as play:
        record, services = table.record, table.services
        if seat not in record.file_seats():
            raise Refusal(Code.NOT_ALLOWED, f"Seat {seat} is not played by file.")
        log = await joiners_log(table, seat)
        contents = TurnFile(
            protocol=PROTOCOL,
            mark=record.mark,
            key=record.file_seats()[seat].key,
            lobby=_lobby(table, play, seat),
            view=play.view(seat, log),
        )
    name = turn_files.file_name(TURN, record.name, record.seats[seat].name, seat, record.turn)
    return name, await services.uploads.run(turn_files.written_turn, contents)


async def take_orders(table: Table, file: bytes) -> Receipt:
    _check_by_file(table)
    services = table.services
    orders, signed = await services.uploads.run(turn_files.orders_in, file)
    if orders.mark != table.record.mark:
        raise Refusal(Code.WRONG_GAME, turn_files.WRONG_GAME)
    player = table.record.file_seats().get(orders.seat)
    if player is None:
        raise Refusal(Code.NOT_YOUR_SEAT, turn_files.WRONG_SEAT)
    if not signed.is_by(player.key):
        raise Refusal(Code.BAD_SIGNATURE, turn_files.WRONG_SIGNATURE)
    async with _opened(table) as play:
        receipt = await _stored(table, play, orders)
    await _let_the_turn_run(table)
    return receipt


async def run_turn(table: Table, turn: int) -> None:
    """Ends ``turn`` without those who are not ready. Naming it keeps a second click from ending the next."""
    async with _opened(table) as play:
        stages.check_under_way(table.record)
        if turn != play.turn:
            code = Code.TURN_OVER if turn < play.turn else Code.WRONG_TURN
            raise Refusal(code, refusals.OTHER_TURN.format(play.turn, turn))
        if table.pause:
            raise Refusal(Code.WRONG_STATE, refusals.RESUME_FIRST.format(table.record.name))
        play.hurry()
    await _let_the_turn_run(table)


async def awaited(table: Table) -> list[int]:
    """The seats, by file or online, without which the turn does not run."""
    async with _opened(table) as play:
        record = table.record
        seats = [] if play.outcome else sorted([*record.players(), *record.file_seats()])
        return [seat for seat in seats if not (record.seats[seat].out or play.is_ready(seat))]


async def _stored(table: Table, play: TurnPlay, orders: Orders) -> Receipt:
    if orders.turn > play.turn:
        raise Refusal(Code.WRONG_TURN, turn_files.FUTURE_TURN)
    services = table.services
    before = (await services.disk.run(services.store.plans, table.id, orders.turn)).get(orders.seat)
    if before and before.revision == orders.revision:
        return Receipt(seat=orders.seat, turn=orders.turn, repeated=True)
    if orders.turn == play.turn and before and before.revision > orders.revision:
        raise Refusal(Code.OLD_REVISION, turn_files.OUTDATED)
    upload = UploadPlan(
        game_id=table.id, turn=orders.turn, plan=orders.plan, revision=orders.revision, ready=True
    )
    try:
        stored = await play.upload(orders.seat, upload)
    except Refusal as refusal:
        if refusal.code in (Code.TURN_OVER, Code.WRONG_TURN):
            raise Refusal(Code.TURN_OVER, turn_files.PAST_TURN) from None
        raise
    # Only how many: what they were is the seat's secret.
    return Receipt(seat=orders.seat, turn=orders.turn, dropped=len(stored.dropped or ()))


def _lobby(table: Table, play: TurnPlay, seat: int) -> Lobby:
    """Without what would be stale on arrival, or is about the server and not the game."""
    lobby, record = postings.lobby(table), table.record
    return replace(
        lobby,
        state=record.state,
        pause=None,
        your_seat=seat,
        seats=[replace(each, connected=each.bot is None, ready=each.bot is not None) for each in lobby.seats],
        outcome=play.outcome,
        spectators=[],
        standings=[],
        seat_options=seat_options.shown(record, seat),
    )


def _check_by_file(table: Table) -> None:
    if not table.record.file_seats():
        raise Refusal(Code.NOT_ALLOWED, f"The game “{table.record.name}” has no seat that is played by file.")


@asynccontextmanager
async def _opened(table: Table) -> AsyncIterator[TurnPlay]:
    _check_by_file(table)
    if table.play is None:
        async with table.lock:
            # The server may have stopped between the last orders and their turn.
            (await entrance.opened(table)).follow_table()
    async with table.lock:
        play = await entrance.opened(table)
        assert isinstance(play, TurnPlay)
        yield play


async def _let_the_turn_run(table: Table) -> None:
    """A turn that is due has asked for the lock already."""
    async with table.lock:
        pass
