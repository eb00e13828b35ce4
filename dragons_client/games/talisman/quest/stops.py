"""Beside the route: the dragons that could be hunted, and the waypoints on the way."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout

from dragons_client.games.talisman.map.journeys import Journeys
from dragons_client.games.talisman.quest.missions import quarries
from dragons_client.games.talisman.scenarios.marks import titled
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.vocabulary import month_name, word
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, Label, Panel, Role
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.wording import set_tooltip
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders
from shared.games.talisman.view import View


class Stops(Panel):
    """Hidden while the orders have neither a quarry nor a waypoint."""

    changed = Signal(str, object)
    """A field of ``DragonOrders``, and its new value."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(236)
        self._way: tuple[tuple[int, int], ...] = ()
        self._quarries = Listing("quest_quarry", self.tr("Quarry"))
        self._quarries.chosen.connect(lambda: self.changed.emit("quarry", self._quarries.choice()))
        self._waypoints = Listing("quest_waypoints", self.tr("Waypoints"))
        remove = Button(self.tr("Remove"), name="remove_waypoint", icon="cross", size=fonts.LABEL)
        set_tooltip(remove, self.tr("Strike off the chosen waypoint. Shift+right-click the map to add one."))
        remove.clicked.connect(self._remove)
        self._hunt = (Label(self.tr("Quarry"), Role.SMALL_CAPS, centred=True), self._quarries)
        self._round = (Label(self.tr("Waypoints"), Role.SMALL_CAPS, centred=True), self._waypoints, remove)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 6, 6, 6)
        column.setSpacing(3)
        for widget in (*self._hunt, *self._round):
            column.addWidget(widget)

    def show_stops(
        self, view: View, wizards: Sequence[Wizard], journeys: Journeys, dragon: Dragon, orders: DragonOrders
    ) -> None:
        self._way, hunts = orders.waypoints, orders.mission == "hunt"
        self._quarries.show_entries(
            [
                Entry(
                    known.id,
                    wizards[known.seat].arms,
                    titled(view, known.id, known.name),
                    " · ".join((word(known.size), word(known.breed), wizards[known.seat].name)),
                    month_name(known.seen, short=True) if known.seen < view.month else "",
                )
                for known in quarries(view, dragon)
            ]
        )
        self._quarries.choose(orders.quarry)
        title = self.tr("Waypoint {number}")
        self._waypoints.show_entries(
            [
                Entry(index, "compass", title.format(number=index + 1), journeys.place(area))
                for index, area in enumerate(self._way)
            ]
        )
        for widgets, wanted in (
            (self._hunt, hunts),
            (self._round, bool(self._way)),
            ((self,), hunts or bool(self._way)),
        ):
            for widget in widgets:
                widget.setVisible(wanted)

    def _remove(self) -> None:
        row = self._waypoints.currentRow()
        self.changed.emit("waypoints", (*self._way[:row], *self._way[row + 1 :]))
