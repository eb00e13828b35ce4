"""The controls for a dragon's orders, each with what it will lead to."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Signal

from dragons_client.games.talisman.quest.choices import Choices
from dragons_client.games.talisman.quest.missions import on_mission
from dragons_client.games.talisman.quest.temper import Temper
from dragons_client.games.talisman.vocabulary import refusal, word
from dragons_client.theme.widgets import Label, Role, Rule
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import plural
from shared.games.talisman.legality import dragon_fault
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders, Mission
from shared.games.talisman.view import View


class OrdersPanel(TitledPanel):
    changed = Signal(str, object)
    """A field of ``DragonOrders``, and its new value."""

    def __init__(self) -> None:
        super().__init__("")
        self._meanings: dict[Mission, str] = {
            "conquer": self.tr("Assault the city at the goal. It falls when its defence is spent."),
            "search": self.tr("Look for a part of the Talisman, and follow its clues near the goal."),
            "guard": self.tr("Stay at the goal and fight intruders. A guarded city never rebels."),
            "explore": self.tr("Fly to unexplored land, month after month, choosing its own way."),
            "hunt": self.tr("Follow a rival dragon from sighting to sighting, and fight it."),
            "patrol": self.tr("Fly round its waypoints and its goal, again and again."),
            "rest": self.tr("Fly home until healed and rested, then take up its mission again."),
        }
        self._mission = Choices("mission", {key: (word(key), text) for key, text in self._meanings.items()})
        self._temper = Temper()
        self._vault = Label("", Role.STRONG)
        errands = {
            "carry": (
                self.tr("Carry"),
                self.tr("It keeps any part that it finds. Its killer would take it."),
            ),
            "store": (
                self.tr("Store"),
                self.tr("At home it leaves its parts in the vault. They stir unrest."),
            ),
            "fetch": (self.tr("Fetch"), self.tr("At home it takes whatever the vault holds.")),
        }
        self._errand = Choices("errand", errands)
        self._mission.picked.connect(lambda value: self.changed.emit("mission", value))
        self._temper.changed.connect(self.changed)
        self._errand.picked.connect(lambda value: self.changed.emit("parts", value))
        for widget in (self._mission, Rule(), self._temper, Rule(), self._vault):
            self.column.addStretch(1)
            self.column.addWidget(widget)
        self.column.addWidget(self._errand)
        self.column.addStretch(1)

    def show_orders(
        self, view: View, dragon: Dragon, orders: DragonOrders, group: Sequence[tuple[Dragon, DragonOrders]]
    ) -> None:
        """Shows those of ``dragon``. A mission is on offer if all of the ``group`` can take it."""
        self.title.setText(plural(len(group), self.tr("Mission"), self.tr("Mission for {n} dragons")))
        barred: dict[str, str] = {
            mission: refusal(fault)
            for mission in self._meanings
            for member, each in group
            if (fault := dragon_fault(view, replace(on_mission(view, member, each, mission), rename="")))
        }
        self._mission.show_choice(orders.mission, barred)
        self._temper.show_orders(view, dragon, orders)
        stored = self.tr("Talisman: one part in the vault"), self.tr("Talisman: {n} parts in the vault")
        self._vault.setText(
            plural(len(view.vault), *stored) if view.vault else self.tr("Parts of the Talisman")
        )
        self._errand.show_choice(orders.parts, {})
