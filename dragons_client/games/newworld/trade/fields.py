"""The controls that trade's forms are made of: a row of choices, a commodity, and a figure."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSpinBox, QWidget

from dragons_client.games.newworld.colonies.tile import Tile
from dragons_client.games.newworld.vocabulary import commodity_icon, commodity_name
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import Button, Label, Role, Slider
from dragons_client.theme.wording import set_tooltip
from dragons_client.theme.writing import write
from shared.games.newworld.colonies.stores import COMMODITIES, Commodity

Key = TypeVar("Key", bound=str)
_CAPTION_WIDTH = 104


class Switch(QWidget, Generic[Key]):
    """Buttons of which one is down. Each is named ``{name}_{key}``."""

    picked = Signal(str)

    def __init__(self, name: str, choices: Mapping[Key, tuple[str, str, str]]) -> None:
        """Each choice has an icon, which may be empty, a title and a tooltip."""
        super().__init__()
        self.buttons: dict[Key, Button] = {}
        group, row = QButtonGroup(self), QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for key, (icon, title, tip) in choices.items():
            button = self.buttons[key] = Button(title, name=f"{name}_{key}", icon=icon or None, size=15)
            button.setCheckable(True)
            set_tooltip(button, tip)
            button.clicked.connect(lambda _=False, key=key: self.picked.emit(key))
            group.addButton(button)
            row.addWidget(button, 1)

    def show_choice(self, key: Key) -> None:
        self.buttons[key].setChecked(True)


class _Ware(Tile):
    def __init__(self, name: str, commodity: Commodity) -> None:
        super().__init__(name, QSize(84, 46))
        self.commodity, self.caption = commodity, ""

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        side = 30 if box.width() > 112 else 24
        icon = QRectF(6, box.center().y() - side / 2, side, side)
        art.paint_icon(painter, commodity_icon(self.commodity), icon)
        line = QRectF(side + 10, box.center().y() - 18, box.width() - side - 13, 19)
        write(
            painter, line, commodity_name(self.commodity), fonts.font(fonts.LABEL, fonts.BOLD), palette.TEXT
        )
        write(painter, line.translated(0, 17), self.caption, fonts.font(fonts.SMALL), palette.DIM)


class Wares(QWidget):
    picked = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._wares = [_Ware(f"{name}_{each}", each) for each in COMMODITIES]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for ware in self._wares:
            ware.clicked.connect(lambda _=False, ware=ware: self.picked.emit(ware.commodity))
            row.addWidget(ware, 1)

    def show_wares(self, offered: Mapping[Commodity, tuple[str, str]], chosen: Commodity) -> None:
        """Each with a caption and a tooltip. The others are hidden."""
        for ware in self._wares:
            ware.setVisible(ware.commodity in offered)
            ware.caption, tip = offered.get(ware.commodity, ("", ""))
            ware.describe(f"{commodity_name(ware.commodity)}: {ware.caption}", tip)
            ware.set_chosen(ware.commodity == chosen)


class Quantity(QWidget):
    """A figure that is dragged or typed. The box is named ``name``, and the slider ``{name}_slider``."""

    changed = Signal(int)

    def __init__(self, name: str, label: str) -> None:
        super().__init__()
        self._slider, self.box = Slider(name=f"{name}_slider", label=label), QSpinBox()
        self.box.setObjectName(name)
        self.box.setAccessibleName(label)
        self.box.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.box.setFixedWidth(86)
        self.box.setFont(fonts.font(fonts.BODY, fonts.SEMIBOLD))
        caption = Label(label, Role.SMALL_CAPS)
        caption.setMinimumWidth(_CAPTION_WIDTH)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget, stretch in ((caption, 0), (self._slider, 1), (self.box, 0)):
            row.addWidget(widget, stretch)
        self._slider.valueChanged.connect(self.changed)
        self.box.valueChanged.connect(self.changed)

    def show_quantity(self, value: int, least: int, most: int, tip: str) -> None:
        for control in (self._slider, self.box):
            blocked = control.blockSignals(True)
            # Setting either would rewrite what is being typed.
            if (control.minimum(), control.maximum()) != (least, most):
                control.setRange(least, most)
            if control.value() != value:
                control.setValue(value)
            control.blockSignals(blocked)
            set_tooltip(control, tip)
