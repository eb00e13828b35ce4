"""Talk at a table. Who may read a line is settled as it is said, so a change of seat or team reveals none."""

import unicodedata

from dragons_server.hosting.table import Guest, Table
from dragons_server.store.records import GameRecord
from shared.printable import in_typed_order
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import CHAT_LINES, LONGEST_CHAT_LINE
from shared.protocol.messages import Chat, ChatLine
from shared.protocol.requests import Audience, Say


async def say(table: Table, guest: Guest, request: Say) -> None:
    account, services = guest.account, table.services
    seat = None if account in table.spectators() else table.seat_of(guest)
    hearers = _hearers(table, seat, request)
    if hearers is not None:
        hearers.add(_hearer(table.record, guest))
    line = ChatLine(
        number=0,
        turn=table.play.turn if table.play else table.record.shown_turn,
        name=account.name if seat is None else table.record.seats[seat].name,
        seat=seat,
        to=request.to,
        to_seat=request.seat if request.to is Audience.SEAT else None,
        text=_one_line(request.text),
    )
    line = await services.disk.run(services.store.add_line, table.id, line, hearers)
    for _, each in table.guests():
        if hearers is None or _hearer(table.record, each) in hearers:
            each.send(Chat(game_id=table.id, lines=[line]))


async def recent(table: Table, guest: Guest, record: GameRecord) -> Chat:
    """For the place that ``record`` gives the guest."""
    services = table.services
    lines = await services.disk.run(services.store.lines, table.id, _hearer(record, guest), CHAT_LINES)
    return Chat(game_id=table.id, lines=lines)


def _hearer(record: GameRecord, guest: Guest) -> int:
    seat = record.seat_of(guest.account.id)
    return guest.account.id if seat is None else record.players()[seat].hearer


def _hearers(table: Table, seat: int | None, request: Say) -> set[int] | None:
    """As ``Player.hearer``, or None for everyone. The spectators are a team of their own."""
    seats, players = table.record.seats, table.record.players()
    if request.to is Audience.ALL:
        return None
    if request.to is Audience.SEAT:
        if request.seat is None or request.seat not in players:
            raise Refusal(Code.NOT_ALLOWED, refusals.NO_HEARER)
        return {players[request.seat].hearer}
    if seat is None:
        return {account.id for account in table.spectators()}
    return {player.hearer for each, player in players.items() if seats[each].team == seats[seat].team}


def _one_line(typed: str) -> str:
    text = " ".join(
        "".join(" " if unicodedata.category(c) == "Cc" else c for c in in_typed_order(typed)).split()
    )
    if not 1 <= len(text) <= LONGEST_CHAT_LINE:
        raise Refusal(Code.NOT_ALLOWED, refusals.LINE_LENGTH.format(1, LONGEST_CHAT_LINE, len(text)))
    return text
