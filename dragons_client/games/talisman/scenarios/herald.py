"""The scenarios' herald, in Talisman's words."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dragons_client.encyclopedia.article import Article
from dragons_client.games.talisman.scenarios.articles import ScenarioTopics
from dragons_client.games.talisman.scenarios.news import gains
from dragons_client.games.talisman.scenarios.plaque import Plaque
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.vocabulary import date
from dragons_client.scenarios.flagship.herald import FlagshipHerald
from shared.games.talisman.view import View
from shared.scenarios.flagship.events import SpoilsGained
from shared.scenarios.stack import flagship_sight, winter_sight


class Herald(FlagshipHerald):
    dragons_chosen = Signal(list)
    plaque: Plaque

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, Plaque())
        self._view: View | None = None

    def present(self, view: View, wizards: Sequence[Wizard], seat: int | None) -> None:
        self._view = view
        self.plaque.show_winter(view)
        self.show_sight(flagship_sight(view), wizards, seat)

    def _briefs(self) -> list[Article]:
        view = self._view
        return ScenarioTopics(view).briefs() if view and (flagship_sight(view) or winter_sight(view)) else []

    def _date(self, turn: int) -> str:
        return date(turn)

    def _gains(self, spoils: SpoilsGained) -> str:
        return gains(spoils)

    def _whereabouts(self, flagship: int) -> str:
        view = self._view
        assert view
        known = view.known_dragon(flagship)
        if (dragon := view.dragon(flagship) or known) is None:
            return self.tr("not in sight")
        if known and known.seen < view.month:
            return self.tr("seen in {date}").format(date=date(known.seen, short=True))
        city = view.city_at(dragon.area)
        return self.tr("at {city}").format(city=city.name) if city else self.tr("in open country")

    def _show(self, flagship: int) -> None:
        if self._view and self._view.dragon(flagship):
            self.dragons_chosen.emit([flagship])
        elif self._view and (known := self._view.known_dragon(flagship)):
            self.map_wanted.emit(known.area)
