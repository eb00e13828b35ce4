"""A unit's allowance for the turn: what is spent, what its orders will take, and what is left."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.newworld.units.roster import Movement
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Label
from dragons_client.theme.widgets.bar import paint_bar
from dragons_client.theme.wording import set_tooltip

_LEFT = QColor("#6FB04E")
_THICKNESS = 12


def paint_movement(painter: QPainter, box: QRectF, movement: Movement) -> None:
    """It drains to the left: green is left, gold is planned, and the empty track is spent."""
    whole = sum(movement)
    paint_bar(painter, box, (movement.left + movement.planned) / whole, palette.GOLD)
    if movement.left:
        painter.save()
        painter.setClipRect(QRectF(box.left(), box.top(), box.width() * movement.left / whole, box.height()))
        paint_bar(painter, box, 1, _LEFT)
        painter.restore()


class MovementBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("movement_bar")
        self.setAccessibleName(self.tr("Movement"))
        set_tooltip(self, self.tr("Movement for this turn. Each square entered takes some of it."))
        self.movement = Movement(0, 0, 1)
        self._left, self._planned, self._spent = (
            Label(size=fonts.SMALL, colour=colour)
            for colour in (palette.GOOD, palette.GOLD_LIGHT, palette.DIM)
        )
        row = QHBoxLayout()
        row.addWidget(self._left)
        for label in (self._planned, self._spent):
            row.addStretch()
            row.addWidget(label)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, _THICKNESS + 1, 0, 0)
        column.addLayout(row)

    def show_movement(self, movement: Movement) -> None:
        self.movement = movement
        self._left.setText(self.tr("{n} left").format(n=movement.left))
        self._planned.setText(self.tr("{n} planned").format(n=movement.planned))
        self._spent.setText(self.tr("{n} spent").format(n=movement.spent))
        self.setAccessibleDescription(", ".join(x.text() for x in (self._left, self._planned, self._spent)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_movement(painter, QRectF(0, 0, self.width(), _THICKNESS), self.movement)
