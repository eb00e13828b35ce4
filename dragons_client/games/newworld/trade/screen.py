"""The trade screen: a colony and its partners, the route and the form, and what is ordered and under way."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.newworld.colonies.books import ColonyBooks
from dragons_client.games.newworld.colonies.stores_bar import StoresBar
from dragons_client.games.newworld.screen import Screen
from dragons_client.games.newworld.trade import rows
from dragons_client.games.newworld.trade.chart import RouteChart
from dragons_client.games.newworld.trade.counter import Counter
from dragons_client.games.newworld.trade.harbour import PAGES, Harbour, Page
from dragons_client.games.newworld.trade.ledger import Ledger, Orders
from dragons_client.games.newworld.trade.partners import (
    Partner,
    direct_partners,
    draft_of,
    market_partners,
)
from dragons_client.games.newworld.trade.results import Results
from dragons_client.games.newworld.trade.tolls import rival_rows
from dragons_client.mapview.view import Pointing
from dragons_client.theme.widgets import PictureBorder
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.edits import orders_for
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.edits import with_trade, without_trade
from shared.games.newworld.trade.orders import Answer, Trade, opposite
from shared.games.newworld.trade.quotes import Books
from shared.games.newworld.tribes.tribe import TribeSeen
from shared.games.newworld.units.edits import as_planned
from shared.grid.geometry import distance

_LEAFING: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_PAGE_KEYS: dict[str, Page] = {str(place): page for place, page in enumerate(PAGES, 1)}


class TradeScreen(Screen):
    nations_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("trade_screen")
        self.colony_id: int | None = None
        self.page: Page = "direct"
        self._editing: tuple[int, Trade] | None = None
        self._partners: list[Partner] = []
        self.results = Results()
        self._harbour, self.chart, self._counter, self._orders = Harbour(), RouteChart(), Counter(), Orders()
        self._crates = Ledger("trade_crates", self.tr("Crates under way"), self.tr("Nothing is on its way."))
        self._results = Ledger(
            "trade_results", self.tr("Market results"), self.tr("No offer of yours has been answered yet.")
        )
        self._stores = StoresBar("trade")
        self._lay_out()
        self._connect()
        self.setFocusProxy(self._harbour.partners)

    def open(self, colony_id: int | None, page: str = "direct") -> None:
        self.colony_id, self._editing = colony_id, None
        self.page = next(each for each in PAGES if each == page)
        self.refresh()

    def visit(self, colony_id: int | None, page: str = "direct") -> None:
        """From another screen, so the partner that was last chosen gives way to the first."""
        self._harbour.partners.show_entries([])
        self.open(colony_id, page)

    def visit_tribe(self, tribe: TribeSeen) -> None:
        """From the colony that is nearest to it."""
        own = [each for each in self.view.colonies if each.seat == self.view.seat]
        self.open(min(own, key=lambda each: distance(each.area, tribe.area)).id if own else None)
        self._harbour.partners.choose(("tribe", tribe.id))
        self._pick_partner()

    def bottom_bar(self) -> QWidget:
        return self._stores

    def refresh(self) -> None:
        view, plan, seats = self.view, self.plan, self.seats
        own = {colony.id: colony for colony in view.colonies if colony.seat == view.seat}
        if self.colony_id not in own:
            self.colony_id = next(iter(own), None)
        if self._editing and self._editing not in enumerate(plan.trades):
            self._editing = None
        books, colony, planned = Books(view, plan.trades), self._colony, as_planned(view, plan)
        self.chart.present(planned, seats)
        self._harbour.show_colony(view, books, colony)
        self._harbour.pages.show_choice(self.page)
        self._list_partners(books, colony)
        self._orders.show_rows([rows.order_row(view, seats, *each) for each in enumerate(books.quotes)])
        self._crates.show_rows(rows.crate_rows(view, seats, view.trade.crates, bound=True))
        self._results.show_rows(
            [rows.result_row(seats, row, *each) for row, each in enumerate(self.results.latest())]
        )
        self._crates.setVisible(self.page != "market")
        self._results.setVisible(self.page == "market")
        self._stores.setEnabled(colony is not None)
        self._stores.show_stores(
            [ColonyBooks(planned, colony, orders_for(plan, colony.id), plan)] if colony else []
        )
        self._show_choice()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._editing:
            self._stop_editing()
        elif event.key() == Qt.Key.Key_Escape:
            self.map_wanted.emit(None)
        elif not self._obey(event):
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A list would take the screen's keys for its own."""
        return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._obey(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for side in (self._harbour, self._right):
            side.setFixedWidth(max(310, min(420, self.width() // 4)))

    @property
    def _colony(self) -> Colony | None:
        return next((each for each in self.view.colonies if each.id == self.colony_id), None)

    @property
    def _partner(self) -> Partner | None:
        return next((each for each in self._partners if each.key == self._harbour.partners.choice()), None)

    def _obey(self, event: QKeyEvent) -> bool:
        if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            return False
        if event.key() in _LEAFING:
            self._harbour.leaf(_LEAFING[event.key()])
        elif event.text() in _PAGE_KEYS:
            self.open(self.colony_id, _PAGE_KEYS[event.text()])
        return event.key() in _LEAFING or event.text() in _PAGE_KEYS

    def _list_partners(self, books: Books, colony: Colony | None) -> None:
        view, plan, seats = self.view, self.plan, self.seats
        if colony is None or self.page == "tolls":
            self._partners = []
            self._harbour.partners.show_entries(rival_rows(view, plan, seats) if colony else [])
            return
        self._partners = (direct_partners if self.page == "direct" else market_partners)(view, colony)
        self._harbour.partners.show_entries(
            [
                rows.partner_row(view, plan, seats, each, self._busy(books, colony, each))
                for each in self._partners
            ]
        )

    def _busy(self, books: Books, colony: Colony, partner: Partner) -> str | None:
        if self._answer_to(partner) is not None:
            return faults.ANSWERED
        if partner.kind != "tribe" and books.operations_left(colony) <= 0:
            return faults.NO_CAPACITY
        there = [each for each in self.view.colonies if partner.key == ("colony", each.id)]
        return faults.NO_CAPACITY_THERE if there and books.operations_left(there[0]) <= 0 else None

    def _answer_to(self, partner: Partner) -> int | None:
        answers = {each.offer: row for row, each in enumerate(self.plan.trades) if isinstance(each, Answer)}
        return answers.get(partner.id) if partner.offer else None

    def _show_choice(self) -> None:
        view, colony, partner, chosen = (
            self.view,
            self._colony,
            self._partner,
            self._harbour.partners.choice(),
        )
        self.chart.show_watch(self.page == "tolls")
        if colony and partner:
            row = self._editing[0] if self._editing else None
            self._counter.show_partner(view, self.plan, self.seats, colony, partner, row)
            self.chart.show_partner(view, colony, partner)
        elif colony and isinstance(chosen, int):
            self._counter.show_rival(view, self.plan, self.seats, chosen)
            self.chart.show_route([colony.area], marked=False)
        else:
            self._counter.show_nobody(view)
            self.chart.show_route([self.chart.home()], marked=False)

    def _pick_partner(self) -> None:
        self._editing, partner, form = None, self._partner, self._counter.form
        if partner and (row := self._answer_to(partner)) is not None:
            self._edit(row)
            return
        if partner and (offer := partner.offer):
            form.draft = replace(
                form.draft, side=opposite(offer.side), commodity=offer.ware, quantity=offer.quantity
            )
        self._show_choice()

    def _click_chart(self, pointing: Pointing) -> None:
        area = self.chart.area_at(pointing)
        if partner := next((each for each in self._partners if each.area == area), None):
            self._harbour.partners.choose(partner.key)
            self._pick_partner()

    def _order(self, trade: Trade) -> None:
        row, self._editing = self._editing[0] if self._editing else None, None
        self._counter.form.draft = replace(self._counter.form.draft, repeat=False)
        self._harbour.partners.setFocus()
        self.plan_edited.emit(with_trade(self.plan, trade, row))
        self._orders.rows.choose(len(self.plan.trades) - 1 if row is None else row)
        if isinstance(trade, Answer):
            self._pick_partner()

    def _edit(self, row: int) -> None:
        trade = self.plan.trades[row]
        key, self._counter.form.draft = draft_of(self.view, trade)
        self.open(trade.colony, "market" if key[0] in ("post", "offer") else "direct")
        self._harbour.partners.choose(key)
        self._orders.rows.choose(row)
        self._editing = (row, trade) if self._harbour.partners.choice() == key else None
        self._show_choice()

    def _stop_editing(self) -> None:
        self._editing = None
        self._harbour.partners.setFocus()
        self._show_choice()

    def _show_crate(self) -> None:
        crate = self.view.trade.crates[self._crates.rows.currentRow()]
        self.chart.show_crate(self.view, crate)

    def _go_to(self, place: str) -> None:
        partner, colony = self._partner, self._colony
        if place == "nations":
            self.nations_wanted.emit()
        elif place == "colony" and colony:
            self.colony_wanted.emit(colony.id)
        else:
            self.map_wanted.emit(partner.area if partner else None)

    def _connect(self) -> None:
        harbour, form = self._harbour, self._counter.form
        for picked in (harbour.colony_picked, self._counter.colony_picked):
            picked.connect(lambda colony: self.open(colony, self.page))
        harbour.pages.picked.connect(lambda page: self.open(self.colony_id, page))
        harbour.partners.chosen.connect(self._pick_partner)
        harbour.partners.itemClicked.connect(self._pick_partner)
        for wish in (harbour.partners.opened, self._orders.rows.opened):
            wish.connect(self._counter.take_focus)
        for listing in (harbour.partners, self._orders.rows, self._crates.rows, self._results.rows):
            listing.installEventFilter(self)
        self.chart.clicked.connect(self._click_chart)
        self._counter.plan_edited.connect(self.plan_edited)
        self._counter.place_wanted.connect(self._go_to)
        form.ordered.connect(self._order)
        form.abandoned.connect(self._stop_editing)
        self._orders.edit_wanted.connect(self._edit)
        self._orders.cancelled.connect(lambda row: self.plan_edited.emit(without_trade(self.plan, row)))
        self._crates.rows.chosen.connect(self._show_crate)
        self._crates.rows.itemClicked.connect(self._show_crate)
        self._stores.asked.connect(form.pick_commodity)

    def _lay_out(self) -> None:
        self._right = QWidget()
        row, middle, right = QHBoxLayout(self), QVBoxLayout(), QVBoxLayout(self._right)
        right.setContentsMargins(0, 0, 0, 0)
        for ledger in (self._orders, self._crates, self._results):
            right.addWidget(ledger, 1)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._harbour)
        row.addLayout(middle, 1)
        middle.addWidget(PictureBorder(self.chart), 1)
        middle.addWidget(self._counter)
        row.addWidget(self._right)
        for layout in (row, middle, right):
            layout.setSpacing(6)
