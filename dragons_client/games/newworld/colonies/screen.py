"""One colony: its land, between the palette and the card at the left and the people and the queue."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.newworld.advice.troubles import troubles
from dragons_client.games.newworld.colonies.accounts import Topic, account_of
from dragons_client.games.newworld.colonies.books import ColonyBooks, Tool, job_with
from dragons_client.games.newworld.colonies.card import Card
from dragons_client.games.newworld.colonies.garrison import Garrison
from dragons_client.games.newworld.colonies.land import ColonyLand
from dragons_client.games.newworld.colonies.meters import Meters
from dragons_client.games.newworld.colonies.queue import QueuePanel
from dragons_client.games.newworld.colonies.stores_bar import StoresBar
from dragons_client.games.newworld.colonies.toolbox import Toolbox, tool_for
from dragons_client.games.newworld.colonies.words import no_site
from dragons_client.games.newworld.screen import Screen
from dragons_client.games.newworld.trade.quay import Quay
from dragons_client.games.newworld.vocabulary import refusal
from dragons_client.mapview.view import Pointing
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, IconButton, Panel, PictureBorder, Role
from dragons_client.theme.widgets.name_field import NameField
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.bounds import LONGEST_NAME
from shared.games.newworld.colonies.colony import Build, Building, Demolish, Job, Upgrade
from shared.games.newworld.colonies.edits import orders_for, with_job, with_name, with_queue
from shared.games.newworld.colonies.schedule import slots_of
from shared.games.newworld.colonies.sites import building_at
from shared.games.newworld.units.edits import as_planned
from shared.grid.geometry import Area

_BESIDE_NAME = 150
"""The pixels of its panel that the arrows, the quill and the margins take."""


class ColonyScreen(Screen):
    trade_wanted = Signal(int)

    books: ColonyBooks

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("colony_screen")
        self.colony_id: int | None = None
        self.tool: Tool | None = None
        self._topic: Topic | None = None
        self._area: Area | None = None
        self._to_map = Button(self.tr("To the map"), name="colony_to_map", icon="map", size=fonts.LABEL)
        set_tooltip(self._to_map, self.tr("Show this colony on the map (Esc)"))
        self._toolbox, self.card, self.land = Toolbox("build", self._to_map), Card(), ColonyLand()
        self._previous = IconButton(
            "back", self.tr("Previous colony (Page Up)"), name="colony_previous", side=30
        )
        self._name = NameField(
            "colony_name", LONGEST_NAME, self.tr("Type a new name. It is taken as the turn ends.")
        )
        self._next = IconButton("next", self.tr("Next colony (Page Down)"), name="colony_next", side=30)
        self._name.setFixedHeight(40)
        self._state = ElidingLabel("", Role.NOTE, centred=True)
        self._meters, self._garrison, self._queue = Meters(), Garrison(), QueuePanel()
        self._quay, self._stores = Quay(), StoresBar("colony")
        self._lay_out()
        self._connect()
        self.setFocusProxy(self.land)

    def open(self, colony_id: int) -> None:
        self.colony_id, self.tool, self._topic, self._area = colony_id, None, None, None
        self._name.setModified(False)
        if hasattr(self, "view"):
            self.refresh()

    def bottom_bar(self) -> QWidget:
        return self._stores

    def refresh(self) -> None:
        colonies = {colony.id: colony for colony in self.view.colonies}
        if self.colony_id is None and colonies:
            self.colony_id = next(iter(colonies))
        self.setEnabled(self.colony_id in colonies)
        self._stores.setEnabled(self.colony_id in colonies)
        if self.colony_id not in colonies:
            if self.isVisible():
                self.map_wanted.emit(None)
            return
        colony = colonies[self.colony_id]
        self.books = books = ColonyBooks(
            as_planned(self.view, self.plan), colony, orders_for(self.plan, colony.id), self.plan
        )
        self._arms = self.seats[colony.seat].arms
        self._name.show_name(colony.name, books.orders.rename)
        self._fit_name()
        amiss = troubles(books)
        self._state.setText(" · ".join([self.tr("Level {n}").format(n=colony.level), *amiss]))
        self._state.set_colour(palette.WARNING if amiss else None)
        for button in (self._previous, self._next):
            button.setEnabled(len(colonies) > 1)
        self._garrison.show_colony(books, self._arms)
        self._quay.show_colony(self.view, self.plan, self.seats, colony)
        self._queue.show_queue(books, self._arms)
        self._show_choice()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            super().keyPressEvent(event)
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._leaf(1 if key == Qt.Key.Key_PageDown else -1)
        elif tool := tool_for(event.text()):
            self._pick(tool)
        elif key == Qt.Key.Key_T:
            self.trade_wanted.emit(self.books.colony.id)
        elif key == Qt.Key.Key_B:
            self._take_best()
        elif key in (Qt.Key.Key_U, Qt.Key.Key_Delete) and not (self.tool or self._topic):
            self._order((Upgrade if key == Qt.Key.Key_U else Demolish)(self._building().area))
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for side in self._sides:
            side.setFixedWidth(max(330, min(420, self.width() // 4)))
        self._fit_name()

    def _fit_name(self) -> None:
        room = self._sides[1].maximumWidth() - _BESIDE_NAME
        for size in range(fonts.HEADING, fonts.SMALL, -1):
            font = fonts.font(size, fonts.BOLD)
            if QFontMetrics(font).horizontalAdvance(self._name.text()) <= room:
                break
        self._name.setFont(font)
        if not self._name.hasFocus():
            self._name.setCursorPosition(0)

    def _building(self) -> Building:
        planned = self.books.planned
        return building_at(self.books.rules, planned, self._area or planned.area) or planned.buildings[0]

    def _show_choice(self) -> None:
        books, arms = self.books, self._arms
        chosen = None if self.tool or self._topic else self._building()
        focused = self.card.isAncestorOf(self.focusWidget()) and self.focusWidget()
        if chosen:
            self.card.show_building(books, chosen, arms)
        elif self.tool:
            self.card.show_tool(books, self.tool, arms)
        elif self._topic:
            self.card.show_account(account_of(books, self._topic))
        if focused and focused.isHidden():
            self.land.setFocus()
        self.land.present(books, arms, self.tool, chosen)
        self._toolbox.show_offers([books], arms, self.tool)
        self._meters.show_colony(books, self._topic)
        self._stores.show_stores([books], self._topic)

    def _choose(self, tool: Tool | None = None, topic: Topic | None = None) -> None:
        self.tool, self._topic = tool, topic
        self._show_choice()

    def _pick(self, tool: Tool, *, by_mouse: bool = False) -> None:
        self._choose(None if tool == self.tool else tool)
        self.land.setFocus()
        if self.land.best and not by_mouse:
            self.land.point_at(Pointing(self.land.best[0]))

    def _escape(self) -> None:
        if self._name.hasFocus():
            self.land.setFocus()
        elif self.tool or self._topic:
            self._choose()
        else:
            self.map_wanted.emit(self.books.colony.area)

    def _click(self, pointing: Pointing) -> None:
        if self.tool:
            self._place(self.tool, self.land.site(pointing), again=pointing.adding)
        else:
            self._manage(pointing.cell)

    def _manage(self, area: Area) -> None:
        self._area = area
        self._choose()

    def _take_best(self) -> None:
        if self.tool and self.land.best:
            self._place(self.tool, self.land.best[0], again=False)
        elif self.tool:
            self.refused.emit(no_site(self.books, self.tool))

    def _place(self, tool: Tool, area: Area, *, again: bool) -> None:
        job = job_with(tool, area)
        if not (again or self.books.fault(job)):
            self.tool, self._area = None, self._area if tool == "prospect" else area
        self._order(job)

    def _order(self, job: Job) -> None:
        """To demolish what is only queued is to take it off the queue."""
        queue = self.books.orders.queue
        if isinstance(job, Demolish) and Build(job.area, self._building().kind) in queue:
            unbuilt = Build(job.area, self._building().kind)
            self._remove(max(row for row, each in enumerate(queue) if each == unbuilt))
        elif fault := self.books.fault(job):
            self.refused.emit(fault)
        else:
            row, _ = self.books.place_for(job)
            self.plan_edited.emit(with_job(self.plan, self.books.colony.id, job, row))
            self._queue.jobs.choose(row)

    def _remove(self, row: int) -> None:
        books = self.books
        rest = [job for index, job in enumerate(books.orders.queue) if index != row]
        if len(rest) < len(books.orders.queue):
            kept = [slot.job for slot in slots_of(books.country, books.colony, rest) if not slot.fault]
            self.plan_edited.emit(with_queue(self.plan, books.colony.id, kept))

    def _move(self, row: int, to: int) -> None:
        books, queue = self.books, list(self.books.orders.queue)
        if row == to or not (0 <= row < len(queue) and 0 <= to < len(queue)):
            return
        queue.insert(to, queue.pop(row))
        faults = [slot.fault for slot in slots_of(books.country, books.colony, queue) if slot.fault]
        if len(faults) > sum(bool(slot.fault) for slot in books.slots):
            told = self.tr("The jobs cannot be done in that order. {reason}")
            self.refused.emit(told.format(reason=refusal(faults[0])))
        else:
            self.plan_edited.emit(with_queue(self.plan, books.colony.id, queue))
            self._queue.jobs.choose(to)

    def _leaf(self, step: int) -> None:
        ids = [colony.id for colony in self.view.colonies]
        self.open(ids[(ids.index(self.books.colony.id) + step) % len(ids)])

    def _connect(self) -> None:
        self._toolbox.picked.connect(lambda tool: self._pick(tool, by_mouse=self._toolbox.underMouse()))
        self._to_map.clicked.connect(lambda: self.map_wanted.emit(self.books.colony.area))
        self.card.ordered.connect(self._order)
        self.card.best_wanted.connect(self._take_best)
        self.land.clicked.connect(self._click)
        self.land.right_clicked.connect(lambda: self._choose())
        self._previous.clicked.connect(lambda: self._leaf(-1))
        self._next.clicked.connect(lambda: self._leaf(1))
        self._name.renamed.connect(
            lambda name: self.plan_edited.emit(with_name(self.plan, self.books.colony.id, name))
        )
        self._name.returnPressed.connect(self.land.setFocus)
        for figures in (self._meters, self._stores):
            figures.asked.connect(lambda topic: self._choose(topic=None if topic == self._topic else topic))
        self._quay.trade_wanted.connect(lambda: self.trade_wanted.emit(self.books.colony.id))
        self._garrison.unit_wanted.connect(self.unit_wanted)
        jobs = self._queue.jobs
        jobs.moved.connect(self._move)
        jobs.removed.connect(self._remove)
        jobs.itemClicked.connect(lambda item: self._manage(self.books.orders.queue[jobs.row(item)].area))

    def _lay_out(self) -> None:
        tools, people = Panel(ornate=True), Panel(ornate=True)
        inside = QVBoxLayout(tools)
        inside.setContentsMargins(12, 13, 12, 13)
        inside.addWidget(self._toolbox)
        heading = QHBoxLayout()
        heading.setSpacing(4)
        for widget in (self._previous, self._name, self._next):
            heading.addWidget(widget)
        inside = QVBoxLayout(people)
        inside.setContentsMargins(14, 14, 14, 12)
        inside.setSpacing(2)
        inside.addLayout(heading)
        for part in (self._state, self._meters, self._garrison):
            inside.addWidget(part)
        self._sides = QWidget(), QWidget()
        for side, parts in zip(
            self._sides,
            (((tools, 1), (self.card, 1)), ((people, 0), (self._queue, 1), (self._quay, 0))),
            strict=True,
        ):
            column = QVBoxLayout(side)
            column.setContentsMargins(0, 0, 0, 0)
            column.setSpacing(6)
            for panel, stretch in parts:
                column.addWidget(panel, stretch)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        # The land is added first: Tab skips whatever comes between a screen and its focus proxy.
        row.addWidget(PictureBorder(self.land), 1)
        row.insertWidget(0, self._sides[0])
        row.addWidget(self._sides[1])
