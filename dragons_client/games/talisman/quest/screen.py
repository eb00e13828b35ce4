"""Quest and Cave: one dragon or a group, and its orders. What is changed here is changed for them all."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.draft import DraftScreen
from dragons_client.games.talisman.map.journeys import Journeys
from dragons_client.games.talisman.quest.likeness import Likeness
from dragons_client.games.talisman.quest.missions import on_mission
from dragons_client.games.talisman.quest.orders import OrdersPanel
from dragons_client.games.talisman.quest.route import Route
from dragons_client.games.talisman.scenarios.marks import dragon_icon
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.vocabulary import refusal
from dragons_client.theme.widgets import Label, Role
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.widgets.titled_panel import TitledPanel
from shared.games.talisman.edits import hunting, sent_to, with_dragon
from shared.games.talisman.legality import dragon_fault
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders, Plan
from shared.games.talisman.view import KnownDragon, View
from shared.grid.geometry import Area

_STEPS = ("goal", "quarry", "resume", "mission")
"""The changes that bring others with them."""


class QuestScreen(DraftScreen):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("quest", parent)
        self._ids: list[int] = []
        self._journeys: Journeys | None = None
        self._likeness = Likeness()
        self._likeness.name.renamed.connect(self._rename)
        self._roster = Listing("quest_group", self.tr("Dragons in the group"))
        self._roster.setMinimumHeight(148)
        self._roster.hide()
        self._roster.chosen.connect(self.refresh)
        self._roster.opened.connect(self.finish)
        self._route = Route()
        self._route.home_wanted.connect(lambda: self._send_to(self.view.home))
        self._route.goal_wanted.connect(self._send_to)
        self._route.stops.changed.connect(self._change)
        self._orders = OrdersPanel()
        self._orders.setMaximumWidth(440)
        self._orders.changed.connect(self._change)

        left = QVBoxLayout()
        left.setSpacing(8)
        left.addWidget(self._likeness, 3)
        left.addWidget(self._roster, 1)
        page = QWidget()
        row = QHBoxLayout(page)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addLayout(left, 27)
        row.addWidget(self._route, 45)
        row.addWidget(self._orders, 28)
        gone = TitledPanel(self.tr("The cave is empty"))
        farewell = self.tr("This dragon is no longer with you. The log tells what became of it.")
        gone.column.addWidget(Label(farewell, Role.NOTE, size=20, centred=True, wrap=True), 1)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(page)
        self._pages.addWidget(gone)

    def open(self, dragon_ids: Sequence[int], goal: Area | KnownDragon | None) -> None:
        """A goal comes with its default mission; None leaves the orders as they are."""
        self._ids = list(dragon_ids)
        if isinstance(goal, KnownDragon):
            self.held = {"mission": "hunt", "quarry": goal.id}
        else:
            self.held = {} if goal is None else {"goal": goal}
        self._roster.show_entries([])
        self._likeness.name.setModified(False)
        self.setFocus()
        if self._journeys:
            self.refresh()

    def present(self, view: View, plan: Plan, wizards: Sequence[Wizard]) -> None:
        if self._journeys is None or view is not self.view:
            self._journeys = Journeys(view)
        super().present(view, plan, wizards)

    def refresh(self) -> None:
        dragons, journeys = self._dragons(), self._journeys
        self._pages.setCurrentIndex(0 if dragons else 1)
        self.show_draft()
        if not (dragons and journeys):
            return
        orders = {dragon.id: self._orders_of(dragon, self.held) for dragon in dragons}
        self._roster.show_entries(
            [_entry(self.view, journeys, dragon, orders[dragon.id]) for dragon in dragons]
        )
        # Hide before showing: both at once would make the smallest window grow.
        swapped = (self._likeness.name, self._roster)
        unwanted, wanted = swapped if len(self._ids) > 1 else swapped[::-1]
        unwanted.hide()
        wanted.show()
        shown = dragons[self._roster.currentRow()]
        own = orders[shown.id]
        self._likeness.show_dragon(self.view, shown, own.rename, self.wizards[shown.seat].arms)
        self._route.show_route(self.view, self.wizards, journeys, shown, own)
        self._route.odds.show_attack(self.view, self.drafted(self.held)[0], journeys, [shown])
        self._orders.show_orders(self.view, shown, own, [(dragon, orders[dragon.id]) for dragon in dragons])

    def drafted(self, changes: dict[str, Any]) -> tuple[Plan, str | None]:
        plan, reason = self.plan, None
        for dragon in self._dragons():
            orders = self._orders_of(dragon, changes)
            if orders == self.plan.dragons[dragon.id]:
                continue
            if fault := dragon_fault(self.view, orders):
                reason = fault
            else:
                plan = with_dragon(plan, dragon.id, orders)
        return plan, reason

    def _dragons(self) -> list[Dragon]:
        living = {dragon.id: dragon for dragon in self.view.dragons}
        return [living[each] for each in self._ids if each in living]

    def _orders_of(self, dragon: Dragon, changes: dict[str, Any]) -> DragonOrders:
        orders = self.plan.dragons[dragon.id]
        if "goal" in changes:
            orders = sent_to(self.view, orders, changes["goal"])
        if quarry := self.view.known_dragon(changes.get("quarry")):
            orders = hunting(orders, quarry)
        for step in ("resume", "mission"):
            if step in changes:
                orders = on_mission(self.view, dragon, orders, changes[step])
        return replace(orders, **{key: value for key, value in changes.items() if key not in _STEPS})

    def _change(self, field: str, value: object) -> None:
        if field == "mission" and value != "rest":
            self.held.pop("resume", None)
            if value != "hunt":
                self.held.pop("quarry", None)
        elif field == "mission" and self.held.get("mission", "rest") != "rest":
            self.held["resume"] = self.held["mission"]
        self.hold(**{field: value})

    def _rename(self, name: str) -> None:
        self.hold(rename=name)

    def _send_to(self, goal: Area) -> None:
        if fault := self.drafted({"goal": goal})[1]:
            self.refused.emit(refusal(fault))
            return
        for key in (*_STEPS, "waypoints"):
            self.held.pop(key, None)
        self.hold(goal=goal)


def _entry(view: View, journeys: Journeys, dragon: Dragon, orders: DragonOrders) -> Entry:
    summary = journeys.summary(dragon, orders)
    return Entry(
        dragon.id,
        dragon_icon(view, dragon.id),
        orders.rename or dragon.name,
        f"{summary.task} · {summary.progress}",
    )
