"""A panel laid over the current screen alone, so that the log and the countdown stay in sight and in use."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.theme import palette
from dragons_client.theme.widgets import Panel
from dragons_client.theme.widgets.focus import tab_within


def claims_escape(event: QEvent) -> bool:
    """For a widget's ``event``: keeps Esc from the shortcuts of the screen beneath."""
    asks = event.type() == QEvent.Type.ShortcutOverride
    if asks and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
        event.accept()
        return True
    return False


class Overlay(QWidget):
    """Covers ``stage``. Fill ``panel``, which grows up to ``width`` by ``height``.

    Esc closes it, as does a click beside the panel.
    """

    closed = Signal()

    def __init__(self, stage: QWidget, name: str, width: int, height: int) -> None:
        super().__init__(stage)
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.panel = Panel(ornate=True)
        self.panel.setMaximumSize(width, height)
        grid = QGridLayout(self)
        grid.setContentsMargins(10, 8, 10, 8)
        grid.addWidget(self.panel)
        stage.installEventFilter(self)
        self.setGeometry(stage.rect())
        self.hide()

    def open(self) -> None:
        self.show()
        self.raise_()
        self.setFocus()

    def dismiss(self) -> None:
        if not self.isHidden():
            self.hide()
            self.closed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def event(self, event: QEvent) -> bool:
        return claims_escape(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        tab_within(self, forward)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.panel.geometry().contains(event.position().toPoint()):
            self.dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), palette.faded(palette.WELL, 0.62))
        painter.fillRect(self.panel.geometry().adjusted(2, 2, -2, -2), palette.PANEL_BOTTOM)
