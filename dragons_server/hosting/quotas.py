"""How many games one account may have, so that it cannot take the whole server. Each check raises Refusal."""

from collections.abc import Collection

from dragons_server.hosting.table import Guest, Table
from shared.protocol import limits, refusals
from shared.protocol.errors import Code, Refusal
from shared.protocol.messages import GameState


def check_entry(tables: Collection[Table], guest: Guest, wanted: Table | None = None) -> None:
    """A game runs only while a player is in it, so this bounds the work that one account can cause."""
    entered = [table for table in _unfinished(tables) if any(each is guest for _, each in table.guests())]
    others = [table for table in entered if table is not wanted]
    running = [table for table in others if table.record.state is GameState.RUNNING]
    seats = sum(len(table.record.seats) for table in (*running, wanted) if table)
    if len(others) >= limits.MOST_GAMES_ENTERED or seats > limits.MOST_SEATS_ENTERED:
        raise Refusal(Code.OVER_LIMIT, refusals.TOO_MANY_ENTERED)


def check_creation(tables: Collection[Table], guest: Guest) -> None:
    check_entry(tables, guest)
    hosted = [table for table in tables if table.record.seat_of(guest.account.id) == table.record.host]
    unfinished = _unfinished(hosted)
    if len(hosted) >= limits.MOST_GAMES_HOSTED or len(unfinished) >= limits.MOST_UNFINISHED_GAMES_HOSTED:
        raise Refusal(Code.OVER_LIMIT, refusals.TOO_MANY_HOSTED)
    if len(tables) >= limits.MOST_GAMES:
        raise Refusal(Code.OVER_LIMIT, refusals.TOO_MANY_GAMES)


def _unfinished(tables: Collection[Table]) -> list[Table]:
    return [table for table in tables if table.record.state is not GameState.OVER]
