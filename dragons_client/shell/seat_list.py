"""A lobby's seats: who holds each, and for the host, a choice between a bot and an open seat."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.shell.wording import arms_of, level_name, seat_name
from dragons_client.theme import palette
from dragons_client.theme.widgets import ElidingLabel, Label, Panel, Role, Shield
from dragons_client.theme.wording import set_tooltip
from shared.protocol.messages import Control, Lobby


class SeatRow(Panel):
    def __init__(self, seat: int, levels: Sequence[str], may_be_open: bool) -> None:
        super().__init__()
        self._seat = seat
        self._shield = Shield(size=36)
        self.name = ElidingLabel("", Role.SUBHEADING)
        self._note = Label("", Role.NOTE)
        self.choice = QComboBox()
        self.choice.setObjectName(f"seat_{seat}")
        self.choice.setAccessibleName(self.tr("Who plays seat {n}").format(n=seat + 1))
        set_tooltip(
            self.choice, self.tr("Idle bots give no orders, random ones any, and normal ones play to win.")
        )
        self.choice.setFixedWidth(150)
        if may_be_open:
            self.choice.addItem(self.tr("Open"), None)
        for level in levels:
            self.choice.addItem(level_name(level), level)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 12, 6)
        row.setSpacing(12)
        row.addWidget(self._shield)
        row.addWidget(self.name, 1)
        row.addWidget(self._note)
        row.addWidget(self.choice)

    def show_seat(self, lobby: Lobby) -> None:
        seat = lobby.seats[self._seat]
        is_player = seat.controller == Control.PLAYER
        choosing = lobby.your_seat == lobby.host and not is_player
        self._shield.set_arms(arms_of(seat))
        self.name.setText(seat_name(seat))
        self.name.set_colour(palette.DIM if seat.controller == Control.OPEN else None)
        self.set_selected(self._seat == lobby.your_seat)
        notes = (
            (self._seat == lobby.your_seat, self.tr("you")),
            (self._seat == lobby.host, self.tr("host")),
            (is_player and not seat.connected, self.tr("away")),
            (seat.bot is not None and not choosing, level_name(seat.bot or "")),
        )
        self._note.setText(", ".join(text for applies, text in notes if applies))
        self.choice.setVisible(choosing)
        # The echo of an earlier choice must not undo a later one.
        if not self.choice.hasFocus():
            self.choice.setCurrentIndex(self.choice.findData(seat.bot) if seat.bot else 0)


class SeatList(QWidget):
    bot_chosen = Signal(int, object)
    """A seat, and a level or None to open it."""

    def __init__(self, levels: Sequence[str], *, solo: bool) -> None:
        super().__init__()
        self.rows: list[SeatRow] = []
        self._levels, self._solo = levels, solo
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 4, 0)
        self._column.setSpacing(6)
        self._column.addStretch()

    def show_seats(self, lobby: Lobby) -> None:
        while len(self.rows) > len(lobby.seats):
            gone = self.rows.pop()
            gone.hide()
            gone.deleteLater()
        while len(self.rows) < len(lobby.seats):
            self._add_row(len(self.rows))
        for row in self.rows:
            row.show_seat(lobby)

    def _add_row(self, seat: int) -> None:
        row = SeatRow(seat, self._levels, may_be_open=not self._solo)
        row.choice.activated.connect(lambda: self.bot_chosen.emit(seat, row.choice.currentData()))
        self._column.insertWidget(seat, row)
        self.rows.append(row)
