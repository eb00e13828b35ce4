"""A steady beat. Lateness does not add up, and the beats that a long stall swallows are not made up for."""

from collections.abc import Callable

from twisted.internet.interfaces import IReactorTime

from dragons_server.scheduling.countdown import Countdown


class Pulse:
    def __init__(
        self, clock: IReactorTime, seconds: float, at_beat: Callable[[], None], makes_up: float = 0
    ) -> None:
        """Beats that are overdue by less than ``makes_up`` seconds follow at once."""
        self._seconds = seconds
        self._makes_up = makes_up
        self._clock = clock
        self._at_beat = at_beat
        self._timer = Countdown(clock, self._beat)
        self._due = 0.0

    def start(self) -> None:
        self._due = self._clock.seconds() + self._seconds
        self._timer.run(self._seconds)

    def stop(self) -> None:
        self._timer.stop()

    def _beat(self) -> None:
        self._due += self._seconds
        if (wait := self._due - self._clock.seconds()) > -self._makes_up:
            self._timer.run(max(0, wait))
        else:
            self.start()
        self._at_beat()
