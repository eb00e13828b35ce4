"""The flood limit: so many a second, of which so many may come at once."""

from collections.abc import Hashable

from twisted.internet.interfaces import IReactorTime

_FEW = 1000


class Allowance:
    def __init__(self, clock: IReactorTime, a_second: float, at_once: float | None = None) -> None:
        """By default one second's worth may come at once."""
        self._clock = clock
        self._a_second = a_second
        self._at_once = self._left = a_second if at_once is None else at_once
        self._counted_at = clock.seconds()

    @property
    def left(self) -> float:
        now = self._clock.seconds()
        self._left = min(self._at_once, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        return self._left

    @property
    def is_whole(self) -> bool:
        return self.left >= self._at_once

    @property
    def seconds_owed(self) -> float:
        """Until what was overspent has been made up."""
        return max(0.0, -self.left / self._a_second)

    def take(self) -> bool:
        if self.left < 1:
            return False
        self._left -= 1
        return True

    def spend(self, count: float) -> None:
        """Even more than is left."""
        self._left = self.left - count

    def give_back(self) -> None:
        self.spend(-1)


class Allowances:
    """One for each key. Those that are whole again are forgotten, so that keys cannot fill the memory."""

    def __init__(self, a_second: float, at_once: float) -> None:
        self._terms = a_second, at_once
        self._kept: dict[Hashable, Allowance] = {}
        self._sweep_at = _FEW

    def __len__(self) -> int:
        return len(self._kept)

    def of(self, key: Hashable, clock: IReactorTime) -> Allowance:
        if key not in self._kept:
            if len(self._kept) >= self._sweep_at:
                self._kept = {key: each for key, each in self._kept.items() if not each.is_whole}
                self._sweep_at = max(_FEW, 2 * len(self._kept))
            self._kept[key] = Allowance(clock, *self._terms)
        return self._kept[key]
