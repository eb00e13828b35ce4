"""The left of the trade screen: which colony trades, on which page, and with whom."""

from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout

from dragons_client.games.newworld.trade.fields import Switch
from dragons_client.games.newworld.trade.operations import Operations
from dragons_client.theme import fonts
from dragons_client.theme.widgets import IconButton, Panel
from dragons_client.theme.widgets.listing import Listing
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.trade.quotes import Books
from shared.games.newworld.view import View

Page = Literal["direct", "market", "tolls"]
PAGES: tuple[Page, ...] = ("direct", "market", "tolls")


class Harbour(Panel):
    colony_picked = Signal(int)

    def __init__(self) -> None:
        super().__init__(ornate=True)
        self._colonies = QComboBox()
        self._colonies.setObjectName("trade_colony")
        self._colonies.setAccessibleName(self.tr("The colony that trades"))
        set_tooltip(self._colonies, self._colonies.accessibleName())
        self._colonies.setFont(fonts.font(fonts.SUBHEADING, fonts.BOLD))
        self._colonies.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._colonies.setPlaceholderText(self.tr("No colony"))
        self._previous = IconButton(
            "back", self.tr("Previous colony (Page Up)"), name="trade_previous", side=32
        )
        self._next = IconButton("next", self.tr("Next colony (Page Down)"), name="trade_next", side=32)
        self._operations = Operations("trade_operations")
        self.pages: Switch[Page] = Switch(
            "trade_page",
            {
                "direct": (
                    "",
                    self.tr("Direct"),
                    self.tr("Your colonies, the mother country and tribes (1)"),
                ),
                "market": ("", self.tr("Market"), self.tr("Offers between nations (2)")),
                "tolls": ("", self.tr("Tolls"), self.tr("What you do with the crates of rivals (3)")),
            },
        )
        self.partners = Listing("trade_partners", self.tr("Partners"), self.tr("Nobody to trade with yet."))
        self._ids: list[int] = []
        self._colonies.activated.connect(lambda row: self.colony_picked.emit(self._ids[row]))
        self._previous.clicked.connect(lambda: self.leaf(-1))
        self._next.clicked.connect(lambda: self.leaf(1))
        heading, column = QHBoxLayout(), QVBoxLayout(self)
        heading.setSpacing(4)
        for widget, stretch in ((self._previous, 0), (self._colonies, 1), (self._next, 0)):
            heading.addWidget(widget, stretch)
        column.setContentsMargins(13, 14, 13, 13)
        column.setSpacing(6)
        column.addLayout(heading)
        column.addWidget(self._operations)
        column.addWidget(self.pages)
        column.addWidget(self.partners, 1)

    def show_colony(self, view: View, books: Books, colony: Colony | None) -> None:
        own = [each for each in view.colonies if each.seat == view.seat]
        self._ids, names = [each.id for each in own], [each.name for each in own]
        if names != [self._colonies.itemText(row) for row in range(self._colonies.count())]:
            self._colonies.clear()
            self._colonies.addItems(names)
        for control in (self._previous, self._next):
            control.setEnabled(len(own) > 1)
        self._colonies.setEnabled(bool(own))
        self._operations.setVisible(colony is not None)
        if colony:
            self._colonies.setCurrentIndex(self._ids.index(colony.id))
            self._operations.show_colony(view, books, colony)

    def leaf(self, step: int) -> None:
        if self._ids:
            self.colony_picked.emit(self._ids[(self._colonies.currentIndex() + step) % len(self._ids)])
