"""The scenarios' herald, in New World's words."""

from PySide6.QtWidgets import QWidget

from dragons_client.encyclopedia.article import Article
from dragons_client.games.newworld.scenarios.articles import ScenarioTopics
from dragons_client.games.newworld.scenarios.news import gains
from dragons_client.scenarios.flagship.herald import FlagshipHerald
from dragons_client.scenarios.flagship.plaque import FlagshipPlaque
from shared.games.newworld.view import View
from shared.grid.geometry import Area
from shared.scenarios.flagship.events import SpoilsGained


class Herald(FlagshipHerald[View]):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, FlagshipPlaque())

    def place(self, flagship: int) -> Area | None:
        places = {each.id: each.area for each in self.view.units}
        return (places | {each.id: each.area for each in self.view.seen_units}).get(flagship)

    def _briefs(self) -> list[Article]:
        return ScenarioTopics(self.view).briefs()

    def _date(self, turn: int) -> str:
        return self.tr("turn {turn}").format(turn=turn)

    def _gains(self, spoils: SpoilsGained) -> str:
        return gains(spoils)

    def _whereabouts(self, flagship: int) -> str:
        if (area := self.place(flagship)) is None:
            return self.tr("not in sight")
        return self.tr("at sea ({x}, {y})").format(x=area[0], y=area[1])
