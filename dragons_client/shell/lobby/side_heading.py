"""What stands over one side's seats in a lobby: its name, its size, and the way onto it."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.shell.wording import team_name
from dragons_client.theme import fonts, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Role
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.declaration import Declaration
from shared.protocol.messages import Lobby

_STRIPE = 3


class SideHeading(QWidget):
    def __init__(self, declaration: Declaration, side: int) -> None:
        super().__init__()
        self._side, self._most = side, declaration.most_a_side
        name = team_name(side, declaration.sides)
        self._size = ElidingLabel("", Role.NOTE)
        self._size.setObjectName(f"side_size_{side}")
        text = self.tr("Join {team}").format(team=name)
        self.join = Button(text, name=f"join_side_{side}", size=fonts.SMALL)
        set_tooltip(self.join, self.tr("Play on this team instead"))
        self.setFixedHeight(44)
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 4, 8, _STRIPE + 3)
        row.setSpacing(10)
        row.addWidget(Label(name, Role.SUBHEADING))
        row.addWidget(self._size, 1)
        row.addWidget(self.join)

    def show_lobby(self, lobby: Lobby) -> None:
        size = sum(seat.team == self._side for seat in lobby.seats)
        text = plural(size, self.tr("One seat"), self.tr("{n} seats"))
        if size > self._most:
            text = self.tr("{n} seats, and {most} is the most").format(n=size, most=self._most)
        self._size.setText(text if size else self.tr("Needs a player or a bot"))
        self._size.set_colour(None if 0 < size <= self._most else palette.WARNING)
        self.join.setVisible(lobby.your_seat is not None and lobby.seats[lobby.your_seat].team != self._side)

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(0, self.height() - _STRIPE, self.width(), _STRIPE, Arms(self._side, 0).field)
