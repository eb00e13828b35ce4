"""The player's dragons, nearest first, to send one to the area on show."""

from PySide6.QtCore import QCoreApplication, Signal

from dragons_client.games.talisman.map.journeys import Journeys
from dragons_client.games.talisman.scenarios.marks import dragon_icon
from dragons_client.games.talisman.vocabulary import word
from dragons_client.theme.widgets import Button
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.talisman.edits import default_mission
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View
from shared.grid.geometry import Area, distance


class Muster(TitledPanel):
    sent = Signal(int)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.translate("Muster", "Send a dragon"))
        self.dragons = Listing("area_muster", self.tr("Your dragons, nearest first"))
        self.dragons.opened.connect(self._send)
        self._button = Button("", name="area_send", icon="wing")
        set_tooltip(self._button, self.tr("Plan the marked dragon's quest to this area."))
        self._button.clicked.connect(self._send)
        self.column.addWidget(self.dragons, 1)
        self.column.addWidget(self._button)

    def show_dragons(self, view: View, plan: Plan, area: Area) -> None:
        journeys, entries = Journeys(view), []
        for dragon in sorted(view.dragons, key=lambda dragon: distance(dragon.area, area)):
            orders, far = plan.dragons[dragon.id], distance(dragon.area, area)
            away = (
                plural(far, self.tr("one area away"), self.tr("{n} areas away")) if far else self.tr("here")
            )
            entries.append(
                Entry(
                    dragon.id,
                    dragon_icon(view, dragon.id),
                    orders.rename or dragon.name,
                    journeys.task(orders),
                    away,
                )
            )
        self.dragons.show_entries(entries)
        self._button.setText(self.tr("Quest: {mission}").format(mission=word(default_mission(view, area))))

    def _send(self) -> None:
        self.sent.emit(self.dragons.choice())
