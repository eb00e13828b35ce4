"""How long the player's towns and cities are still safe from the bots."""

from collections.abc import Sequence

from dragons_client.games.interface import Seat
from shared.games.throne.truce import TRUCE_ENDS
from shared.games.throne.view import View
from shared.protocol.codes import Control


def truce_left(view: View, seats: Sequence[Seat]) -> int:
    """In ticks, until the first rival bot may strike. 0 where there is none."""
    levels = (
        "normal" if seat.controller == Control.CARETAKER else seat.bot or ""
        for number, seat in enumerate(seats)
        if view.is_rival(number) and not view.players[number].out
    )
    return max(0, min((TRUCE_ENDS[level] for level in levels if level in TRUCE_ENDS), default=0) - view.tick)
