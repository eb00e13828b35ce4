"""Takes a request about one game to the code that serves it. Each function raises Refusal or StoreFault."""

from typing import assert_never

from dragons_server.hosting import chat, entrance, hot_seat, powers, stages
from dragons_server.hosting.live.play import LivePlay
from dragons_server.hosting.lobby import arranging
from dragons_server.hosting.table import Guest, Table
from dragons_server.hosting.turns.battles import NO_SUCH_BATTLE
from dragons_server.hosting.turns.play import TurnPlay
from shared.protocol import requests as asked
from shared.protocol.errors import Code, Refusal

TableRequest = (
    asked.Join
    | asked.Watch
    | asked.ClaimSeat
    | asked.TakeOver
    | asked.Leave
    | asked.Say
    | asked.Fight
    | asked.SetSeat
    | asked.DressSeat
    | asked.SetReady
    | asked.SetOptions
    | asked.SetSeatOptions
    | asked.Kick
    | asked.AddCompanion
    | asked.ChangeSeat
    | asked.Start
    | asked.PauseGame
    | asked.ResumeGame
    | asked.GiveSeat
)


async def serve(table: Table, guest: Guest, request: TableRequest) -> None:
    """The caller holds the table's lock."""
    match request:
        case asked.Join():
            await entrance.join(table, guest)
        case asked.Watch():
            await entrance.watch(table, guest)
        case asked.ClaimSeat():
            await entrance.claim(table, guest, request.code)
        case asked.TakeOver():
            await entrance.take_over(table, guest, request.seat)
        case asked.Leave():
            await entrance.leave(table, guest)
        case asked.Say():
            await chat.say(table, guest, request)
        case asked.Fight():
            await _fight(table, guest, request)
        case asked.SetSeat():
            await arranging.set_seat(table, guest, request)
        case asked.DressSeat():
            await arranging.dress_seat(table, guest, request)
        case asked.SetReady():
            await arranging.set_ready(table, guest, request.ready)
        case asked.SetOptions():
            await arranging.set_options(table, guest, request)
        case asked.SetSeatOptions():
            await arranging.set_seat_options(table, guest, request)
        case asked.Kick():
            await arranging.kick(table, guest, request.seat)
        case asked.AddCompanion():
            await hot_seat.add_companion(table, guest, request.name)
        case asked.ChangeSeat():
            await hot_seat.change_seat(table, guest, request.seat)
        case asked.Start():
            await arranging.start(table, guest)
        case asked.PauseGame():
            await powers.pause(table, table.as_host(guest))
        case asked.ResumeGame():
            await powers.resume(table, table.as_host(guest))
        case asked.GiveSeat():
            await powers.give_seat(table, guest, request)
        case _:
            assert_never(request)


def command(table: Table, guest: Guest, request: asked.Command) -> None:
    """It takes no lock, and never waits."""
    seat = table.seat_of(guest)
    stages.check_begun(table.record)
    if not table.attendance.is_here(guest.account.id):
        raise Refusal(Code.NOT_ALLOWED, "You must join the game before you command in it.")
    if not isinstance(table.play, LivePlay):
        raise Refusal(Code.NOT_ALLOWED, "This game takes plans, and no commands.")
    table.play.command(seat, request.command)


async def _fight(table: Table, guest: Guest, request: asked.Fight) -> None:
    seat = table.seat_of(guest)
    if not isinstance(table.play, TurnPlay):
        raise Refusal(Code.STALE_MOVE, NO_SUCH_BATTLE)
    await table.play.fight(seat, request)
