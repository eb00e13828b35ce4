"""Who sits where. Each function takes a game's record and gives the changed one, or raises Refusal."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from dragons_server.store.records import Account, Computer, GameRecord, Nobody, Player, Seat
from shared.games.declaration import Declaration
from shared.names import checked_name
from shared.protocol.errors import Code, Refusal, refusing_mistakes
from shared.protocol.limits import LONGEST_GAME_NAME
from shared.protocol.requests import CreateGame

FILLER_LEVEL = "normal"


def new_lobby(declaration: Declaration, request: CreateGame, host: Account) -> GameRecord:
    with refusing_mistakes(Code.BAD_NAME):
        name = checked_name(request.name, LONGEST_GAME_NAME)
    with refusing_mistakes(Code.BAD_SETUP):
        options = declaration.checked(request.options, request.seats)
    if len(request.bots) >= request.seats:
        raise Refusal(
            Code.BAD_SETUP,
            f"Too many bots: {len(request.bots)} for {request.seats} seats, one of which is the host's.",
        )
    record = GameRecord(game=declaration.name, name=name, options=options, seats=_grown((), request.seats))
    for seat, level in enumerate(request.bots, request.seats - len(request.bots)):
        record = with_bot(record, seat, level)
    return with_player(record, host)


def with_player(record: GameRecord, account: Account) -> GameRecord:
    """The account in its own seat, under its present name, or else in the first open one."""
    seat = record.seat_of(account.id)
    if seat is not None:
        return _changed(record, seat, name=account.name)
    if not record.open_seats():
        cause = "has already begun, and you have no seat in it" if record.turn else "is full"
        raise Refusal(Code.GAME_FULL, f"The game “{record.name}” {cause}.")
    return _changed(record, record.open_seats()[0], controller=Player(account.id), name=account.name)


def without_player(record: GameRecord, seat: int) -> GameRecord:
    record = _changed(record, seat, controller=Nobody(), name="")
    return replace(record, host=min(record.players(), default=0)) if seat == record.host else record


def with_bot(record: GameRecord, seat: int, level: str | None) -> GameRecord:
    """None opens the seat."""
    if seat >= len(record.seats):
        raise Refusal(Code.BAD_SETUP, f"There is no seat {seat}; they are 0 to {len(record.seats) - 1}.")
    if seat in record.players():
        raise Refusal(Code.NOT_ALLOWED, f"That seat is held by {record.seats[seat].name}.")
    return _changed(record, seat, controller=Nobody() if level is None else Computer(level))


def with_options(
    record: GameRecord, declaration: Declaration, given: Mapping[str, object], seats: int
) -> GameRecord:
    with refusing_mistakes(Code.BAD_SETUP):
        options = declaration.checked({**record.options, **given}, seats)
    players = record.players()
    if seats < len(players):
        raise Refusal(Code.BAD_SETUP, f"{len(players)} players are seated, so {seats} seats are too few.")
    spare = [seat for seat in range(len(record.seats)) if seat not in players]
    kept = sorted([*players, *spare[: seats - len(players)]])
    return replace(
        record,
        options=options,
        seats=_grown([record.seats[seat] for seat in kept], seats),
        host=kept.index(record.host),
    )


def filled_with_bots(record: GameRecord) -> GameRecord:
    for seat in record.open_seats():
        record = with_bot(record, seat, FILLER_LEVEL)
    return record


def takeover_obstacle(record: GameRecord, seat: int, out: Sequence[bool]) -> str | None:
    """Why the player in ``seat`` cannot move to any bot's seat, or None if they can."""
    if not record.options["allow_takeover"]:
        return "This game does not allow taking over a bot's seat."
    if not out[seat]:
        return "Only a player who is out may take over a bot's seat."
    if record.players()[seat].took_over:
        return "You have already taken over a seat in this game."
    if all(out[bot] for bot in record.bot_levels()):
        return "No bot is left in this game."
    return None


def taken_over(record: GameRecord, old: int, new: int, out: Sequence[bool]) -> GameRecord:
    if obstacle := takeover_obstacle(record, old, out):
        raise Refusal(Code.NOT_ALLOWED, obstacle)
    if new not in record.bot_levels() or out[new]:
        raise Refusal(Code.NOT_ALLOWED, f"Seat {new} is not held by a bot that is still in the game.")
    player = replace(record.players()[old], took_over=True)
    record = _changed(record, new, controller=player, name=record.seats[old].name)
    record = _changed(record, old, controller=Nobody())
    return replace(record, host=new) if old == record.host else record


def _changed(record: GameRecord, seat: int, **changes: object) -> GameRecord:
    seats = list(record.seats)
    seats[seat] = replace(seats[seat], **changes)
    return replace(record, seats=tuple(seats))


def _grown(seats: Sequence[Seat], count: int) -> tuple[Seat, ...]:
    """``seats``, each a team of its own, and then open ones in colours that are not in use."""
    used = {seat.colour for seat in seats}
    free = [colour for colour in range(count) if colour not in used]
    added = [Seat(team=0, colour=colour, emblem=colour) for colour in free[: count - len(seats)]]
    return tuple(replace(seat, team=number) for number, seat in enumerate([*seats, *added]))
