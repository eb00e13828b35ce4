"""The small pictures of which looks and effects are made."""

from enum import IntEnum
from functools import cache

from dragons_client.games.skysiege.figures.stamps import Cell

BLAST_FRAMES = 16


class Mark(IntEnum):
    """In the order of their sheet."""

    GLOW = 0
    STAR = 1
    STREAK = 2
    RING = 3
    PUFF = 4
    CHIP = 5
    STONE = 6
    COIN = 7
    SHIELD = 8
    WEB = 9
    OWN = 10
    AIM = 11
    HELPER = 12
    HAMMER = 13

    def cell(self, tint: str = "") -> Cell:
        return _cell(self, tint)


@cache
def _cell(mark: Mark, tint: str) -> Cell:
    return Cell("marks", mark, tint)
