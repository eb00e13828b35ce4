"""The instant at zero in which the table takes no orders."""

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import paint_panel


class Freeze(QWidget):
    """Lies over its parent and swallows the mouse and keys, so that nothing beneath has to turn grey."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("freeze")
        self.setAccessibleName(self.tr("Time is up. Your orders are on their way…"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.BusyCursor)
        self._frame = parent
        self._focus_before: QWidget | None = None
        self.hide()

    def begin(self) -> None:
        self.show()
        self.raise_()
        focus = self.window().focusWidget()
        if focus is not None and focus is not self and self._frame.isAncestorOf(focus):
            self._focus_before = focus
            self.setFocus()

    def end(self) -> None:
        before, self._focus_before = self._focus_before, None
        if before is not None and isValid(before) and self.window().focusWidget() is self:
            before.setFocus()
        self.hide()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            event.accept()
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setFont(fonts.font(fonts.SUBHEADING, fonts.BOLD))
        plate = QRect(0, 0, painter.fontMetrics().horizontalAdvance(self.accessibleName()) + 48, 44)
        plate.moveCenter(self.rect().center())
        plate.moveBottom(self.height() - 124)
        paint_panel(painter, plate, selected=True)
        painter.setPen(palette.IVORY)
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, self.accessibleName())
