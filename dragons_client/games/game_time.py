"""How a length of play is written."""


def clock_reading(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def game_time(tick: int, tick_seconds: float, seconds_on: float = 0) -> str:
    """How long a live game had run as that tick began, such as ``12:04``: its ``LogLine.when``."""
    return clock_reading(max(0, tick - 1) * tick_seconds + seconds_on)
