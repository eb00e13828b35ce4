"""When to send the next steer, so that the server has one in hand but no queue of them."""

from shared.games.skysiege.clock import TICK, ticks

_LONGEST_STEP = 3
"""In ticks. The server has flown on through a longer stall, and would only throw the steers away."""
_PACES = (1.03, 0.99, 0.95, 0.9)
"""By how many steers are waiting. It settles where one waits in about three ticks of four."""
_EASING = 0.2
_WARY_TICKS = ticks(10)
"""After the server has run dry, one more steer is kept waiting for this long."""


class Pacer:
    def __init__(self) -> None:
        self.phase = 0.0
        """How much of the coming tick has passed, from 0 to 1."""
        self.pace = 1.0
        self._wary = 0
        self._last: tuple[int, int] | None = None
        self._was_fed = False

    def hear(self, tick: int, flown: int, queued: int) -> None:
        if self._last and self._last[0] != tick:
            is_fed = flown != self._last[1]
            self._wary = _WARY_TICKS if self._was_fed and not is_fed else max(0, self._wary - 1)
            self._was_fed = is_fed
        self._last, spare = (tick, flown), max(0, queued - bool(self._wary))
        self.pace += (_PACES[min(spare, len(_PACES) - 1)] - self.pace) * _EASING

    def advance(self, seconds: float, room: int) -> int:
        """Gives how many ticks have ended. Time stands still rather than end more than ``room``."""
        self.phase += min(_LONGEST_STEP, seconds / TICK * self.pace)
        ended = min(int(self.phase), room)
        self.phase = min(1.0, self.phase - ended)
        return ended
