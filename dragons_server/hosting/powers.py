"""What the host may do to a game under way. None of it shows anyone another seat's view.

Every caller holds the table's lock.
"""

from msgspec.structs import replace

from dragons_server.hosting import entrance, stages, succession
from dragons_server.hosting.table import Guest, Table
from shared.names import name_key
from shared.protocol import refusals
from shared.protocol.codes import Happening, Pause
from shared.protocol.errors import Code, Refusal
from shared.protocol.requests import GiveSeat


async def pause(table: Table, by: int | None) -> None:
    """``by`` is the host's seat, or None for the operator."""
    stages.check_under_way(table.record)
    if table.record.pause is not Pause.HOST:
        await table.save(replace(table.record, pause=Pause.HOST))
        table.changed()
        table.tell(Happening.PAUSED, by)


async def resume(table: Table, by: int | None) -> None:
    """Ends every pause but that of an empty table. The game goes on without those who are away."""
    stages.check_under_way(table.record)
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
    host = table.as_host(guest)
    stages.check_under_way(table.record)
    spectators = {name_key(each.account.name): each for seat, each in table.guests() if seat is None}
    heir = spectators.get(name_key(request.name))
    if heir is None:
        raise Refusal(Code.NOT_ALLOWED, refusals.NOT_A_SPECTATOR.format(request.name[:60]))
    here = table.attendance.seats_here(table.record)
    was_paused = table.pause is not None
    await entrance.admit(table, heir, succession.given(table.record, request.seat, heir.account, here))
    table.tell(Happening.REPLACED, request.seat)
    if was_paused and table.pause is None:
        table.tell(Happening.RESUMED, host)
