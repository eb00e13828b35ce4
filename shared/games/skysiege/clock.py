"""The pace of the sky."""

TICKS_A_SECOND = 30
TICK = 1 / TICKS_A_SECOND
"""In seconds."""


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)
