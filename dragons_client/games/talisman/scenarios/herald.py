"""The scenarios' herald, in Talisman's words."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from dragons_client.encyclopedia.article import Article
from dragons_client.games.interface import Seat
from dragons_client.games.talisman.scenarios.articles import ScenarioTopics
from dragons_client.games.talisman.scenarios.news import gains
from dragons_client.games.talisman.scenarios.plaque import Plaque
from dragons_client.games.talisman.vocabulary import date
from dragons_client.scenarios.flagship.herald import FlagshipHerald
from shared.games.talisman.view import View
from shared.grid.geometry import Area
from shared.scenarios.flagship.events import SpoilsGained


class Herald(FlagshipHerald[View]):
    plaque: Plaque

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, Plaque())

    def present(self, view: View, players: Sequence[Seat], seat: int | None) -> None:
        self.plaque.show_winter(view)
        super().present(view, players, seat)

    def place(self, flagship: int) -> Area | None:
        dragon = self.view.dragon(flagship) or self.view.known_dragon(flagship)
        return dragon.area if dragon else None

    def _briefs(self) -> list[Article]:
        return ScenarioTopics(self.view).briefs()

    def _date(self, turn: int) -> str:
        return date(turn)

    def _gains(self, spoils: SpoilsGained) -> str:
        return gains(spoils)

    def _whereabouts(self, flagship: int) -> str:
        view, known = self.view, self.view.known_dragon(flagship)
        if (area := self.place(flagship)) is None:
            return self.tr("not in sight")
        if known and known.seen < view.month:
            return self.tr("seen in {date}").format(date=date(known.seen, short=True))
        city = view.city_at(area)
        return self.tr("at {city}").format(city=city.name) if city else self.tr("in open country")
