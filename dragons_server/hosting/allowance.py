"""The flood limit: so many a second, of which one second's worth may come at once."""

from twisted.internet.interfaces import IReactorTime


class Allowance:
    def __init__(self, clock: IReactorTime, a_second: int) -> None:
        self._clock = clock
        self._a_second = a_second
        self._left = float(a_second)
        self._counted_at = clock.seconds()

    def take(self) -> bool:
        now = self._clock.seconds()
        self._left = min(self._a_second, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
