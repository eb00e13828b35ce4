"""One colony's trade at a glance: the operations that it has left, and the crates bound for it."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.trade.operations import Operations
from dragons_client.games.newworld.trade.rows import crate_rows
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, Panel
from dragons_client.theme.widgets.listing import Listing
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.quotes import Books
from shared.games.newworld.view import View

_ROWS_SHOWN = 2


class Quay(Panel):
    """For the colony's own screen."""

    trade_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(ornate=True)
        button = Button(self.tr("Trade"), name="colony_trade", icon="scales", size=fonts.LABEL)
        set_tooltip(button, self.tr("Trade from this colony (T)"))
        self._operations = Operations("colony_operations")
        self._crates = Listing("colony_crates", self.tr("Crates bound for this colony"))
        button.clicked.connect(self.trade_wanted)
        self._crates.opened.connect(self.trade_wanted)
        heading, column = QHBoxLayout(), QVBoxLayout(self)
        heading.addWidget(button)
        heading.addWidget(self._operations, 1)
        column.setContentsMargins(14, 11, 14, 11)
        column.setSpacing(4)
        column.addLayout(heading)
        column.addWidget(self._crates)

    def show_colony(self, view: View, plan: Plan, seats: Sequence[Seat], colony: Colony) -> None:
        self._operations.show_colony(view, Books(view, plan.trades), colony)
        crates = [crate for crate in view.trade.crates if crate.colony == colony.id]
        self._crates.show_entries(crate_rows(view, seats, crates, bound=False))
        self._crates.setVisible(bool(crates))
        if crates:
            self._crates.setFixedHeight(self._crates.sizeHintForRow(0) * min(_ROWS_SHOWN, len(crates)) + 6)
