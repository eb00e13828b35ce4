"""A colony's trade operations, as a row of crates."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dragons_client.theme import art, fonts, palette
from dragons_client.theme.wording import set_tooltip
from dragons_client.theme.writing import RIGHT, write
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.trade.quotes import Books, capacity
from shared.games.newworld.view import View

_PIP = 22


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
