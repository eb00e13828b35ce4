"""The table of the player's dragons, with orders for many at once."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout

from dragons_client.games.talisman.advice.duties import idle, is_hurt, is_spent, is_weary
from dragons_client.games.talisman.holdings.screen import HoldingsScreen
from dragons_client.games.talisman.map.journeys import Journeys
from dragons_client.games.talisman.portrait import Portrait
from dragons_client.games.talisman.quest.missions import on_mission
from dragons_client.games.talisman.quest.temper import Temper
from dragons_client.games.talisman.scenarios.marks import dragon_icon, is_flagship
from dragons_client.games.talisman.vocabulary import word
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, Rule
from dragons_client.theme.widgets.sheet import Cell, Column, Sheet
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.talisman.edits import resting, sent_to, with_dragon
from shared.games.talisman.formulas.dragons import stage, traits
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders
from shared.games.talisman.rules import STAGES
from shared.games.talisman.view import View


class DragonsScreen(HoldingsScreen):
    chosen = Signal(list)
    """The ids of the dragons to choose on the map."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("dragons_screen")
        self._journeys: tuple[View, Journeys] | None = None
        columns = (
            Column(self.tr("Dragon"), 16),
            Column(self.tr("Kind"), 18),
            Column(self.tr("Health"), 11, figures=True),
            Column(self.tr("Weary"), 10, figures=True),
            Column(self.tr("Strength"), 12, figures=True),
            Column(self.tr("Mission"), 26),
            Column(self.tr("Progress"), 22),
        )
        self._orders = TitledPanel("")
        self._temper = Temper("dragons_")
        self._temper.changed.connect(
            lambda field, value: self._order(lambda _, old: replace(old, **{field: value}))
        )
        self._portrait = Portrait()
        self._orders.column.addWidget(self._portrait, 1)
        self._orders.column.addLayout(self._buttons())
        for widget in (Rule(), self._temper):
            self._orders.column.addWidget(widget)
        self.lay_out(Sheet("dragons", self.tr("Your Dragons"), columns), self._orders)
        self.panel.add_marker("idle", self.tr("Idle"), self.tr("Mark those with nothing to do"), self._idle)
        self.panel.add_marker(
            "spent", self.tr("Worn out"), self.tr("Mark the badly hurt and the weary"), self._spent
        )
        self.sheet.opened.connect(self._open)

    def refresh(self) -> None:
        if self._journeys is None or self._journeys[0] is not self.view:
            self._journeys = self.view, Journeys(self.view)
        waiting = self._idle()
        rows = {each.id: self._row(self._journeys[1], each, each.id in waiting) for each in self.view.dragons}
        self.sheet.show_rows(self.view.month, rows)
        self.show_marked()

    def show_marked(self) -> None:
        dragons = self._marked()
        self._orders.setEnabled(bool(dragons))
        if not dragons:
            self._orders.title.setText(self.tr("Mark a dragon"))
            return
        first = dragons[0]
        many = self.tr("{dragon} and {more} more")
        self._orders.title.setText(
            plural(len(dragons), "{dragon}", many, dragon=first.name, more=len(dragons) - 1)
        )
        self._portrait.show_dragon(
            first.breed,
            stage(self.view.rules, first),
            self.wizards[first.seat].arms,
            is_flagship(self.view, first.id),
        )
        self._temper.show_orders(self.view, first, self.plan.dragons[first.id])

    def _buttons(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        for name, icon, title, tip, action, place in (
            (
                "send",
                "map",
                self.tr("Pick a goal on the map"),
                self.tr("Then click or right-click the goal."),
                self._choose,
                (0, 0, 1, 2),
            ),
            (
                "explore",
                "compass",
                word("explore"),
                self.tr("Send them to unexplored land."),
                self._explore,
                (1, 0, 1, 1),
            ),
            (
                "rest",
                "moon",
                word("rest"),
                self.tr("Heal at home, then go on as before."),
                self._rest,
                (1, 1, 1, 1),
            ),
            (
                "home",
                "home",
                self.tr("Guard home"),
                self.tr("Fly home and stay there."),
                self._guard_home,
                (2, 0, 1, 1),
            ),
            (
                "quest",
                "scroll",
                self.tr("More…"),
                self.tr("All their orders (Enter)"),
                self._open,
                (2, 1, 1, 1),
            ),
        ):
            button = Button(
                title, name=f"dragons_{name}", icon=icon, primary=name == "send", size=fonts.LABEL
            )
            set_tooltip(button, tip)
            button.clicked.connect(action)
            grid.addWidget(button, *place)
        return grid

    def _row(self, journeys: Journeys, dragon: Dragon, is_idle: bool) -> tuple[Cell, ...]:
        rules, orders = self.view.rules, self.plan.dragons[dragon.id]
        able, grown, summary = traits(rules, dragon), stage(rules, dragon), journeys.summary(dragon, orders)
        kind = self.tr("{stage}, {breed}").format(stage=word(grown), breed=word(dragon.breed))
        if is_flagship(self.view, dragon.id):
            kind = self.tr("Flagship")
        legs, health = journeys.legs(dragon, orders), f"{dragon.health} / {able.full_health}"
        hurt, weary = (
            palette.WARNING if so else None for so in (is_hurt(self.view, dragon), is_weary(dragon))
        )
        return (
            Cell(
                orders.rename or dragon.name,
                icon=dragon_icon(self.view, dragon.id, "gem" if dragon.parts else "dragon"),
            ),
            Cell(kind, STAGES.index(grown), palette.DIM),
            Cell(health, 100 * dragon.health // able.full_health, hurt),
            Cell(number(dragon.weariness), dragon.weariness, weary),
            Cell(number(able.strength), able.strength),
            Cell(summary.task, icon=summary.icon),
            Cell(self.tr("No task"), -1, palette.WARNING)
            if is_idle
            else Cell(summary.progress, legs[-1].month if legs else 0, palette.DIM),
        )

    def _marked(self) -> list[Dragon]:
        return [dragon for dragon in map(self.view.dragon, self.sheet.marks()) if dragon]

    def _idle(self) -> list[int]:
        return [dragon.id for dragon in idle(self.view, self.plan)]

    def _spent(self) -> list[int]:
        return [dragon.id for dragon in self.view.dragons if is_spent(self.view, dragon)]

    def _choose(self) -> None:
        self.chosen.emit(self.sheet.marks())

    def _explore(self) -> None:
        self._order(lambda dragon, old: on_mission(self.view, dragon, old, "explore"))

    def _rest(self) -> None:
        self._order(lambda _, old: resting(old))

    def _guard_home(self) -> None:
        self._order(lambda _, old: sent_to(self.view, old, self.view.home))

    def _open(self) -> None:
        if marks := self.sheet.marks():
            self.quest_wanted.emit(marks, None)

    def _order(self, change: Callable[[Dragon, DragonOrders], DragonOrders]) -> None:
        plan = self.plan
        for dragon in self._marked():
            plan = with_dragon(plan, dragon.id, change(dragon, plan.dragons[dragon.id]))
        self.plan_edited.emit(plan)
