"""What a spectator, or a player who is out, may do: watch, take over a bot's seat, or leave."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.theme import art, palette
from dragons_client.theme.widgets import Button, Icon, Label, Role, Rule
from dragons_client.theme.widgets.overlay import Overlay
from dragons_client.theme.wording import set_tooltip
from shared.protocol.codes import Control


class Fallen(Overlay):
    leave_wanted = Signal()
    take_over_wanted = Signal(int)

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "fallen", 660, 410)
        self.cause = Label("", Role.SUBHEADING, wrap=True, centred=True)
        self.offer = Label("", Role.DIM, wrap=True, centred=True)
        self.bots = QComboBox()
        self.bots.setObjectName("take_over_seat")
        self.bots.setAccessibleName(self.tr("The seat to take over"))
        self._take = Button(self.tr("Take over"), name="take_over", primary=True, icon="crown", size=18)
        set_tooltip(self._take, self.tr("Play on with this bot’s realm"))
        self._take.clicked.connect(self._take_over)
        watch = Button(self.tr("Watch"), name="fallen_watch", icon="eye", size=18)
        set_tooltip(watch, self.tr("Stay, and follow the rest of the game"))
        watch.clicked.connect(self.dismiss)
        leave = Button(self.tr("Leave the game"), name="fallen_leave", size=18)
        set_tooltip(leave, self.tr("Get up from this table"))
        leave.clicked.connect(self.leave_wanted)
        seat, ways = QHBoxLayout(), QHBoxLayout()
        seat.addWidget(self.bots, 1)
        seat.addWidget(self._take, 1)
        ways.addWidget(watch, 1)
        ways.addWidget(leave, 1)
        column = QVBoxLayout(self.panel)
        column.setContentsMargins(48, 20, 48, 24)
        self._skull, self._eye = Icon("skull", 84), Icon("eye", 84)
        self.title = Label("", Role.TITLE, centred=True)
        for icon in (self._skull, self._eye):
            column.addWidget(icon, 1, Qt.AlignmentFlag.AlignCenter)
        column.addWidget(self.title)
        column.addWidget(self.cause)
        column.addWidget(Rule())
        column.addWidget(self.offer)
        column.addLayout(seat)
        column.addLayout(ways)

    def present(self, cause: str, seats: Sequence[Seat], may_take_over: bool, spectator: bool) -> None:
        self.title.setText(self.tr("You are watching") if spectator else self.tr("Your realm has fallen"))
        self.title.set_colour(None if spectator else palette.WARNING)
        self.setAccessibleName(self.title.text())
        self._skull.setHidden(spectator)
        self._eye.setVisible(spectator)
        public = self.tr("Unless the host has allowed more, you see only what all players are told.")
        self.cause.setText(public if spectator else cause)
        free = [index for index, seat in enumerate(seats) if seat.controller == Control.BOT and not seat.out]
        if not may_take_over:
            free = []
            self.offer.setText(self.tr("You may watch to the end."))
        elif free:
            self.offer.setText(self.tr("The game goes on. You may take over a bot’s realm, and play on."))
        else:
            self.offer.setText(self.tr("You may watch to the end. No bot is left to take over."))
        if free != [self.bots.itemData(row) for row in range(self.bots.count())]:
            chosen = self.bots.currentData()
            self.bots.clear()
            for index in free:
                self.bots.addItem(_emblem(seats[index]), seats[index].name, index)
            self.bots.setCurrentIndex(max(0, self.bots.findData(chosen)))
        self.bots.setVisible(bool(free))
        self._take.setVisible(bool(free))

    def _take_over(self) -> None:
        self.take_over_wanted.emit(self.bots.currentData())


def _emblem(seat: Seat) -> QIcon:
    return art.icon(seat.arms.emblem_art, palette.mix(seat.arms.field, palette.IVORY, 0.25))
