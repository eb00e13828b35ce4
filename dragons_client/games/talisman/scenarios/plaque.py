"""The scenarios' corner of a map, with a button for the winter."""

from dragons_client.games.talisman.scenarios.winter import outlook
from dragons_client.games.talisman.vocabulary import date
from dragons_client.scenarios.flagship.plaque import FlagshipPlaque
from dragons_client.theme.wording import set_tooltip
from shared.games.talisman.view import View
from shared.scenarios.stack import winter_sight


class Plaque(FlagshipPlaque):
    def __init__(self) -> None:
        super().__init__()
        self._winter = self._add("snow", "open_winter", "")
        self._winter.clicked.connect(self.briefing_wanted)

    def show_winter(self, view: View) -> None:
        winter = winter_sight(view)
        self._winter.setVisible(winter is not None)
        if winter:
            words = self.tr("{outlook} · last month {date}")
            self._winter.setText(
                words.format(outlook=outlook(view, winter), date=date(winter.last_turn, short=True))
            )
            set_tooltip(self._winter, self.tr("The winter’s schedule, and what frost costs"))
