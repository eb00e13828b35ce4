"""A question or notice laid over the window. The event loop, and so the game, goes on beneath it."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.theme import palette
from dragons_client.theme.widgets.button import Button
from dragons_client.theme.widgets.focus import tab_stops, tab_within
from dragons_client.theme.widgets.label import Label, Role
from dragons_client.theme.widgets.panel import Panel
from dragons_client.theme.widgets.rule import Rule

_MARGIN = 28


class Undimmed(QWidget):
    """A round widget that stays lit while a dialog darkens the rest of the window."""


class Dialog(QWidget):
    """Covers the window of ``owner``. Add buttons, and any widgets to the layout ``body``, then ``open`` it.

    Every button closes it, and so does Esc, which also emits ``dismissed``. Once closed it deletes itself.
    """

    dismissed = Signal()
    closed = Signal()

    def __init__(
        self, owner: QWidget, title: str, text: str = "", *, name: str = "dialog", width: int = 520
    ) -> None:
        super().__init__(owner.window())
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._default: Button | None = None
        self.title = Label(title, Role.HEADING, wrap=True, centred=True)
        self.text = Label(text, wrap=True)
        self.body = QVBoxLayout()
        self._buttons = QHBoxLayout()
        self._buttons.addStretch()
        self._panel = panel = Panel(ornate=True)
        panel.setFixedWidth(width)
        column = QVBoxLayout(panel)
        column.setContentsMargins(_MARGIN, 18, _MARGIN, 22)
        column.setSpacing(10)
        for widget in (self.title, Rule(), self.text):
            column.addWidget(widget)
        self.text.setVisible(bool(text))
        column.addLayout(self.body)
        column.addLayout(self._buttons)
        row = QHBoxLayout()
        row.addWidget(panel)
        outer = QVBoxLayout(self)
        outer.addStretch(2)
        outer.addLayout(row)
        outer.addStretch(3)
        self.hide()

    def set_title(self, title: str) -> None:
        self.title.setText(title)
        self.setAccessibleName(title)

    def add_button(
        self, text: str, on_click: Callable[[], object] | None = None, *, name: str, primary: bool = False
    ) -> Button:
        """Adds a button on the right of the others. Enter presses the ``primary`` one."""
        button = Button(text, name=name, primary=primary)
        button.setMinimumWidth(110)
        button.clicked.connect(self.finish)
        if on_click is not None:
            button.clicked.connect(lambda: on_click())
        self._buttons.addWidget(button)
        if primary or self._default is None:
            self._default = button
        return button

    def open(self) -> None:
        """Shows the dialog and returns at once."""
        window = self.window()
        previous = window.focusWidget()
        if previous is not None:
            self.closed.connect(previous.setFocus)
        # A longer language must widen the panel, not cut the buttons' words.
        self._panel.setFixedWidth(max(self._panel.width(), self._buttons.sizeHint().width() + 2 * _MARGIN))
        window.installEventFilter(self)
        self.setGeometry(window.rect())
        self.show()
        self.raise_()
        fields = [stop for stop in tab_stops(self) if not isinstance(stop, Button)]
        (fields[0] if fields else self._default or self).setFocus()

    def finish(self) -> None:
        """Closes the dialog and gives the focus back."""
        self.window().removeEventFilter(self)
        self.hide()
        self.closed.emit()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            # The shortcuts of the screen beneath must not fire.
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finish()
            self.dismissed.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._default is not None:
            self._default.click()

    def focusNextPrevChild(self, forward: bool) -> bool:
        tab_within(self, forward)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        shade = QPainterPath()
        shade.addRect(self.rect())
        window = self.window()
        for dial in window.findChildren(Undimmed):
            if dial.isVisible():
                shade.addEllipse(dial.rect().translated(dial.mapTo(window, QPoint())))
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(shade, palette.faded(palette.WELL, 0.7))
        # A panel is not quite opaque, and words would show through it.
        painter.fillRect(self._panel.geometry().adjusted(2, 2, -2, -2), palette.PANEL_BOTTOM)


def tell(owner: QWidget, title: str, text: str, *, name: str) -> None:
    """Opens a notice, whose one button is ``close_<name>``."""
    dialog = Dialog(owner, title, text, name=name)
    dialog.add_button(QCoreApplication.translate("Dialog", "Close"), name=f"close_{name}", primary=True)
    dialog.open()
