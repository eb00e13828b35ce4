"""Whom the news is told to."""

from collections.abc import Sequence
from dataclasses import dataclass

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.vocabulary import seat_name
from shared.games.newworld.view import View


@dataclass(frozen=True)
class Reader:
    view: View
    seats: Sequence[Seat]

    def name(self, seat: int) -> str:
        return seat_name(self.seats, seat)
