"""How a game of either kind stores its progress, and what its players are told when it cannot go on."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from dragons_server.hosting.standings import results_of
from dragons_server.hosting.table import Table
from dragons_server.store.database import StoreFault
from dragons_server.store.records import GameRecord, Result
from shared.games.outcome import Outcome
from shared.protocol import refusals
from shared.protocol.codes import NoticeCode
from shared.protocol.messages import GameState, Notice

Stored = TypeVar("Stored")


def advanced(
    table: Table, record: GameRecord, turn: int, out: Sequence[bool], outcome: Outcome | None
) -> GameRecord:
    return replace(
        record,
        turn=turn,
        state=GameState.OVER if outcome else GameState.RUNNING,
        seats=tuple(replace(seat, out=is_out) for seat, is_out in zip(record.seats, out, strict=True)),
        saved_at=table.services.time_of_day(),
    )


async def keep(
    table: Table,
    write: Callable[[int, GameRecord, Stored, Sequence[Result]], None],
    record: GameRecord,
    stored: Stored,
    outcome: Outcome | None,
) -> None:
    """One transaction, with the results of an ending. The caller holds the lock. Raises StoreFault."""
    sided = bool(table.services.games[record.game].declaration.sides)
    results = results_of(record, outcome, sided=sided) if outcome else []
    await table.services.disk.run(write, table.id, record, stored, results)
    table.record = record
    table.standings.add(results)


def failure_notice(table: Table, error: Exception, turn: int | None) -> Notice:
    """A live game has no ``turn``."""
    if isinstance(error, StoreFault):
        message = (
            refusals.TURN_UNSTORED.format(turn, error) if turn else refusals.MOVES_UNSTORED.format(error)
        )
    else:
        message = refusals.TURN_UNRESOLVED.format(turn) if turn else refusals.MOVES_UNRESOLVED
    return Notice(game_id=table.id, code=NoticeCode.PAUSED_BY_ERROR, message=message)
