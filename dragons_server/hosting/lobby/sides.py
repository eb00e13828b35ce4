"""Seating in a game of fixed sides, where a seat's team is its side, and its colour is that side's.

Each function that gives a record may raise Refusal.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dragons_server.store.records import Account, GameRecord, Player, Seat
from shared.games.declaration import Declaration
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import EMBLEMS
from shared.protocol.messages import GameState


def grown(seats: Sequence[Seat], count: int, sides: int) -> tuple[Seat, ...]:
    """Each new seat is open, on the smallest side, and has an emblem of its own."""
    seats = list(seats)
    while len(seats) < count:
        sizes, borne = _sizes(seats), Counter(seat.emblem for seat in seats)
        side = min(range(sides), key=sizes.__getitem__)
        seats.append(Seat(team=side, colour=side, emblem=min(range(EMBLEMS), key=borne.__getitem__)))
    return tuple(seats)


def kept(record: GameRecord, count: int) -> list[int]:
    """The seats that stay where there are to be fewer. The largest side loses its last spare one."""
    seats, people = list(range(len(record.seats))), record.human_seats()
    while len(seats) > count:
        sizes = _sizes(record.seats[seat] for seat in seats)
        spare = (seat for seat in seats if seat not in people)
        seats.remove(max(spare, key=lambda seat: (sizes[record.seats[seat].team], seat)))
    return seats


def neediest(record: GameRecord, seats: Sequence[int]) -> int:
    """The first of some seats that is on the side with the fewest people."""
    people = _sizes(record.seats[seat] for seat in record.human_seats())
    return min(seats, key=lambda seat: people[record.seats[seat].team])


def switched(record: GameRecord, seat: int, side: int) -> GameRecord:
    """A player changes places with an open seat or a bot, unless the move itself evens the sides."""
    old, sizes = record.seats[seat].team, _sizes(record.seats)
    spare = [each for each in (*record.open_seats(), *record.bot_levels()) if record.seats[each].team == side]
    if spare and seat in record.human_seats() and sizes[side] >= sizes[old]:
        record = record.with_seat(spare[0], team=old, colour=old)
    return record.with_seat(seat, team=side, colour=side)


def with_emblem(record: GameRecord, seat: int, emblem: int) -> GameRecord:
    """Teammates share a colour, so no two seats share an emblem."""
    bearer = next((number for number, each in enumerate(record.seats) if each.emblem == emblem), seat)
    if bearer != seat and bearer in record.human_seats():
        raise Refusal(Code.NOT_ALLOWED, refusals.EMBLEM_TAKEN.format(record.seats[bearer].name))
    return record.with_seat(bearer, emblem=record.seats[seat].emblem).with_seat(seat, emblem=emblem)


def check_line_up(record: GameRecord, declaration: Declaration) -> None:
    sizes, most = _sizes(record.seats), declaration.most_a_side
    for side, name in enumerate(declaration.sides):
        if not sizes[side]:
            raise Refusal(Code.BAD_SETUP, refusals.SIDE_EMPTY.format(name))
        if sizes[side] > most:
            raise Refusal(Code.BAD_SETUP, refusals.SIDE_TOO_LARGE.format(name, sizes[side], most))


def room(record: GameRecord, declaration: Declaration) -> int:
    """How many more people could join the game under way."""
    if declaration.sides and record.state is GameState.RUNNING and record.options["allow_takeover"]:
        return declaration.most_seats - len(record.human_seats())
    return 0


def with_latecomer(record: GameRecord, declaration: Declaration, account: Account) -> GameRecord:
    """Given ``room``. Where the sides are even, a bot makes way. Otherwise the smallest gains a seat."""
    sizes = _sizes(record.seats)
    bots = list(record.bot_levels())
    if bots and len(set(sizes.values())) == 1:
        seat = neediest(record, bots)
    else:
        seat = len(record.seats)
        record = replace(record, seats=grown(record.seats, seat + 1, len(declaration.sides)))
    return record.with_seat(seat, controller=Player(account.id), name=account.name)


def _sizes(seats: Iterable[Seat]) -> Counter[int]:
    return Counter(seat.team for seat in seats)
