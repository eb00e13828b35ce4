"""The start page's small forms: their common shape, a large button, and a wait."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Role
from dragons_client.theme.wording import set_tooltip


class BigButton(Button):
    """A large button with an icon, and a line on where it leads."""

    def __init__(self, icon: str, title: str, hint: str, *, name: str, primary: bool = False) -> None:
        super().__init__(name=name, primary=primary)
        self._icon, self._title = icon, title
        self.setAccessibleName(title)
        self.set_hint(hint)
        self.setFixedHeight(76)

    def set_hint(self, hint: str) -> None:
        self._hint = hint
        self.setAccessibleDescription(hint)
        set_tooltip(self, hint)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        icon, title, hint = self._icon, self._title, self._hint
        golden = bool(self.property("primary"))
        painter = QPainter(self)
        art.paint_icon(painter, icon, QRectF(18, 14, 48, 48), palette.INK if golden else None)
        painter.setFont(fonts.font(25, fonts.BOLD))
        painter.setPen(palette.INK if golden else palette.GOLD_LIGHT)
        painter.drawText(QRectF(82, 8, self.width() - 90, 36), Qt.AlignmentFlag.AlignVCenter, title)
        painter.setFont(fonts.font(fonts.LABEL))
        painter.setPen(palette.INK if golden else palette.DIM)
        painter.drawText(QRectF(82, 42, self.width() - 90, 24), Qt.AlignmentFlag.AlignVCenter, hint)


class Card(QWidget):
    """A heading, a ``body``, a place for what went wrong, and ``buttons`` that begin with Back."""

    HEIGHT: int | None = 330
    """None takes the picture's room as well."""

    def __init__(self, name: str, heading: str) -> None:
        super().__init__()
        self.setObjectName(f"{name}_card")
        self.heading = ElidingLabel(heading, Role.HEADING, centred=True)
        self.problem = Label("", Role.WARNING, size=fonts.LABEL, wrap=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.problem.setObjectName(f"{name}_problem")
        self.back = Button(self.tr("Back"), name=f"{name}_back", icon="back")
        set_tooltip(self.back, self.tr("Back to the start (Esc)"))
        self.body, self.buttons = QVBoxLayout(), QHBoxLayout()
        self.buttons.addWidget(self.back)
        self.buttons.addStretch()
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 4)
        column.setSpacing(7)
        column.addWidget(self.heading)
        column.addLayout(self.body)
        column.addWidget(self.problem, 1)
        column.addLayout(self.buttons)

    def give_room_to_body(self) -> None:
        self._column.setStretchFactor(self.problem, 0)
        self._column.setStretchFactor(self.body, 1)

    def add_field(self, label: str, field: QWidget, name: str) -> QWidget:
        """Returns its whole line."""
        field.setObjectName(name)
        field.setAccessibleName(label)
        field.setFont(fonts.font(fonts.SUBHEADING))
        caption = Label(label, Role.SMALL_CAPS)
        caption.setMinimumWidth(88)
        line = QWidget()
        row = QHBoxLayout(line)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(caption)
        row.addWidget(field, 1)
        self.body.addWidget(line)
        return line

    def add_button(self, text: str, tip: str, name: str, *, primary: bool = True) -> Button:
        button = Button(text, name=name, primary=primary)
        button.setMinimumWidth(116)
        set_tooltip(button, tip)
        self.buttons.addWidget(button)
        return button


class WaitCard(Card):
    def __init__(self) -> None:
        super().__init__("wait", "")
        self.body.addSpacing(60)
        self.text = Label("", Role.NOTE, size=fonts.SUBHEADING, wrap=True, centred=True)
        self.body.addWidget(self.text)
        self.setFocusProxy(self.back)
