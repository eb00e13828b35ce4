"""Joins the rail to what it opens and does: warnings, the two tables, the next idle dragon, undo and redo."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QSlider, QWidget

from dragons_client.games.talisman.advice.card import WarningsCard
from dragons_client.games.talisman.advice.concern import Concern
from dragons_client.games.talisman.advice.concerns import Topic, concerns
from dragons_client.games.talisman.advice.duties import idle
from dragons_client.games.talisman.history import History
from dragons_client.games.talisman.holdings.cities import CitiesScreen
from dragons_client.games.talisman.holdings.dragons import DragonsScreen
from dragons_client.games.talisman.rail import Rail
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View


class Desk(QObject):
    """``commit`` makes the open screen give up the edits that it holds back."""

    _plan: Plan

    plan_edited = Signal(Plan)
    refused = Signal(str)
    screen_wanted = Signal(object)
    card_wanted = Signal(object)
    dragons_chosen = Signal(list)

    def __init__(self, stage: QWidget, commit: Callable[[], None]) -> None:
        super().__init__(stage)
        self._commit, self._history = commit, History()
        self._view: View | None = None
        self.concerns: dict[Topic, Concern] = {}
        self._last_idle: int | None = None
        self.rail, self.warnings = Rail(), WarningsCard(stage)
        self.cities, self.dragons = CitiesScreen(), DragonsScreen()
        self.rail.warnings_wanted.connect(self._toggle_warnings)
        self.rail.cities_wanted.connect(lambda: self._open(self.cities))
        self.rail.dragons_wanted.connect(lambda: self._open(self.dragons))
        self.rail.idle_wanted.connect(self._choose_next_idle)
        self.rail.undo_wanted.connect(lambda: self._retrace(self._history.undo))
        self.rail.redo_wanted.connect(lambda: self._retrace(self._history.redo))
        self.warnings.remedied.connect(self.plan_edited)
        self.dragons.chosen.connect(self.dragons_chosen)

    def watch_sliders(self, screen: QWidget) -> None:
        for slider in screen.findChildren(QSlider):
            slider.sliderPressed.connect(self._history.begin_drag)
            slider.sliderReleased.connect(self._history.end_drag)

    def present(self, view: View, plan: Plan, playing: bool) -> None:
        """A plan that comes with the same view is an edit. A new view begins a new history."""
        if view is self._view:
            self._history.record(self._plan, plan)
        else:
            self._history.clear()
        self._view, self._plan = view, plan
        found = self.concerns = concerns(view, plan) if playing else {}
        self.rail.setVisible(playing)
        self.rail.show_concerns(found)
        self.rail.show_history(bool(self._history.earlier), bool(self._history.later))
        self.warnings.present(found, view.scenarios)
        if not playing:
            self.warnings.dismiss()

    def _open(self, screen: QWidget) -> None:
        if self._view:
            self.screen_wanted.emit(screen)

    def _toggle_warnings(self) -> None:
        if self.warnings.isVisible():
            self.warnings.dismiss()
        elif self._view:
            self._commit()
            self.card_wanted.emit(self.warnings)

    def _retrace(self, step: Callable[[Plan], Plan]) -> None:
        if self._view:
            self._commit()
            self._plan = step(self._plan)
            self.plan_edited.emit(self._plan)

    def _choose_next_idle(self) -> None:
        if self._view is None:
            return
        self._commit()
        waiting = [dragon.id for dragon in idle(self._view, self._plan)]
        if not waiting:
            self.refused.emit(self.tr("No dragon is idle."))
            return
        ids = [dragon.id for dragon in self._view.dragons]
        passed = ids[: ids.index(self._last_idle) + 1] if self._last_idle in ids else []
        self._last_idle = next((each for each in waiting if each not in passed), waiting[0])
        self.dragons_chosen.emit([self._last_idle])
