"""When a turn ends: the countdown, the last call, the ready marks and pauses. It knows nothing of plans."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from twisted.internet.interfaces import IReactorTime

from dragons_server.hosting.attendance import PATIENCE_SECONDS, is_slow
from dragons_server.scheduling.countdown import Countdown
from shared.games.options import Options
from shared.protocol.limits import FINAL_GRACE_SECONDS

LEAST_SECONDS_AFTER_PAUSE = 10
WATCHING_SECONDS = 3
"""A turn's length once only bots are left: slow enough to follow."""
DECIDING_SECONDS = 60
"""The length of the first such turn, if a defeated player has a bot to choose."""
CHECKPOINT_SECONDS = 5
"""How often a running countdown is stored, and so the most that a crash gives back."""


class Phase(Enum):
    PLANNING = auto()
    LAST_CALL = auto()
    CLOSED = auto()
    STOPPED = auto()


class Planner(NamedTuple):
    """A player who is still in the game."""

    ready: bool
    final: bool
    absent_since: float | None
    excused: bool
    awaited: bool = False
    """However long they are away."""


class Barrier:
    """Its owner calls ``review`` or ``follow`` whenever a planner may have changed."""

    def __init__(
        self,
        clock: IReactorTime,
        options: Options,
        *,
        paused: bool,
        planners: Callable[[], Sequence[Planner]],
        at_last_call: Callable[[], None],
        at_close: Callable[[], None],
        at_checkpoint: Callable[[], None],
    ) -> None:
        self.phase = Phase.CLOSED
        self._clock = clock
        self._options = options
        self._paused = paused
        self._planners = planners
        self._at_last_call, self._at_close, self._at_checkpoint = at_last_call, at_close, at_checkpoint
        self._only_bots = False
        self._opened_at = self._resumed_at = clock.seconds()
        self._countdown = Countdown(clock, self._call_for_finals)
        self._grace = Countdown(clock, self._close)
        self._absence = Countdown(clock, self.review)
        self._checkpoint = Countdown(clock, self._pass_checkpoint)

    @property
    def seconds_left(self) -> float | None:
        return self._countdown.seconds_left

    def open(self, seconds_left: float | None = None, *, deciding: bool = False) -> None:
        """Gives the players a whole turn from now, or what was left of it."""
        had_planners, self._only_bots = not self._only_bots, not self._planners()
        whole = self._turn_seconds or None
        if self._only_bots:
            whole = DECIDING_SECONDS if had_planners and deciding else WATCHING_SECONDS
        self._opened_at = self._clock.seconds()
        self._plan_for(whole if whole is None or seconds_left is None else min(whole, seconds_left))

    def make_room_for_planners(self) -> None:
        """One who comes in where only bots were playing gets a whole turn, even if it had just closed."""
        if self._only_bots and self._planners():
            self.open()

    def end_deciding(self) -> None:
        if self._only_bots and self.phase is Phase.PLANNING:
            self._plan_for(min(self.seconds_left or 0, WATCHING_SECONDS))

    def follow(self, options: Options, *, paused: bool) -> None:
        """A turn that has closed stays closed."""
        old_seconds, was_paused = self._turn_seconds, self._paused
        self._options, self._paused = options, paused
        if was_paused and not paused:
            self._resumed_at = self._clock.seconds()
        retimed = self._turn_seconds != old_seconds and not self._only_bots
        if self._is_open and (retimed or paused != was_paused):
            left = self.seconds_left
            if retimed:
                used = 0 if left is None else old_seconds - left
                left = self._turn_seconds - used if self._turn_seconds else None
            if left is not None and (retimed or not paused):
                left = max(left, LEAST_SECONDS_AFTER_PAUSE)
            self._plan_for(left)
            self._at_checkpoint()
        self.review()

    def hurry(self) -> None:
        """As if the countdown had reached zero."""
        if self.phase is Phase.PLANNING:
            self._stop_clocks()
            self._call_for_finals()

    def stop(self) -> None:
        self._stop_clocks()
        self.phase = Phase.STOPPED

    def is_ended_by(self, planners: Sequence[Planner]) -> bool:
        """Whether their ready marks would close the turn at once."""
        all_ready = bool(planners) and all(each.ready for each in planners)
        return all_ready and self._ends_when_ready and self._is_open and not self._paused

    def review(self) -> None:
        if self._paused or not self._is_open:
            return
        planners = self._planners()
        unready = [each for each in planners if not each.ready]
        finals_are_in = all(each.final or each.absent_since is not None for each in planners)
        if self.phase is Phase.LAST_CALL and finals_are_in:
            self._close()
        elif len(unready) < len(planners):
            if self._ends_when_ready:
                self._close_at(max(map(self._awaited_until, unready), default=-inf))
        elif planners and not self._turn_seconds:
            # With every planner away, nothing else would end an untimed turn for those who watch.
            least = max(self._opened_at, self._resumed_at) + PATIENCE_SECONDS
            self._close_at(max(least, *map(self._awaited_until, unready)))

    @property
    def _turn_seconds(self) -> int:
        return int(self._options["turn_seconds"])

    @property
    def _ends_when_ready(self) -> bool:
        return bool(self._options["end_when_ready"]) or not self._turn_seconds

    @property
    def _is_open(self) -> bool:
        return self.phase in (Phase.PLANNING, Phase.LAST_CALL)

    def _awaited_until(self, planner: Planner) -> float:
        if planner.absent_since is None or planner.awaited or is_slow(self._options):
            return inf
        since = planner.absent_since if planner.excused else max(planner.absent_since, self._resumed_at)
        return since + PATIENCE_SECONDS

    def _close_at(self, moment: float) -> None:
        wait = moment - self._clock.seconds()
        if wait <= 0:
            self._close()
        elif wait < inf:
            self._absence.run(wait)

    def _plan_for(self, seconds: float | None) -> None:
        self._stop_clocks()
        self.phase = Phase.PLANNING
        if self._paused or seconds is None:
            self._countdown.stand_at(seconds)
        else:
            self._countdown.run(seconds)
            self._checkpoint.run(CHECKPOINT_SECONDS)

    def _pass_checkpoint(self) -> None:
        self._checkpoint.run(CHECKPOINT_SECONDS)
        self._at_checkpoint()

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
        for countdown in (self._countdown, self._grace, self._absence, self._checkpoint):
            countdown.stop()
