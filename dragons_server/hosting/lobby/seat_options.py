"""The secret values that single seats have of a game's or a scenario's seat options.

They are kept on the seat, apart from the game's public options, so that they move with it and reach only
whom ``shown`` allows. What a player chose never passes to the host, or to the next player in a lobby's seat.
A player by file is not there to choose, so the host chooses in their name.
"""

from collections.abc import Mapping

from dragons_server.store.records import GameRecord
from shared.games.declaration import Chooser, Declaration
from shared.games.options import Options, for_seat
from shared.mistake import Mistake
from shared.protocol.errors import Code, Refusal, refusing_mistakes
from shared.protocol.messages import GameState


def check_public(given: Mapping[str, object]) -> None:
    """Raises Mistake for a seat's own value among options that everyone will be sent."""
    for key in given:
        if "." in key:
            raise Mistake(f"{key!r:.60} is no option for the whole game; a seat's own are set in the lobby")


def set_by(
    record: GameRecord, declaration: Declaration, by: int, seat: int, given: Mapping[str, object]
) -> GameRecord:
    """``given`` in place of all that the player in seat ``by`` may set of ``seat``. Raises Refusal."""
    if seat >= len(record.seats):
        raise Refusal(Code.BAD_SETUP, f"There is no seat {seat}; they are 0 to {len(record.seats) - 1}.")
    as_host = _keys(declaration, record.options, "host") if by == record.host else []
    as_player = _keys(declaration, record.options, "player") if by == _chooser(record, seat) else []
    if not (as_host or as_player):
        raise Refusal(Code.NOT_ALLOWED, f"You may set no option of seat {seat}.")
    for key in given:
        if key not in as_host + as_player:
            allowed = ", ".join(as_host + as_player)
            raise Refusal(Code.BAD_SETUP, f"Of seat {seat} you may set {allowed}, and not {key!r:.40}.")
    with refusing_mistakes(Code.BAD_SETUP):
        values = {key: declaration.option(key).checked(value) for key, value in given.items()}
        before = record.seats[seat]
        record = record.with_seat(
            seat,
            assigned=_only(values, as_host) if as_host else before.assigned,
            chosen=_only(values, as_player) if as_player else before.chosen,
        )
        _check(record, declaration, seat)
    if by != seat and seat in record.players() and record.seats[seat] != before:
        return record.with_marks(seat, ready=False)
    return record


def refitted(record: GameRecord, declaration: Declaration) -> GameRecord:
    """After a change of options: less the values that their setter may no longer set, or that do not fit.

    To refuse the change instead would tell the host what a player has chosen.
    """
    by_host, by_player = (_keys(declaration, record.options, who) for who in ("host", "player"))
    for number, seat in enumerate(record.seats):
        if seat.options:
            kept = {"assigned": _only(seat.assigned, by_host), "chosen": _only(seat.chosen, by_player)}
            record = record.with_seat(number, **kept)
            for group in (declaration.seat_options, *(each.seat_options for each in declaration.scenarios)):
                record = _less_unfit(record, declaration, number, [each.key for each in group])
    return record


def _less_unfit(record: GameRecord, declaration: Declaration, number: int, keys: list[str]) -> GameRecord:
    """The game's own values and each scenario's stand or fall apart."""
    seat = record.seats[number]
    try:
        declaration.checked(record.options | for_seat(_only(seat.options, keys), number), len(record.seats))
    except Mistake:
        rest = [key for key in seat.options if key not in keys]
        return record.with_seat(number, assigned=_only(seat.assigned, rest), chosen=_only(seat.chosen, rest))
    return record


def shown(record: GameRecord, seat: int | None) -> Options:
    """A player's own values, and for the host of a lobby those that hosts have set."""
    if seat is None:
        return {}
    options = for_seat(record.seats[seat].options, seat)
    if seat == record.host and record.state is GameState.LOBBY:
        for number, each in enumerate(record.seats):
            options |= for_seat(each.options if _chooser(record, number) == seat else each.assigned, number)
    return options


def _chooser(record: GameRecord, seat: int) -> int:
    return record.host if seat in record.file_seats() else seat


def _keys(declaration: Declaration, options: Options, who: Chooser) -> list[str]:
    scenarios = [each for each in declaration.scenarios if each.chooser(options) == who]
    own = [option.key for option in declaration.seat_options] if who == "player" else []
    return own + [option.key for scenario in scenarios for option in scenario.seat_options]


def _only(values: Options, keys: list[str]) -> Options:
    return {key: value for key, value in values.items() if key in keys}


def _check(record: GameRecord, declaration: Declaration, seat: int) -> None:
    """With this seat's values alone, so that a refusal tells nothing of another's."""
    declaration.checked(record.options | for_seat(record.seats[seat].options, seat), len(record.seats))
