"""The ring that shows where the keyboard is, and the round that Tab makes inside a dialog or a card."""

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


def tab_stops(within: QWidget) -> list[QWidget]:
    return [
        child
        for child in within.findChildren(QWidget)
        if child.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        and child.focusProxy() is None
        and child.isEnabled()
        and child.isVisibleTo(within)
    ]


def tab_within(within: QWidget, forward: bool) -> None:
    """Moves the focus one stop, and never out to what lies beneath."""
    if stops := tab_stops(within):
        focused = within.window().focusWidget()
        current = stops.index(focused) if focused in stops else -1 if forward else 0
        within.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        stops[(current + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
