"""What New World's rail offers: warnings, the next idle unit and colony, help, and undo short of a step."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from dragons_client.games.newworld.advice.concerns import concerns, watches
from dragons_client.games.newworld.advice.outlook import Outlook
from dragons_client.games.newworld.links import ToColony, ToUnit
from dragons_client.games.turns.desk import Round, TurnDesk
from dragons_client.games.turns.rail import Tool
from shared.games.newworld.plan import Plan


class Desk(TurnDesk[Plan]):
    help_wanted = Signal()

    def __init__(self, stage: QWidget, commit: Callable[[], None]) -> None:
        tools = (
            Tool(
                "open_help",
                "book",
                QCoreApplication.translate("Rail", "How to play (Ctrl+B)"),
                "Ctrl+B",
                lambda: self.help_wanted.emit(),
            ),
            Tool(
                "next_colony",
                "colony",
                QCoreApplication.translate("Rail", "Next colony with an empty queue (Ctrl+T)"),
                "Ctrl+T",
                lambda: self._open_next_colony(),
                "queues",
            ),
            Tool(
                "next_idle",
                "next",
                QCoreApplication.translate("Rail", "Next idle unit (N or Ctrl+I)"),
                "Ctrl+I",
                lambda: self.choose_next_idle(),
                "idle",
            ),
        )
        super().__init__(stage, commit, watches(), tools)
        self._outlook: Outlook | None = None
        self._idle, self._resting = Round(), Round()
        QShortcut(QKeySequence("N"), self.rail).activated.connect(self.choose_next_idle)

    def present(self, outlook: Outlook, playing: bool) -> None:
        self._outlook, plan = outlook, outlook.plan
        if self._plan is not None and plan.steps != self._plan.steps:
            # A step starts from where the loadings and landings so far have left the unit, so they stand too.
            self._history.rewrite(
                lambda past: replace(past, steps=plan.steps, transfers=plan.transfers), plan
            )
            self._plan = plan
        self.show_plan(plan, concerns(outlook) if playing else {}, playing)

    def choose_next_idle(self) -> None:
        self._commit()
        if self._outlook is None:
            return
        if not (idle := {unit.id: unit.area for unit in self._outlook.idle}):
            self.refused.emit(QCoreApplication.translate("Rail", "No unit is idle."))
            return
        unit = self._idle.next([each.id for each in self._outlook.view.units], list(idle))
        self.link_wanted.emit(ToUnit(unit, idle[unit]))

    def _open_next_colony(self) -> None:
        self._commit()
        if self._outlook is None:
            return
        if not (resting := {colony.id: colony.area for colony in self._outlook.resting}):
            self.refused.emit(QCoreApplication.translate("Rail", "No colony has an empty queue."))
            return
        everyone = [colony.id for colony in self._outlook.view.colonies]
        self.link_wanted.emit(ToColony(resting[self._resting.next(everyone, list(resting))]))
