"""A finished game's figures and past turns. They are read from the store, and nothing is resolved again.

A turn has no figures for a seat that was added later.
"""

from contextlib import suppress

from msgspec import Raw, json, msgpack

from dragons_server.games.interface import AnyGame
from dragons_server.hosting.entrance import readable_game
from dragons_server.hosting.live.reel import events_and_film
from dragons_server.hosting.table import Table
from dragons_server.store.records import TurnRecord
from dragons_server.store.seals import Damage
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import FIGURE_TURNS
from shared.protocol.messages import Figures, GameState, Ok, PastTurn
from shared.protocol.requests import AskFigures, Replay


async def answer(table: Table, request: AskFigures | Replay) -> Ok:
    """The caller has checked the game's password, and holds the table's lock."""
    record, services = table.record, table.services
    if record.state is not GameState.OVER:
        raise Refusal(Code.WRONG_STATE, f"The game “{record.name}” is not over, so its past is still secret.")
    if not 1 <= request.turn <= record.turn:
        raise Refusal(Code.WRONG_TURN, f"The game has turns 1 to {record.turn}, and no turn {request.turn}.")
    game = readable_game(table)
    if isinstance(request, Replay):
        if request.seat is not None and request.seat >= len(record.seats):
            raise Refusal(Code.NOT_ALLOWED, f"The game has no seat {request.seat}.")
        stored = await _stored(table, request.turn)
        return Ok(id=request.id, past=await services.turns.run(_seen, game, stored, request.seat))
    figures = []
    # A job for each turn, so that games under way get the disk and the workers in between.
    for turn in range(request.turn, min(request.turn + FIGURE_TURNS, record.turn + 1)):
        stored = await _nearest(table, turn)
        figures.append(await services.turns.run(_counted, game, stored))
    return Ok(id=request.id, figures=figures)


async def _stored(table: Table, turn: int) -> TurnRecord:
    try:
        return await table.services.disk.run(table.services.store.turn, table.id, turn)
    except Damage:
        raise Refusal(Code.SERVER_FAULT, refusals.TURN_DAMAGED.format(turn, table.record.name)) from None


async def _nearest(table: Table, turn: int) -> TurnRecord:
    """A damaged turn borrows a neighbour's figures, so that it does not take the charts with it."""
    for each in (turn, turn - 1, turn + 1):
        with suppress(Refusal):
            return await _stored(table, each)
    return await _stored(table, turn)


def _seen(game: AnyGame, stored: TurnRecord, seat: int | None) -> PastTurn:
    world = msgpack.decode(stored.world, type=game.world_type)
    if seat is not None and seat >= len(stored.events):
        # Its player had yet to join.
        seat = None
    view = game.watchers_view(world, True) if seat is None else game.view(world, seat)
    public_events, film = events_and_film(stored.public_events)
    return PastTurn(Raw(json.encode(view)), Raw(public_events if seat is None else stored.events[seat]), film)


def _counted(game: AnyGame, stored: TurnRecord) -> list[Figures]:
    world = msgpack.decode(stored.world, type=game.world_type)
    return [game.figures(world, seat) for seat in range(len(stored.events))]
