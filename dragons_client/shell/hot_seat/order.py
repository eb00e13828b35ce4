"""Who shares this screen, and whose turn it is to have it."""

from collections.abc import Collection

from shared.protocol.messages import Lobby


def at_screen_of(lobby: Lobby, player: int | None) -> list[int]:
    """No seat for a spectator, and one for a player who has the computer to themselves."""
    owners = [number if seat.plays_at is None else seat.plays_at for number, seat in enumerate(lobby.seats)]
    own = None if player is None else owners[player]
    return [number for number, owner in enumerate(owners) if owner == own]


def at_this_screen(lobby: Lobby) -> list[int]:
    return at_screen_of(lobby, lobby.your_seat)


def is_shared(lobby: Lobby) -> bool:
    return len(at_this_screen(lobby)) > 1


def is_finished(lobby: Lobby, seat: int) -> bool:
    return lobby.outcome is not None or lobby.seats[seat].out


def next_seat(lobby: Lobby, last: int | None, told: Collection[int]) -> int | None:
    """The first after ``last`` who has yet to plan, or to be ``told`` of their fall or of the end.

    So whoever had the screen as a countdown ran out comes last in the next turn.
    """
    due = [
        seat
        for seat in at_this_screen(lobby)
        if not (seat in told if is_finished(lobby, seat) else lobby.seats[seat].ready)
    ]
    return min(due, key=lambda seat: last is not None and seat <= last, default=None)
