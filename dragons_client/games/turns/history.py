"""The plans that the player has had this turn, for undo and redo."""

from collections.abc import Callable
from itertools import groupby
from typing import Generic, TypeVar

Plan = TypeVar("Plan")


class History(Generic[Plan]):
    """Edits between ``begin_drag`` and ``end_drag`` make one step."""

    def __init__(self) -> None:
        self.earlier: list[Plan] = []
        self.later: list[Plan] = []
        self._dragging = self._drag_has_step = False

    def clear(self) -> None:
        self.earlier, self.later, self._drag_has_step = [], [], False

    def begin_drag(self) -> None:
        self._dragging, self._drag_has_step = True, False

    def end_drag(self) -> None:
        self._dragging = self._drag_has_step = False

    def record(self, before: Plan, after: Plan) -> None:
        if after == before:
            return
        self.later = []
        if not self._drag_has_step:
            self.earlier.append(before)
            self._drag_has_step = self._dragging
        elif self.earlier[-1] == after:
            self.earlier.pop()
            self._drag_has_step = False

    def rewrite(self, change: Callable[[Plan], Plan], now: Plan) -> None:
        """Carries what cannot be taken back into every earlier plan. Steps that become empty are dropped."""
        self.earlier = [plan for plan, _ in groupby([*map(change, self.earlier), now])][:-1]
        self.later = []

    def undo(self, now: Plan) -> Plan:
        """The plan before ``now``, or ``now`` itself if there is none."""
        return self._step(now, self.earlier, self.later)

    def redo(self, now: Plan) -> Plan:
        return self._step(now, self.later, self.earlier)

    def _step(self, now: Plan, source: list[Plan], sink: list[Plan]) -> Plan:
        if not source:
            return now
        self._drag_has_step = False
        sink.append(now)
        return source.pop()
