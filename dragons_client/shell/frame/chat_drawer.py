"""The chat in a game: a drawer over the table's corner, and its button. Only the player opens it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.shell.chat.panel import ChatPanel
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import IconButton, Label, Panel, Role
from dragons_client.theme.wording import plural

_MOST_COUNTED = 9


class ChatButton(IconButton):
    def __init__(self, side: int) -> None:
        super().__init__("chat", "", name="chat", side=side)
        # A button's own shortcut clicks 100 ms late, and the first letters typed would go to the table.
        QShortcut(QKeySequence("F8"), self).activated.connect(self.click)
        self.show_unread(0)

    def show_unread(self, count: int) -> None:
        self.unread = count
        unread = plural(count, self.tr("Chat, one unread line (F8)"), self.tr("Chat, {n} unread lines (F8)"))
        self.set_label(unread if count else self.tr("Chat (F8)"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.unread:
            painter = QPainter(self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            badge = QRectF(self.width() - 21, 1, 20, 20)
            painter.setPen(palette.IVORY)
            painter.setBrush(palette.SELECTION)
            painter.drawEllipse(badge)
            painter.setFont(fonts.font(fonts.SMALL, fonts.BOLD))
            figure = f"{_MOST_COUNTED}+" if self.unread > _MOST_COUNTED else str(self.unread)
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, figure)


class ChatDrawer(Panel):
    def __init__(self, frame: QWidget, panel: ChatPanel, button: ChatButton) -> None:
        super().__init__(frame, ornate=True)
        self.setObjectName("chat_drawer")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.panel = panel
        self._frame, self._button = frame, button
        button.clicked.connect(self._toggle)
        close = IconButton("cross", self.tr("Close the chat (Esc)"), name="close_chat", side=28)
        close.clicked.connect(self._toggle)
        heading = QHBoxLayout()
        heading.addWidget(Label(self.tr("Chat"), Role.HEADING), 1)
        heading.addWidget(close)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 10, 18, 16)
        column.addLayout(heading)
        column.addWidget(panel, 1)
        self.hide()

    @property
    def holds_focus(self) -> bool:
        focus = self.window().focusWidget()
        return focus is not None and self.isAncestorOf(focus)

    def count_line(self) -> None:
        if self.isHidden():
            self._button.show_unread(self._button.unread + 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._toggle()

    def _toggle(self) -> None:
        self.setVisible(self.isHidden())
        self.raise_()
        self._button.show_unread(0)
        (self._frame if self.isHidden() else self.panel.field).setFocus()
