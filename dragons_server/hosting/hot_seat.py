"""Several players at one computer: an account, and the companions whom it has added in the lobby.

One of their seats at a time is at the screen. Only that one is sent anything, or may act. Every caller holds
the table's lock.
"""

from msgspec.structs import replace

from dragons_server.hosting import entrance, stages
from dragons_server.hosting.lobby.names import free_name
from dragons_server.hosting.table import Guest, Table
from dragons_server.store.records import GameRecord, Player
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal


async def add_companion(table: Table, guest: Guest, typed: str) -> None:
    own, record = table.seat_of(guest), table.record
    stages.check_in_lobby(record)
    if not record.options.get("hot_seat"):
        raise Refusal(Code.NOT_ALLOWED, refusals.NO_HOT_SEAT)
    name = free_name(record, typed)
    free = record.open_seats() or (list(record.bot_levels()) if own == record.host else [])
    if not free:
        raise Refusal(Code.GAME_FULL, f"The game “{record.name}” is full.")
    record = replace(record, companions=record.companions + 1)
    companion = Player(guest.account.id, companion=record.companions, waiting=True)
    await table.save(record.with_seat(free[0], controller=companion, name=name))
    table.changed()


async def change_seat(table: Table, guest: Guest, seat: int) -> None:
    own = table.seat_of(guest)
    if seat not in table.record.at_screen_with(own):
        raise Refusal(Code.NOT_YOUR_SEAT, f"Seat {seat} is not played at your computer.")
    if not table.attendance.is_here(guest.account.id):
        raise Refusal(Code.NOT_ALLOWED, "You must join the game before you change seats in it.")
    await entrance.admit(table, guest, _passed(table.record, own, seat))


def _passed(record: GameRecord, old: int, new: int) -> GameRecord:
    """The host's powers stay with the computer."""
    record = record.with_marks(old, waiting=True).with_marks(new, waiting=False)
    return replace(record, host=new) if record.host == old else record
