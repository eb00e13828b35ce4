"""The ring that shows where the keyboard is, and the round that Tab makes in a window, dialog or card."""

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
    return [child for child in within.findChildren(QWidget) if _is_stop(child, within)]


def tab_within(within: QWidget, forward: bool) -> None:
    """Moves the focus one stop, and never out to what lies beneath.

    It goes by the tree of widgets. Qt's own order is that of their making, which puts late parts last.
    """
    widgets = list(within.findChildren(QWidget))[:: 1 if forward else -1]
    focused = within.window().focusWidget()
    after = widgets.index(focused) + 1 if focused in widgets else 0
    if stop := next((each for each in widgets[after:] + widgets[:after] if _is_stop(each, within)), None):
        within.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        stop.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)


def _is_stop(widget: QWidget, within: QWidget) -> bool:
    takes_tab = bool(widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value)
    return takes_tab and widget.focusProxy() is None and widget.isEnabled() and widget.isVisibleTo(within)
