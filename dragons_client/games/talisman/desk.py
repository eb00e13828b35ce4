"""What Talisman's rail offers: its warnings, the two tables and the next idle dragon."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QWidget

from dragons_client.games.talisman.advice.concerns import concerns, watches
from dragons_client.games.talisman.advice.duties import idle
from dragons_client.games.turns.desk import Round, TurnDesk
from dragons_client.games.turns.rail import Tool
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View


class Desk(TurnDesk[Plan]):
    dragon_wanted = Signal(int)

    def __init__(self, stage: QWidget, commit: Callable[[], None]) -> None:
        of_cities = QCoreApplication.translate("Rail", "Table of cities (Ctrl+T)")
        of_dragons = QCoreApplication.translate("Rail", "Table of dragons (Ctrl+D)")
        next_idle = QCoreApplication.translate("Rail", "Next idle dragon (Ctrl+I)")
        tools = (
            Tool("open_cities", "city", of_cities, "Ctrl+T", lambda: self.link_wanted.emit("cities")),
            Tool("open_dragons", "dragon", of_dragons, "Ctrl+D", lambda: self.link_wanted.emit("dragons")),
            Tool("next_idle", "next", next_idle, "Ctrl+I", lambda: self._choose_next_idle(), needs="idle"),
        )
        super().__init__(stage, commit, watches(), tools)
        self._view: View | None = None
        self._idle = Round()

    def present(self, view: View, plan: Plan, playing: bool) -> None:
        self._view, sights = view, view.scenarios
        self.warnings.show_rows({"flagship": sights.flagship is not None, "frost": sights.winter is not None})
        self.show_plan(plan, concerns(view, plan) if playing else {}, playing)

    def _choose_next_idle(self) -> None:
        if self._view is None or self._plan is None:
            return
        self._commit()
        waiting = [dragon.id for dragon in idle(self._view, self._plan)]
        if not waiting:
            self.refused.emit(self.tr("No dragon is idle."))
            return
        self.dragon_wanted.emit(self._idle.next([dragon.id for dragon in self._view.dragons], waiting))
