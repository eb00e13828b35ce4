"""Whom a turn waits for, and with whose plans it closes."""

from collections.abc import Mapping

from dragons_server.hosting import succession
from dragons_server.hosting.attendance import is_slow
from dragons_server.hosting.table import Table
from dragons_server.hosting.turns.barrier import Planner
from dragons_server.hosting.turns.battles import with_clocks
from dragons_server.hosting.turns.plans import Plans
from dragons_server.hosting.turns.thinking import Thinking
from dragons_server.store.records import ClosedTurn, GameRecord, PlanRecord


def planners(table: Table, plans: Plans, also_ready: int | None = None) -> list[Planner]:
    record, attendance = table.record, table.attendance
    at_screens, ready = record.seats_at_screens(), {*plans.ready_seats(), also_ready}
    by_file = [
        Planner(seat in ready, final=True, absent_since=None, excused=True)
        for seat in record.file_seats()
        if not record.seats[seat].out
    ]
    return by_file + [
        Planner(
            ready=seat in ready,
            final=plans.is_final(seat) or seat not in at_screens,
            absent_since=attendance.absent_since(player.account_id),
            excused=attendance.is_excused(player.account_id),
            awaited=record.awaits_files,
        )
        for seat, player in record.players().items()
        if not record.seats[seat].out
        and (record.seats[seat].caretaker_since is None or is_slow(record.options))
    ]


def deciding(record: GameRecord, plans: Plans) -> bool:
    """Whether a defeated player may be wondering which bot to take over."""
    return any(
        succession.seats_to_take(record, seat) and not plans.of(seat).ready for seat in record.players()
    )


def closed_turn(
    table: Table, plans: Plans, thinking: Thinking, coming: Mapping[int, PlanRecord]
) -> ClosedTurn:
    """As it will be once the ``coming`` plans are stored."""
    record = table.record
    senders = [seat for seat in record.players() if plans.was_sent(seat) or seat in coming]
    attending = {*senders, *table.attendance.seats_here(record)}
    bots = record.bot_levels()
    # A seat may have changed hands since its bot thought, and a player's own plan beats a caretaker's.
    thoughts = {
        seat: thought
        for seat, thought in thinking.thoughts().items()
        if seat in bots or (record.seats[seat].caretaker_since is not None and seat not in attending)
    }
    chosen = [
        (thoughts.get(seat) or coming.get(seat) or plans.of(seat)).plan for seat in range(len(record.seats))
    ]
    memories = {seat: thought.memory for seat, thought in thoughts.items() if seat in bots}
    closed = ClosedTurn(plans=chosen, bot_memories=memories, attending=tuple(sorted(attending)))
    return with_clocks(table, closed)
