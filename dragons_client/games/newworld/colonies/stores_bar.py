"""The five stores, now and next turn, of one colony or of many. Each opens its account."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QHBoxLayout

from dragons_client.games.newworld.colonies.accounts import Topic, account_of
from dragons_client.games.newworld.colonies.books import ColonyBooks
from dragons_client.games.newworld.colonies.tile import Tile
from dragons_client.games.newworld.vocabulary import commodity_icon, commodity_name
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import Panel
from dragons_client.theme.wording import number, signed
from dragons_client.theme.writing import CENTRE, write
from shared.games.newworld.colonies.stores import COMMODITIES, Commodity


class _Store(Tile):
    def __init__(self, name: str, commodity: Commodity) -> None:
        super().__init__(name, QSize(70, 66), framed=False)
        self._commodity, self._now, self._later, self._income = commodity, 0, 0, 0

    def show_store(self, now: int, later: int, income: int, tip: str) -> None:
        self._now, self._later, self._income = now, later, income
        told = self.tr("{commodity}: {now}, and {later} next turn")
        self.describe(
            told.format(commodity=commodity_name(self._commodity), now=number(now), later=number(later)), tip
        )

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        middle, font = box.center(), fonts.font(14, fonts.SEMIBOLD, small_caps=True)
        name, income = commodity_name(self._commodity), signed(self._income) if self._income else ""
        left = middle.x() - QFontMetrics(font).horizontalAdvance(f"{name} {income}".strip()) / 2
        line = QRectF(max(2, left), middle.y() - 34, box.width(), 18)
        taken = write(painter, line, name + " ", font, palette.DIM)
        ink = palette.GOOD if self._income > 0 else palette.WARNING
        write(painter, line.translated(taken, 0), income, font, ink)
        now, font = number(self._now), fonts.font(25, fonts.SEMIBOLD)
        left = middle.x() - (QFontMetrics(font).horizontalAdvance(now) + 31) / 2
        art.paint_icon(painter, commodity_icon(self._commodity), QRectF(left, middle.y() - 15, 27, 27))
        write(painter, QRectF(left + 31, middle.y() - 15, box.width(), 30), now, font, palette.TEXT)
        spent, font = self._now + self._income - self._later, fonts.font(14)
        later = self.tr("pays {spent}, then {n}").format(n=number(self._later), spent=number(spent))
        if spent <= 0 or QFontMetrics(font).horizontalAdvance(later) > box.width() - 6:
            later = self.tr("{n} next turn").format(n=number(self._later))
        write(painter, QRectF(0, middle.y() + 15, box.width(), 18), later, font, palette.DIM, CENTRE)


class StoresBar(Panel):
    asked = Signal(str)

    def __init__(self, prefix: str) -> None:
        super().__init__()
        self.setObjectName(f"{prefix}_stores")
        self._stores = {each: _Store(f"{prefix}_{each}", each) for each in COMMODITIES}
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 3, 4, 3)
        row.setSpacing(2)
        for commodity, store in self._stores.items():
            store.clicked.connect(lambda _=False, commodity=commodity: self.asked.emit(commodity))
            row.addWidget(store, 1)

    def show_stores(self, colonies: Sequence[ColonyBooks], chosen: Topic | None = None) -> None:
        """Of all those colonies together."""
        for each, store in self._stores.items():
            shares = "\n".join(f"{books.name}: {number(books.colony.stores[each])}" for books in colonies)
            store.show_store(
                sum(books.colony.stores[each] for books in colonies),
                sum(books.ahead.colony.stores[each] for books in colonies),
                sum(books.income[each] for books in colonies),
                str(account_of(colonies[0], each)) if len(colonies) == 1 else shares,
            )
            store.set_chosen(each == chosen)
