"""Whom the news is told to."""

from collections.abc import Sequence
from dataclasses import dataclass

from dragons_client.games.interface import Seat
from shared.games.newworld.view import View


@dataclass(frozen=True)
class Reader:
    view: View
    seats: Sequence[Seat]

    def name(self, seat: int) -> str:
        return self.seats[seat].name
