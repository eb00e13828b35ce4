"""Joins the rail to the card of warnings, and to undo and redo."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QSlider, QWidget

from dragons_client.games.turns.concern import Concern, Watch
from dragons_client.games.turns.history import History
from dragons_client.games.turns.rail import Rail, Tool
from dragons_client.games.turns.warnings_card import WarningsCard

Plan = TypeVar("Plan")


class TurnDesk(QObject, Generic[Plan]):
    """``commit`` makes the open screen give up the edits that it holds back."""

    plan_edited = Signal(object)
    refused = Signal(str)
    card_wanted = Signal(object)
    link_wanted = Signal(object)

    def __init__(
        self, stage: QWidget, commit: Callable[[], None], watches: Sequence[Watch], tools: Sequence[Tool]
    ) -> None:
        super().__init__(stage)
        self._commit, self._history = commit, History[Plan]()
        self._plan: Plan | None = None
        self.concerns: Mapping[str, Concern] = {}
        self.rail, self.warnings = Rail(watches, tools), WarningsCard(stage, watches)
        self.rail.warnings_wanted.connect(self._toggle_warnings)
        self.rail.undo_wanted.connect(lambda: self._retrace(self._history.undo))
        self.rail.redo_wanted.connect(lambda: self._retrace(self._history.redo))
        self.warnings.remedied.connect(self.plan_edited)
        self.warnings.link_wanted.connect(self.link_wanted)

    def watch_sliders(self, screen: QWidget) -> None:
        """A drag is one step to undo."""
        for slider in screen.findChildren(QSlider):
            slider.sliderPressed.connect(self._history.begin_drag)
            slider.sliderReleased.connect(self._history.end_drag)

    def begin_history(self) -> None:
        self._history.clear()
        self._plan = None

    def show_plan(self, plan: Plan, concerns: Mapping[str, Concern], playing: bool) -> None:
        """A plan that differs from the last of this history is an edit."""
        if self._plan is not None:
            self._history.record(self._plan, plan)
        self._plan, self.concerns = plan, concerns
        self.rail.setVisible(playing)
        self.rail.show_concerns(concerns)
        self.rail.show_history(bool(self._history.earlier), bool(self._history.later))
        self.warnings.present(concerns)
        if not playing:
            self.warnings.dismiss()

    def _toggle_warnings(self) -> None:
        if self.warnings.isVisible():
            self.warnings.dismiss()
        elif self._plan is not None:
            self._commit()
            self.card_wanted.emit(self.warnings)

    def _retrace(self, step: Callable[[Plan], Plan]) -> None:
        if self._plan is not None:
            self._commit()
            self._plan = step(self._plan)
            self.plan_edited.emit(self._plan)


class Round:
    """Goes round the pieces that wait for orders, one at each asking."""

    def __init__(self) -> None:
        self._last: int | None = None

    def next(self, everyone: Sequence[int], waiting: Sequence[int]) -> int:
        passed = everyone[: everyone.index(self._last) + 1] if self._last in everyone else ()
        self._last = next((each for each in waiting if each not in passed), waiting[0])
        return self._last
