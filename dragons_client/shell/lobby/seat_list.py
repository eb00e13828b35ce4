"""A lobby's seats, in a column and grouped by side."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.shell.lobby.seat_row import BY_FILE, SeatRow
from dragons_client.shell.lobby.side_heading import SideHeading
from shared.games.declaration import Declaration
from shared.protocol.messages import Lobby


class SeatList(QWidget):
    """Each signal begins with the seat."""

    bot_chosen = Signal(int, object)
    """A level, or None to open the seat."""
    file_wanted = Signal(int)
    proxy_wanted = Signal(int)
    team_chosen = Signal(int, int)
    arms_wanted = Signal(int)
    kick_wanted = Signal(int)
    screen_wanted = Signal(int)
    options_wanted = Signal(int, object)
    """The scenario whose seat options are to be set."""

    def __init__(self, declaration: Declaration, *, solo: bool) -> None:
        super().__init__()
        self.rows: list[SeatRow] = []
        self._declaration, self._solo = declaration, solo
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 4, 0)
        self._column.setSpacing(3)
        self._column.addStretch()
        self._own: int | None = None
        self._headings = [SideHeading(declaration, side) for side in range(len(declaration.sides))]
        for side, heading in enumerate(self._headings):
            heading.join.clicked.connect(lambda _=False, side=side: self.team_chosen.emit(self._own, side))

    def show_seats(self, lobby: Lobby) -> None:
        while len(self.rows) > len(lobby.seats):
            gone = self.rows.pop()
            gone.hide()
            gone.deleteLater()
        while len(self.rows) < len(lobby.seats):
            self._add_row(len(self.rows))
        for row in self.rows:
            row.show_seat(lobby)
        self._own = lobby.your_seat
        if self._headings:
            self._group(lobby)

    def _group(self, lobby: Lobby) -> None:
        """Each side's seats stand under its heading, and Tab goes down them."""
        parts: list[QWidget] = []
        for side, heading in enumerate(self._headings):
            parts += [heading, *(self.rows[n] for n, seat in enumerate(lobby.seats) if seat.team == side)]
        for place, part in enumerate(parts):
            if self._column.indexOf(part) != place:
                self._column.removeWidget(part)
                self._column.insertWidget(place, part)
            part.raise_()
        for heading in self._headings:
            heading.show_lobby(lobby)

    def _choose(self, seat: int, chosen: str | None) -> None:
        if chosen == BY_FILE:
            self.file_wanted.emit(seat)
        else:
            self.bot_chosen.emit(seat, chosen)

    def _add_row(self, seat: int) -> None:
        row = SeatRow(seat, self._declaration, may_be_open=not self._solo)
        row.choice.activated.connect(lambda: self._choose(seat, row.choice.currentData()))
        row.team.activated.connect(lambda team: self.team_chosen.emit(seat, team))
        row.shield.clicked.connect(lambda: self.arms_wanted.emit(seat))
        row.take_screen.clicked.connect(lambda: self.screen_wanted.emit(seat))
        row.proxy.clicked.connect(lambda: self.proxy_wanted.emit(seat))
        row.kick.clicked.connect(lambda: self.kick_wanted.emit(seat))
        for scenario, button in row.own_options:
            button.clicked.connect(lambda _=False, each=scenario: self.options_wanted.emit(seat, each))
        self._column.insertWidget(seat, row)
        self.rows.append(row)
