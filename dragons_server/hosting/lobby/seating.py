"""Who sits where in a lobby. Each function gives the changed record, or raises Refusal."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from dragons_server.hosting.lobby import seat_options, sides
from dragons_server.hosting.post import file_seats
from dragons_server.store.records import Account, Computer, GameRecord, Nobody, Player, Seat
from shared.games.declaration import Declaration
from shared.names import checked_name
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal, refusing_mistakes
from shared.protocol.limits import COLOURS, EMBLEMS, LONGEST_GAME_NAME
from shared.protocol.requests import CreateGame, DressSeat

FILLER_LEVEL = "normal"


def new_lobby(declaration: Declaration, request: CreateGame, host: Account) -> GameRecord:
    with refusing_mistakes(Code.BAD_NAME):
        name = checked_name(request.name, LONGEST_GAME_NAME)
    with refusing_mistakes(Code.BAD_SETUP):
        seat_options.check_public(request.options)
        options = declaration.checked(request.options, request.seats)
    if len(request.bots) >= request.seats:
        raise Refusal(
            Code.BAD_SETUP,
            f"Too many bots: {len(request.bots)} for {request.seats} seats, one of which is the host's.",
        )
    seats = _grown((), request.seats, declaration)
    record = GameRecord(game=declaration.name, name=name, options=options, seats=seats)
    for seat, level in enumerate(request.bots, request.seats - len(request.bots)):
        record = with_bot(record, seat, level)
    return with_player(record, declaration, host)


def with_player(record: GameRecord, declaration: Declaration, account: Account) -> GameRecord:
    """The account in the first open seat, or where there are sides on the one that needs a player."""
    if sides.room(record, declaration):
        return sides.with_latecomer(record, declaration, account)
    if not (free := record.open_seats()):
        cause = "has already begun, and you have no seat in it" if record.turn else "is full"
        raise Refusal(Code.GAME_FULL, f"The game “{record.name}” {cause}.")
    seat = sides.neediest(record, free) if declaration.sides else free[0]
    return record.with_seat(seat, controller=Player(account.id), name=account.name)


def without_player(record: GameRecord, seat: int, here: Collection[int] = ()) -> GameRecord:
    """Companions go with their player. A host is followed by one who is ``here``, if any is."""
    player, together = record.players().get(seat), record.at_screen_with(seat)
    gone = together if player and not player.companion else [seat]
    for each in gone:
        record = record.with_seat(each, controller=Nobody(), name="", chosen={})
    heirs = [each for each in together if each not in gone] or record.seats_at_screens()
    heir = min(heirs, key=lambda each: each not in here, default=0)
    return replace(record, host=heir) if record.host in gone else record


def with_bot(record: GameRecord, seat: int, level: str | None) -> GameRecord:
    """None opens the seat."""
    _check_range("seat", seat, len(record.seats))
    if seat in record.human_seats():
        raise Refusal(Code.NOT_ALLOWED, refusals.SEAT_HELD.format(record.seats[seat].name))
    controller = Nobody() if level is None else Computer(level)
    return record.with_seat(seat, controller=controller, name="", chosen={})


def with_options(
    record: GameRecord, declaration: Declaration, given: Mapping[str, object], seats: int
) -> GameRecord:
    with refusing_mistakes(Code.BAD_SETUP):
        seat_options.check_public(given)
        given = file_seats.bound(record, declaration, given)
        options = declaration.checked({**record.options, **given}, seats)
    companions = [record.seats[seat].name for seat, player in record.players().items() if player.companion]
    if companions and not options["hot_seat"]:
        raise Refusal(Code.BAD_SETUP, refusals.COMPANIONS_SEATED.format(", ".join(companions)))
    if (options, seats) == (record.options, len(record.seats)):
        return record
    for seat in record.players():
        record = record.with_marks(seat, ready=False)
    return seat_options.refitted(_resized(replace(record, options=options), seats, declaration), declaration)


def _resized(record: GameRecord, seats: int, declaration: Declaration) -> GameRecord:
    if seats == len(record.seats):
        return record
    players = record.peoples_seats()
    if seats < len(players):
        raise Refusal(Code.BAD_SETUP, refusals.TOO_FEW_SEATS.format(len(players), seats))
    spare = [seat for seat in range(len(record.seats)) if seat not in players]
    kept = sorted([*players, *spare[: seats - len(players)]])
    if declaration.sides:
        kept = sides.kept(record, seats)
    grown = _grown([record.seats[seat] for seat in kept], seats, declaration)
    return replace(record, seats=grown, host=kept.index(record.host))


def dressed(record: GameRecord, declaration: Declaration, request: DressSeat) -> GameRecord:
    seat = request.seat
    _check_range("seat", seat, len(record.seats))
    if declaration.sides:
        return _dressed_for_a_side(record, declaration, request)
    if request.team is not None:
        _check_range("team", request.team, len(record.seats))
        record = record.with_seat(seat, team=request.team)
    if request.emblem is not None:
        _check_range("emblem", request.emblem, EMBLEMS)
        record = record.with_seat(seat, emblem=request.emblem)
    return record if request.colour is None else _coloured(record, seat, request.colour)


def _dressed_for_a_side(record: GameRecord, declaration: Declaration, request: DressSeat) -> GameRecord:
    if request.team is not None:
        _check_range("team", request.team, len(declaration.sides))
        record = sides.switched(record, request.seat, request.team)
    if request.emblem is not None:
        _check_range("emblem", request.emblem, EMBLEMS)
        record = sides.with_emblem(record, request.seat, request.emblem)
    if request.colour not in (None, record.seats[request.seat].colour):
        raise Refusal(Code.NOT_ALLOWED, f"In {declaration.title} a seat wears its team's colour.")
    return record


def ready_to_begin(record: GameRecord, declaration: Declaration) -> GameRecord:
    sides.check_line_up(record, declaration)
    if len(record.seats) > 1 and len({seat.team for seat in record.seats}) == 1:
        raise Refusal(Code.BAD_SETUP, refusals.ONE_TEAM)
    for seat in record.open_seats():
        record = with_bot(record, seat, FILLER_LEVEL)
    return record


def _coloured(record: GameRecord, seat: int, colour: int) -> GameRecord:
    _check_range("colour", colour, COLOURS)
    wearer = next((number for number, each in enumerate(record.seats) if each.colour == colour), seat)
    if wearer != seat and wearer in record.human_seats():
        raise Refusal(Code.NOT_ALLOWED, refusals.COLOUR_TAKEN.format(record.seats[wearer].name))
    return record.with_seat(wearer, colour=record.seats[seat].colour).with_seat(seat, colour=colour)


def _check_range(what: str, number: int, count: int) -> None:
    if number >= count:
        raise Refusal(Code.BAD_SETUP, f"There is no {what} {number}; they are 0 to {count - 1}.")


def _grown(seats: Sequence[Seat], count: int, declaration: Declaration) -> tuple[Seat, ...]:
    """``seats`` with their teams numbered afresh, then open ones in teams and colours of their own."""
    if declaration.sides:
        return sides.grown(seats, count, len(declaration.sides))
    teams = sorted({seat.team for seat in seats})
    kept = [replace(seat, team=teams.index(seat.team)) for seat in seats]
    used = {seat.colour for seat in seats}
    free = [colour for colour in range(count) if colour not in used][: count - len(seats)]
    added = [
        Seat(team=team, colour=each, emblem=each % EMBLEMS) for team, each in enumerate(free, len(teams))
    ]
    return (*kept, *added)
