"""The dialog in which a seat's colour and emblem are picked, and the shield that opens it."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.shell.wording import arms_of, seat_name, sides_of
from dragons_client.theme import art, palette
from dragons_client.theme.heraldry import COLOURS, EMBLEMS, Arms, paint_shield
from dragons_client.theme.widgets import Button, Dialog, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.protocol.messages import Lobby

_ACROSS = 8


class ShieldButton(Button):
    """Disabled, it is a plain shield."""

    def __init__(self, name: str, width: int, height: int) -> None:
        super().__init__(name=name)
        self.setFixedSize(width, height)
        self._arms = Arms(0, 0)
        self._taken = False

    def show_arms(self, arms: Arms, label: str, *, taken: bool = False) -> None:
        self._arms, self._taken = arms, taken
        self.setAccessibleName(label)
        set_tooltip(self, label)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.isEnabled():
            super().paintEvent(event)
        painter = QPainter(self)
        painter.setOpacity(0.35 if self._taken else 1)
        paint_shield(painter, self.rect().adjusted(3, 3, -3, -3), self._arms)
        if self._taken:
            painter.setOpacity(1)
            art.paint_icon(
                painter, "lock", QRectF(self.width() - 26, self.height() - 20, 18, 18), palette.DIM
            )


class ArmsPicker(Dialog):
    """Each click is sent at once, and the shields show what the server has."""

    colour_chosen = Signal(int)
    emblem_chosen = Signal(int)

    def __init__(self, owner: QWidget, lobby: Lobby, seat: int) -> None:
        super().__init__(owner, "", name="arms_picker", width=560)
        self.seat = seat
        self._sided = bool(sides_of(lobby))
        self.set_title(self.tr("Emblem") if self._sided else self.tr("Colour and emblem"))
        self._colours = [] if self._sided else self._add_grid(self.tr("Colour"), "colour", len(COLOURS))
        self._emblems = self._add_grid(self.tr("Emblem"), "emblem", len(EMBLEMS))
        for index, button in enumerate(self._colours):
            button.clicked.connect(lambda _=False, index=index: self.colour_chosen.emit(index))
        for index, button in enumerate(self._emblems):
            button.clicked.connect(lambda _=False, index=index: self.emblem_chosen.emit(index))
        self.add_button(self.tr("Done"), name="close_arms", primary=True)
        self.show_lobby(lobby)

    def show_lobby(self, lobby: Lobby) -> None:
        worn = arms_of(lobby.seats[self.seat])
        others = [seat for n, seat in enumerate(lobby.seats) if seat.name and n != self.seat]
        holders = {seat.colour: seat for seat in others}
        bearers = {seat.emblem: seat for seat in others if self._sided}
        for colour, button in enumerate(self._colours):
            arms, holder = Arms(colour, worn.emblem), holders.get(colour)
            label = arms.colour_name
            if holder is not None:
                label = self.tr("{colour}, which {name} has").format(colour=label, name=seat_name(holder))
            button.show_arms(arms, label, taken=holder is not None)
            button.setEnabled(holder is None)
            button.setChecked(arms == worn)
        for emblem, button in enumerate(self._emblems):
            arms, bearer = Arms(worn.colour, emblem), bearers.get(emblem)
            label = arms.emblem_name
            if bearer is not None:
                label = self.tr("{emblem}, which {name} has").format(emblem=label, name=seat_name(bearer))
            button.show_arms(arms, label, taken=bearer is not None)
            button.setEnabled(bearer is None)
            button.setChecked(arms == worn)

    def _add_grid(self, title: str, name: str, count: int) -> list[ShieldButton]:
        buttons = [ShieldButton(f"{name}_{index}", 58, 50) for index in range(count)]
        grid = QGridLayout()
        grid.setSpacing(5)
        for index, button in enumerate(buttons):
            button.setCheckable(True)
            grid.addWidget(button, *divmod(index, _ACROSS))
        if not self._sided:
            self.body.addWidget(Label(title, Role.SMALL_CAPS))
        self.body.addLayout(grid)
        return buttons
