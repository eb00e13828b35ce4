"""The dark, gold-edged panel that holds most of a screen."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dragons_client.theme import art, palette
from dragons_client.theme.palette import faded, gradient


class Panel(QWidget):
    """Give it a layout. With ``ornate`` corners, margins of 14 or more keep the contents clear of them."""

    def __init__(self, parent: QWidget | None = None, *, ornate: bool = False) -> None:
        super().__init__(parent)
        self._ornate = ornate
        self._edge = palette.GOLD
        self._selected = False

    def set_edge(self, colour: QColor) -> None:
        self._edge = colour
        self.update()

    def set_selected(self, selected: bool) -> None:
        """A selected panel glows red inside a heavier edge."""
        self._selected = selected
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_panel(
            QPainter(self), self.rect(), ornate=self._ornate, selected=self._selected, edge=self._edge
        )


def paint_panel(
    painter: QPainter,
    rect: QRect | QRectF,
    *,
    ornate: bool = False,
    selected: bool = False,
    edge: QColor = palette.GOLD,
) -> None:
    """Paints a panel, for widgets and delegates that draw themselves."""
    width = 2.0 if selected else 1.1
    box = QRectF(rect).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    top, bottom = palette.PANEL_TOP, palette.PANEL_BOTTOM
    light, shade = faded(edge, 0.85), faded(edge.darker(165), 0.85)
    if selected:
        top, bottom = palette.mix(top, palette.BANNER, 0.45), palette.mix(bottom, palette.BANNER, 0.15)
        light, shade = palette.GOLD_LIGHT, palette.GOLD
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(gradient(0, box.top(), 0, box.bottom(), faded(top, 0.95), faded(bottom, 0.95)))
    rim = gradient(box.left(), box.top(), box.right(), box.bottom(), light, shade, light, shade)
    painter.setPen(QPen(rim, width))
    painter.drawRoundedRect(box, 5, 5)
    painter.restore()
    if ornate:
        paint_corners(painter, QRectF(rect), 22)


def paint_corners(painter: QPainter, box: QRectF, size: float) -> None:
    """Paints a gold fitting into each corner of ``box``."""
    for turn, corner in enumerate((box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())):
        painter.save()
        painter.translate(corner)
        painter.rotate(90 * turn)
        art.paint_icon(painter, "controls/corner", QRectF(0, 0, size, size))
        painter.restore()
