"""What each guest of a turn game is sent."""

from collections.abc import Mapping

from msgspec import Raw

from dragons_server.hosting.table import Table
from dragons_server.hosting.turns.plans import Plans
from dragons_server.hosting.turns.work import Turn
from dragons_server.store.records import PlanRecord
from shared.protocol.limits import LOG_TURNS
from shared.protocol.messages import LastCall, Revealed, TurnLog, TurnView

Log = Mapping[int, bytes]
"""By turn, what a seat was told as it began."""


async def joiners_log(table: Table, seat: int | None) -> Log:
    services = table.services
    return await services.disk.run(services.store.events, table.id, seat, table.record.turn - LOG_TURNS + 1)


def turn_view(
    table: Table, turn: Turn, plans: Plans, seat: int | None, log: Log, seconds_left: float | None
) -> TurnView:
    record = table.record
    plan = PlanRecord(b"{}") if seat is None else plans.of(seat)
    if seat is None or (record.is_sidelined(seat) and record.options["full_sight"]):
        view = turn.watchers_view
    else:
        view = turn.sights[seat].view_json
    return TurnView(
        game_id=table.id,
        turn=record.turn,
        seat=seat,
        seconds_left=seconds_left,
        view=Raw(view),
        plan=Raw(plan.plan),
        revision=plan.revision,
        ready=plan.ready,
        log=[TurnLog(number, Raw(events)) for number, events in log.items()],
    )


def reveal(table: Table, seat: int, findings: bytes) -> None:
    """To whoever has the seat now, who may not be the one who stepped."""
    for held, guest in table.guests():
        if held == seat:
            guest.send(Revealed(game_id=table.id, turn=table.record.turn, findings=Raw(findings)))


def send_last_call(table: Table) -> None:
    for seat, guest in table.guests():
        if seat is not None:
            guest.send(LastCall(game_id=table.id, turn=table.record.turn))
