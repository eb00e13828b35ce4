"""The ring that shows where the keyboard is."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from dragons_client.theme import palette


def paint_focus_ring(painter: QPainter, widget: QWidget, box: QRectF, radius: float = 5) -> None:
    """Rings the inside of ``box`` if ``widget`` has the focus and the player has been using Tab."""
    if not (widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)):
        return
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, inset in ((palette.WELL, 2.5), (palette.WHITE, 1.0)):
        painter.setPen(QPen(colour, 2))
        painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)
    painter.restore()
