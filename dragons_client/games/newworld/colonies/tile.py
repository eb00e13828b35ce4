"""The buttons of the colony screens that paint themselves, and the one that offers a job at a price."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.newworld.vocabulary import commodity_icon, stores_text
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import Button, paint_panel
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import number, set_tooltip
from dragons_client.theme.writing import RIGHT, write
from shared.games.newworld.colonies.stores import COMMODITIES, Stores


class Tile(Button):
    def __init__(self, name: str, least: QSize, *, framed: bool = True) -> None:
        super().__init__(name=name)
        self._least, self._framed, self._chosen = least, framed, False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def set_chosen(self, chosen: bool) -> None:
        self._chosen = chosen
        self.update()

    def describe(self, name: str, more: str) -> None:
        self.setAccessibleName(name)
        self.setAccessibleDescription(more)
        set_tooltip(self, more)
        self.update()

    def sizeHint(self) -> QSize:
        return self._least

    def minimumSizeHint(self) -> QSize:
        return self._least

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._framed or self._chosen or self.underMouse():
                edge = palette.GOLD_LIGHT if self.underMouse() else palette.EDGE
                paint_panel(painter, self.rect(), selected=self._chosen, edge=edge)
            self.paint_face(painter, QRectF(self.rect()))
            painter.setOpacity(1)
            paint_focus_ring(painter, self, QRectF(self.rect()))

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


class Offer(Tile):
    """One that cannot be had is dimmed, but can still be pressed, to be told why."""

    def __init__(self, name: str) -> None:
        super().__init__(name, QSize(120, 39))
        self.setMinimumHeight(34)
        self.setMaximumHeight(72)
        self.title = self.bar = self._aside = ""
        self._price = self._spare = Stores()
        self._picture: Picture | None = None

    def show_offer(
        self,
        title: str,
        picture: Picture,
        price: Stores,
        spare: Stores,
        *,
        bar: str = "",
        aside: str = "",
        tip: str = "",
    ) -> None:
        """``bar`` is a word or two on why it cannot be had. What ``spare`` does not cover is red."""
        self.title, self._picture, self._price, self._spare = title, picture, price, spare
        self.bar, self._aside = bar, aside
        cost = "" if price == Stores() else self.tr("Costs {price}.").format(price=stores_text(price))
        self.describe(title, "\n".join(filter(None, (tip, cost))))

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        side = min(box.height() - 2, box.width() * 0.24)
        painter.setOpacity(0.45 if self.bar or not self.isEnabled() else 1)
        if self._picture:
            self._picture(painter, QRectF(3, box.center().y() - side / 2, side, side))
        painter.setOpacity(1 if self.isEnabled() else 0.45)
        upper = QRectF(side + 7, box.center().y() - 17, box.width() - side - 13, 18)
        small = fonts.font(fonts.SMALL)
        aside = write(painter, upper, self._aside, small, palette.DIM, RIGHT)
        ink = palette.DISABLED if self.bar else palette.TEXT
        write(painter, upper.adjusted(0, 0, -aside, 0), self.title, fonts.font(fonts.LABEL, fonts.BOLD), ink)
        lower = upper.translated(0, 16).adjusted(0, 0, 4, 0)
        if self.bar:
            write(painter, lower, self.bar, fonts.font(fonts.SMALL, italic=True), palette.DIM)
            return
        for commodity in COMMODITIES:
            if cost := self._price[commodity]:
                icon = QRectF(lower.left(), lower.top() + 1, 15, 15)
                art.paint_icon(painter, commodity_icon(commodity), icon)
                ink = palette.WARNING if cost > self._spare[commodity] else palette.TEXT
                taken = write(painter, lower.adjusted(16, 0, 40, 0), number(cost), small, ink)
                lower.setLeft(lower.left() + 20 + taken)
