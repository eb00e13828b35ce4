"""One colony's trade at a glance: its operations as a row of crates, and the crates bound for it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.trade.rows import crate_rows
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import Button, Panel
from dragons_client.theme.widgets.listing import Listing
from dragons_client.theme.widgets.roll import RIGHT, write
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.quotes import Books, capacity
from shared.games.newworld.view import View

_PIP = 22
_ROWS_SHOWN = 2


class Operations(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._left = self._all = 0

    def show_colony(self, view: View, books: Books, colony: Colony) -> None:
        self._left, self._all = books.operations_left(colony), capacity(view, colony)
        self.setAccessibleName(self.tr("{n} of {all} operations left").format(n=self._left, all=self._all))
        tip = self.tr(
            "Each trade takes one operation, except with a tribe, and carries up to {most}, except with the "
            "mother country. A larger city centre raises both."
        )
        set_tooltip(self, tip.format(most=view.rules.trade.at_level(colony.level).quantity))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(120, 26)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ink, box = palette.DIM if self._left else palette.WARNING, QRectF(self.rect())
            room = box.width() - 6 - write(painter, box, self.accessibleName(), fonts.font(14), ink, RIGHT)
            pitch = min(_PIP + 2, (room - _PIP) / max(1, self._all - 1))
            for place in range(self._all if pitch > 3 else 0):
                painter.setOpacity(1 if place < self._left else 0.25)
                art.paint_icon(
                    painter, "goods", QRectF(place * pitch, box.center().y() - _PIP / 2, _PIP, _PIP)
                )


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
