"""What every game's ending has."""

from msgspec import Struct


class Outcome(Struct, frozen=True):
    """How a game ended. The lists other than ``winners`` have one entry for each seat."""

    ended_by: str
    winners: list[int]
    ranks: list[int]
    scores: list[int]
    out_at: list[int | None]
