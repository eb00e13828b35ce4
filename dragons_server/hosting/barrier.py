"""When a turn ends: the countdown, the last call, the ready marks and pauses. It knows nothing of plans."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from twisted.internet.interfaces import IReactorTime

from dragons_server.hosting.countdown import Countdown
from shared.games.options import Options
from shared.protocol.limits import FINAL_GRACE_SECONDS
from shared.protocol.messages import Pause

PATIENCE_SECONDS = 30
"""How long the ready players wait for one who has lost their connection."""
SLOW_TURN_SECONDS = 600
"""With longer turns than this, players come and go, and the absent are always waited for."""
LEAST_SECONDS_AFTER_PAUSE = 10
WATCHING_SECONDS = 3
"""A turn's length once only bots are left: slow enough to follow, and to take one over."""


class Phase(Enum):
    PLANNING = auto()
    LAST_CALL = auto()
    CLOSED = auto()


class Planner(NamedTuple):
    """A player who is still in the game."""

    ready: bool
    final: bool
    absent_since: float | None


class Barrier:
    """Starts paused. Its owner calls ``review`` whenever a planner may have changed."""

    def __init__(
        self,
        clock: IReactorTime,
        options: Options,
        *,
        planners: Callable[[], Sequence[Planner]],
        at_last_call: Callable[[], None],
        at_close: Callable[[], None],
    ) -> None:
        self.phase = Phase.CLOSED
        self.pause: Pause | None = Pause.UNATTENDED
        self._clock = clock
        self._planners, self._at_last_call, self._at_close = planners, at_last_call, at_close
        self._turn_seconds = int(options["turn_seconds"])
        self._ends_when_ready = bool(options["end_when_ready"]) or not self._turn_seconds
        self._patience = inf if self._turn_seconds > SLOW_TURN_SECONDS else PATIENCE_SECONDS
        self._resumed_at = clock.seconds()
        self._countdown = Countdown(clock, self._call_for_finals)
        self._grace = Countdown(clock, self._close)
        self._absence = Countdown(clock, self.review)

    @property
    def seconds_left(self) -> float | None:
        return self._countdown.seconds_left

    def open(self) -> None:
        """Gives the players a whole turn from now."""
        self._stop_clocks()
        self.phase = Phase.PLANNING
        set_countdown = self._countdown.stand_at if self.pause else self._countdown.run
        set_countdown(self._whole_turn())

    def hold(self, reason: Pause) -> None:
        """A turn that has closed stays closed."""
        self._stop_clocks()
        self.pause = reason
        if self.phase is Phase.LAST_CALL:
            self.phase = Phase.PLANNING

    def resume(self) -> None:
        self.pause = None
        self._resumed_at = self._clock.seconds()
        left, whole = self.seconds_left, self._whole_turn()
        if self.phase is Phase.PLANNING and left is not None and whole is not None:
            self._countdown.run(max(left, min(whole, LEAST_SECONDS_AFTER_PAUSE)))

    def review(self) -> None:
        if self.pause or self.phase is Phase.CLOSED:
            return
        planners = self._planners()
        finals_are_in = all(each.final or each.absent_since is not None for each in planners)
        if self.phase is Phase.LAST_CALL and finals_are_in:
            self._close()
        elif self._ends_when_ready and any(each.ready for each in planners):
            self._close_unless_awaited([each for each in planners if not each.ready])

    def _close_unless_awaited(self, unready: Sequence[Planner]) -> None:
        awaited_until = [
            inf if each.absent_since is None else max(each.absent_since, self._resumed_at) + self._patience
            for each in unready
        ]
        wait = max(awaited_until, default=-inf) - self._clock.seconds()
        if wait <= 0:
            self._close()
        elif wait < inf:
            self._absence.run(wait)

    def _whole_turn(self) -> float | None:
        return (self._turn_seconds or None) if self._planners() else WATCHING_SECONDS

    def _call_for_finals(self) -> None:
        self.phase = Phase.LAST_CALL
        self._grace.run(FINAL_GRACE_SECONDS)
        self._at_last_call()
        self.review()

    def _close(self) -> None:
        self._stop_clocks()
        self.phase = Phase.CLOSED
        self._at_close()

    def _stop_clocks(self) -> None:
        for countdown in (self._countdown, self._grace, self._absence):
            countdown.stop()
