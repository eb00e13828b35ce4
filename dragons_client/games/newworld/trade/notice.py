"""What takes the form's place when there is nothing to fill in: a picture, the reason, and a way on."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.encyclopedia.article import Picture
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Role
from dragons_client.theme.wording import set_tooltip

Deed = tuple[str, str, Callable[[], None]]
"""A button's icon, its words and what it does."""


class _Vignette(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self.setFixedWidth(170)
        self.setMinimumHeight(150)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.picture:
                self.picture(painter, QRectF(self.rect()))
            painter.setPen(palette.GOLD_DARK)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))


class Notice(QWidget):
    """More can be added to its ``column``."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self._picture, self._title = _Vignette(), ElidingLabel("", Role.SUBHEADING)
        self._text, self._more = Label(wrap=True), Label("", Role.DIM, wrap=True)
        self._button = Button(name=f"{name}_button", size=fonts.LABEL)
        self._deed: Deed | None = None
        self._button.clicked.connect(lambda: self._deed and self._deed[2]())
        self.column, foot, row = QVBoxLayout(), QHBoxLayout(), QHBoxLayout(self)
        self.column.setSpacing(4)
        for label in (self._title, self._text, self._more):
            self.column.addWidget(label)
        self.column.addStretch()
        foot.addStretch()
        foot.addWidget(self._button)
        self.column.addLayout(foot)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(14)
        row.addWidget(self._picture)
        row.addLayout(self.column, 1)

    def take_focus(self) -> None:
        buttons = (each for each in self.findChildren(Button) if each.isVisible() and each.isEnabled())
        if first := next(buttons, None):
            first.setFocus()

    def show_notice(
        self,
        picture: Picture,
        title: str,
        text: str,
        more: str,
        deed: Deed | None = None,
        *,
        warns: bool = False,
    ) -> None:
        self._picture.picture, self._deed = picture, deed
        self._picture.update()
        self._title.setText(title)
        self._text.setText(text)
        self._text.set_colour(palette.WARNING if warns else None)
        self._more.setText(more)
        self._button.setVisible(deed is not None)
        if deed:
            self._button.set_icon(deed[0])
            self._button.setText(deed[1])
            set_tooltip(self._button, more)
