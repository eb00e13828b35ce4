"""A countdown that can be stopped and taken up again."""

from collections.abc import Callable

from twisted.internet.interfaces import IDelayedCall, IReactorTime


class Countdown:
    def __init__(self, clock: IReactorTime, at_zero: Callable[[], None]) -> None:
        self._clock = clock
        self._at_zero = at_zero
        self._call: IDelayedCall | None = None
        self._left: float | None = None

    @property
    def seconds_left(self) -> float | None:
        """None if it was never set, or set to no limit."""
        if self._call is None:
            return self._left
        return max(0.0, self._call.getTime() - self._clock.seconds())

    def run(self, seconds: float | None) -> None:
        self.stand_at(seconds)
        if seconds is not None:
            self._call = self._clock.callLater(seconds, self._reach_zero)

    def renew(self, seconds: float | None) -> None:
        """As ``run``, but cheap enough for every packet."""
        if self._call is None or seconds is None:
            self.run(seconds)
        else:
            self._call.reset(seconds)

    def stand_at(self, seconds: float | None) -> None:
        if self._call is not None:
            self._call.cancel()
        self._call, self._left = None, seconds

    def stop(self) -> None:
        self.stand_at(self.seconds_left)

    def _reach_zero(self) -> None:
        self._call, self._left = None, 0.0
        self._at_zero()
