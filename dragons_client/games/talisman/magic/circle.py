"""The casting room, with the chosen spell's glyph afloat over the circle."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dragons_client.games.talisman.magic.lore import COLOURS, glyph, paint_glow
from dragons_client.games.talisman.rooms import paint_room
from dragons_client.theme import art, palette
from shared.games.talisman.rules import School

# As shares of the picture's height.
_WINDOW, _FLOOR, _RADIUS = 0.33, 0.64, 0.125


class Circle(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._spell: tuple[str, School] | None = None

    def show_spell(self, spell: tuple[str, School] | None) -> None:
        self._spell = spell
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        room = paint_room(painter, "magic/casting-room.jpg", QRectF(self.rect()), anchor=0.2)
        if self._spell is None:
            return
        colour, radius = COLOURS[self._spell[1]], room.height() * _RADIUS
        painter.save()
        painter.translate(room.center().x(), room.top() + room.height() * _FLOOR)
        painter.scale(1, 0.27)
        paint_glow(painter, QPointF(), radius * 3.6, colour, 0.95)
        painter.restore()
        centre = QPointF(room.center().x(), room.top() + room.height() * _WINDOW)
        paint_glow(painter, centre, radius * 3, colour, 1)
        painter.setPen(QPen(palette.mix(colour, palette.WHITE, 0.5), 2))
        painter.setBrush(palette.faded(palette.mix(colour, palette.BLACK, 0.85), 0.85))
        painter.drawEllipse(centre, radius, radius)
        half = radius * 0.74
        art.paint_icon(
            painter, glyph(*self._spell), QRectF(-half, -half, 2 * half, 2 * half).translated(centre)
        )
