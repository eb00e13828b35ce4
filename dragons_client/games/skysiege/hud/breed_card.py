"""One breed in the picker: its portrait, price, bars and attacks."""

from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from dragons_client.games.skysiege.figures.dragons import portrait
from dragons_client.games.skysiege.hud.easel import Easel, paint_picture
from dragons_client.games.skysiege.vocabulary import (
    breed_name,
    breed_role,
)
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.art import device_pixels
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.widgets.bar import paint_bar
from dragons_client.theme.wording import set_tooltip
from dragons_client.theme.writing import CENTRE, RIGHT, cell, write
from shared.games.skysiege.names import BreedName

_LINE = 18
_ABOVE_LINES = 196
"""Of a card: the portrait, the name and the bars."""


@dataclass(frozen=True)
class Offer:
    team: int
    key: str
    price: int
    is_affordable: bool
    is_chosen: bool
    bars: tuple[tuple[str, float], ...]
    """Each a share of the best breed's."""
    lines: tuple[tuple[str, str], ...]
    """An icon, and a few words."""


@dataclass(frozen=True)
class _Face:
    KEPT: ClassVar[int] = 20
    breed: BreedName
    offer: Offer
    width: float
    height: float
    is_pointed_at: bool

    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        offer, edge = self.offer, palette.GOLD_LIGHT if self.is_pointed_at else palette.EDGE
        paint_panel(painter, box, selected=offer.is_chosen, edge=edge)
        row = QRectF(8, 5, self.width - 16, 22)
        self._paint_head(painter, offer, row)
        row.setRect(row.x(), 129, row.width(), 16)
        metrics = QFontMetrics(fonts.font(fonts.SMALL))
        left = min(80, max(metrics.horizontalAdvance(title) for title, _ in offer.bars) + 6)
        for title, share in offer.bars:
            write(painter, cell(row, 0, left - 2), title, fonts.font(fonts.SMALL), palette.DIM)
            paint_bar(painter, cell(row, left, row.width()).adjusted(0, 4, 0, -4), share, palette.GOLD)
            row.translate(0, 16)
        row.setRect(row.x(), _ABOVE_LINES, row.width(), _LINE)
        for icon, words in offer.lines:
            art.paint_icon(painter, icon, cell(row, 0, 14))
            write(painter, cell(row, 18, row.width() + 5), words, fonts.font(fonts.SMALL), palette.TEXT)
            row.translate(0, _LINE)

    def _paint_head(self, painter: QPainter, offer: Offer, row: QRectF) -> None:
        face = QRectF(row.center().x() - 44, 6, 88, 88)
        painter.setOpacity(1 if offer.is_affordable else 0.5)
        paint_picture(painter, face, portrait(self.breed, offer.team, device_pixels(painter, 88)))
        painter.setOpacity(1)
        cap = cell(row, 0, 20).adjusted(0, 2, 0, 0)
        painter.setPen(palette.GOLD_DARK)
        painter.setBrush(palette.GOLD_LIGHT if offer.is_chosen else palette.WELL)
        painter.drawRoundedRect(cap, 4, 4)
        ink = palette.INK if offer.is_chosen else palette.GOLD_LIGHT
        write(painter, cap, offer.key, fonts.font(14, fonts.BOLD), ink, CENTRE)
        line, bold = row.translated(0, 86), fonts.font(18, fonts.BOLD)
        write(painter, cell(line, 0, -48), breed_name(self.breed), bold, palette.GOLD_LIGHT)
        ink = palette.TEXT if offer.is_affordable else palette.WARNING
        write(painter, cell(line, -54, -19), str(offer.price), bold, ink, RIGHT)
        art.paint_icon(painter, "coin" if offer.is_affordable else "hourglass", cell(line, -16, row.width()))
        role = line.translated(0, 17)
        write(painter, role, breed_role(self.breed), fonts.font(fonts.SMALL, italic=True), palette.DIM)


class BreedCard(QAbstractButton):
    def __init__(self, breed: BreedName) -> None:
        super().__init__()
        self.breed, self.zoom = breed, 1.0
        self.offer: Offer | None = None
        self.setObjectName(f"breed_{breed}")
        self.setAccessibleName(breed_name(breed))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def present(self, offer: Offer, zoom: float) -> None:
        if (offer, zoom) != (self.offer, self.zoom):
            self.offer, self.zoom = offer, zoom
            self.setFixedHeight(round(zoom * (_ABOVE_LINES + _LINE * len(offer.lines) + 6)))
            cost = self.tr("{n} gold. Key {key}.").format(n=offer.price, key=offer.key)
            told = "\n".join((breed_role(self.breed), cost, *(words for _, words in offer.lines)))
            self.setAccessibleDescription(told)
            set_tooltip(self, told)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.offer:
            with QPainter(self) as painter:
                easel = Easel(painter, self.width(), self.height(), self.zoom)
                easel.put(_Face(self.breed, self.offer, easel.width, easel.height, self.underMouse()), 0, 0)
