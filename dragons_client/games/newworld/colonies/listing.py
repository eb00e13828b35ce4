"""The table of all colonies, with jobs for many at once."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QWidget

from dragons_client.games.newworld.advice.troubles import troubles
from dragons_client.games.newworld.colonies import words
from dragons_client.games.newworld.colonies.books import ColonyBooks
from dragons_client.games.newworld.colonies.errands import Errand, ErrandsPanel, placing
from dragons_client.games.newworld.colonies.sheet import FittedSheet
from dragons_client.games.newworld.colonies.stores_bar import StoresBar
from dragons_client.games.newworld.colonies.street import Street
from dragons_client.games.newworld.colonies.toolbox import tool_for
from dragons_client.games.newworld.colonies.wilderness import Wilderness
from dragons_client.games.newworld.screen import Screen
from dragons_client.games.newworld.vocabulary import commodity_name
from dragons_client.theme import palette
from dragons_client.theme.widgets.sheet import Cell, Column
from dragons_client.theme.widgets.sheet_panel import SheetPanel
from dragons_client.theme.wording import number, plural, signed
from shared.games.newworld.colonies.colony import BUILDING_KINDS
from shared.games.newworld.colonies.economy import room_in
from shared.games.newworld.colonies.edits import orders_for, with_job, with_queue
from shared.games.newworld.colonies.stores import COMMODITIES, Commodity
from shared.games.newworld.units.edits import as_planned


class ColoniesScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("colonies_screen")
        self._books: dict[int, ColonyBooks] = {}
        self._dealings: object = None
        columns = (
            Column(self.tr("Colony"), 1),
            Column(self.tr("Level"), 1, figures=True),
            Column(self.tr("People"), 1, figures=True),
            *(Column(commodity_name(each), 1, figures=True) for each in COMMODITIES),
            Column(self.tr("Queue"), 1),
            Column(self.tr("Warnings"), 1),
        )
        self.sheet = FittedSheet("colonies", self.tr("Your Colonies"), columns)
        self.errands, self._wilderness, self._stores = ErrandsPanel(), Wilderness(), StoresBar("colonies")
        self._street = Street()
        self._street.setMaximumHeight(150)
        self._panel = SheetPanel(self.sheet)
        self._lay_out()
        self.sheet.marked.connect(self._show_marked)
        self.sheet.opened.connect(self._open)
        self.sheet.installEventFilter(self)
        self.errands.wanted.connect(self._run)
        self.errands.opened.connect(self._open)
        self.errands.cleared.connect(self._clear)
        self._stores.asked.connect(self._mark_richest)
        self._wilderness.unit_wanted.connect(self.unit_wanted)
        self._wilderness.map_wanted.connect(self.map_wanted)

    def bottom_bar(self) -> QWidget:
        return self._stores

    def refresh(self) -> None:
        view, old = as_planned(self.view, self.plan), self._books
        self._books, dealings = {}, (self.plan.trades, self.plan.withdrawn)
        for colony in view.colonies:
            orders, kept = orders_for(self.plan, colony.id), old.get(colony.id)
            same = kept and (kept.view.turn, kept.colony, kept.orders, kept.view.units, kept.view.chart) == (
                view.turn,
                colony,
                orders,
                view.units,
                view.chart,
            )
            same = same and dealings == self._dealings
            self._books[colony.id] = kept if kept and same else ColonyBooks(view, colony, orders, self.plan)
        colonies, self._dealings = list(self._books.values()), dealings
        self._pages.setCurrentIndex(0 if colonies else 1)
        self.setFocusProxy(self.sheet if colonies else self._wilderness)
        self._wilderness.show_view(view)
        self._stores.show_stores(colonies)
        self._panel.summary.setText(
            plural(
                len(colonies),
                self.tr("One colony, {people} people"),
                self.tr("{n} colonies, {people} people"),
                people=number(sum(colony.people for colony in view.colonies)),
            )
        )
        self.sheet.show_rows(view.turn, {key: self._row(books) for key, books in self._books.items()})
        self._show_marked()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The sheet would take the palette's keys as a search."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and (tool := tool_for(event.text()))
        ):
            self._run(placing(tool))
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.map_wanted.emit(None)
        elif tool := tool_for(event.text()):
            self._run(placing(tool))
        else:
            super().keyPressEvent(event)

    def _row(self, books: ColonyBooks) -> tuple[Cell, ...]:
        colony, amiss, slots = books.colony, troubles(books), books.slots
        room = room_in(books.rules, colony)
        queue = Cell(self.tr("Idle"), 0, palette.GOLD)
        if slots:
            queue = Cell(_first_of(words.job_title(books, slots[0]), len(slots)), len(slots))
        return (
            Cell(books.name),
            Cell(number(colony.level), colony.level),
            Cell(
                f"{number(colony.people)} / {number(room)}",
                colony.people,
                palette.WARNING if colony.people >= room else None,
            ),
            *(_store_cell(books, each) for each in COMMODITIES),
            queue,
            Cell(_first_of(amiss[0], len(amiss)) if amiss else "", len(amiss), palette.WARNING),
        )

    def _marked(self) -> list[ColonyBooks]:
        return [self._books[key] for key in self.sheet.marks()]

    def _show_marked(self) -> None:
        marked = self._marked()
        arms = self.seats[marked[0].colony.seat].arms if marked else None
        self.errands.show_marked(marked, arms)
        standing = marked[0].colony.buildings if marked else ()
        self._street.show_buildings(
            sorted(
                ((each.kind, each.level) for each in standing), key=lambda each: BUILDING_KINDS.index(each[0])
            ),
            arms,
        )

    def _mark_richest(self, commodity: Commodity) -> None:
        self.sheet.mark(sorted(self._books, key=lambda key: -self._books[key].colony.stores[commodity])[:1])

    def _open(self) -> None:
        if marked := self._marked():
            self.colony_wanted.emit(marked[0].colony.id)

    def _run(self, errand: Errand) -> None:
        """The colonies that can do it do, and the others are named."""
        plan, refusals = self.plan, dict[str, list[str]]()
        for books in self._marked():
            job = errand(books)
            if fault := job if isinstance(job, str) else books.fault(job):
                refusals.setdefault(fault, []).append(books.name)
            elif not isinstance(job, str):
                plan = with_job(plan, books.colony.id, job, books.place_for(job)[0])
        if plan != self.plan:
            self.plan_edited.emit(plan)
        if refusals:
            self.refused.emit(" ".join(f"{', '.join(names)}: {fault}" for fault, names in refusals.items()))

    def _clear(self) -> None:
        plan = self.plan
        for books in self._marked():
            plan = with_queue(plan, books.colony.id, ())
        self.plan_edited.emit(plan)

    def _those(self, wanted: Callable[[ColonyBooks], object]) -> list[int]:
        return [key for key, books in self._books.items() if wanted(books)]

    def _lay_out(self) -> None:
        panel, page = self._panel, QWidget()
        panel.add_marker(
            "idle",
            self.tr("Idle"),
            self.tr("Mark those with an empty queue"),
            lambda: self._those(lambda books: not books.slots),
        )
        panel.add_marker(
            "troubled",
            self.tr("Troubled"),
            self.tr("Mark those with a warning"),
            lambda: self._those(troubles),
        )
        panel.column.insertWidget(2, self._street, 1)
        row = QHBoxLayout(page)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(panel, 75)
        row.addWidget(self.errands, 25)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(page)
        self._pages.addWidget(self._wilderness)


def _first_of(first: str, count: int) -> str:
    """A cell has room for one. The colony's own screen tells the rest."""
    return f"{first} (+{count - 1})" if count > 1 else first


def _store_cell(books: ColonyBooks, commodity: Commodity) -> Cell:
    held, income = books.colony.stores[commodity], books.income[commodity]
    ink = palette.WARNING if income < 0 else None if held or income else palette.DISABLED
    return Cell(f"{number(held)} {signed(income)}" if income else number(held), held, ink)
