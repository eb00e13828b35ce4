"""The host's card in a game by file: who is awaited, and what has become of each file."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.shell.widgets.hall_page import scrolling
from dragons_client.shell.wording import arms_of
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, Dialog, ElidingLabel, Icon, Label, Role, Rule, Shield
from dragons_client.theme.wording import set_tooltip
from shared.protocol.codes import Control
from shared.protocol.messages import GameState, Lobby, SeatInfo

_ROW_HEIGHT = 38
_ROWS_SHOWN = 5


def awaited(lobby: Lobby) -> list[SeatInfo]:
    people = [seat for seat in lobby.seats if seat.controller in (Control.FILE, Control.PLAYER)]
    return [seat for seat in people if not (seat.ready or seat.out or lobby.outcome)]


def _awaits_others(lobby: Lobby) -> bool:
    own = None if lobby.your_seat is None else lobby.seats[lobby.your_seat]
    return any(seat is not own for seat in awaited(lobby))


class PostPanel(Dialog):
    export_wanted = Signal()
    import_wanted = Signal()
    run_wanted = Signal()

    def __init__(self, owner: QWidget, lobby: Lobby) -> None:
        super().__init__(owner, "", name="post_panel", width=820)
        self._rows: dict[int, tuple[ElidingLabel, Label]] = {}
        self._next = Label("", Role.NOTE, wrap=True, centred=True)
        self._next.setObjectName("post_next")
        self.body.addWidget(self._next)
        self.body.addWidget(self._roll(lobby))
        self.body.addWidget(Rule())
        tip = self.tr("Write one file for each player. Send each only their own")
        self._export = Button(self.tr("Export turn files…"), name="export_turns", icon="letter")
        set_tooltip(self._export, tip)
        self._export.clicked.connect(self.export_wanted)
        self._import = Button(self.tr("Import orders…"), name="import_orders", icon="scroll")
        set_tooltip(self._import, self.tr("You can also drop orders files on this window"))
        self._import.clicked.connect(self.import_wanted)
        self._run = Button(self.tr("Run the turn now"), name="run_turn", icon="next")
        set_tooltip(self._run, self.tr("Stop waiting. Those who are awaited keep their standing orders"))
        self._run.clicked.connect(self.run_wanted)
        row = QHBoxLayout()
        for button in (self._export, self._import, self._run):
            button.setMinimumHeight(44)
            row.addWidget(button, 1)
        self.body.addLayout(row)
        notes = QWidget()
        self._notes = QVBoxLayout(notes)
        self._notes.setContentsMargins(0, 0, 4, 0)
        self._notes.addStretch()
        self._note_area = scrolling(notes)
        self._note_area.setAccessibleName(self.tr("What became of each file"))
        self._note_area.setFixedHeight(150)
        self._note_area.hide()
        self.body.addWidget(self._note_area)
        self.add_button(self.tr("Close"), name="close_post", primary=True)

    def show_lobby(self, lobby: Lobby, exported: bool) -> None:
        over = lobby.state is GameState.OVER
        title = self.tr("Play by file: the end") if over else self.tr("Play by file: turn {n}")
        self.set_title(title.format(n=lobby.turn))
        waiting = awaited(lobby)
        for number, (name, status) in self._rows.items():
            seat = lobby.seats[number]
            name.setText(seat.name)
            status.setText(self._status(seat, number == lobby.your_seat, over))
            status.set_colour(palette.GOLD_LIGHT if seat in waiting else palette.GOOD if seat.ready else None)
        self._next.setText(self._next_step(lobby, exported))
        self._import.setEnabled(not over)
        self._run.setEnabled(lobby.state is GameState.RUNNING and _awaits_others(lobby))

    def note(self, subject: str, text: str, *, good: bool) -> None:
        """The newest is on top."""
        line = QWidget()
        words = QVBoxLayout()
        words.setSpacing(0)
        said = Label(text, Role.STRONG if good else Role.WARNING, size=fonts.LABEL, wrap=True)
        said.setObjectName("post_note")
        words.addWidget(said)
        words.addWidget(ElidingLabel(subject, Role.DIM, size=fonts.SMALL))
        row = QHBoxLayout(line)
        row.setContentsMargins(4, 0, 0, 0)
        row.addWidget(Icon("tick", 20, tint=palette.GOOD) if good else Icon("warn", 20))
        row.addLayout(words, 1)
        self._notes.insertWidget(0, line)
        self._note_area.show()

    def _roll(self, lobby: Lobby) -> QWidget:
        roll = QWidget()
        grid = QGridLayout(roll)
        grid.setContentsMargins(90, 0, 60, 0)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(0)
        people = [(number, seat) for number, seat in enumerate(lobby.seats) if seat.name]
        for place, (number, seat) in enumerate(people):
            name, status = self._rows[number] = ElidingLabel("", Role.SUBHEADING), Label("", Role.NOTE)
            status.setObjectName(f"post_status_{number}")
            for column, part in enumerate((Shield(arms_of(seat)), name, status)):
                grid.addWidget(part, place, column)
                grid.setColumnStretch(column, min(column, 1))
            grid.setRowMinimumHeight(place, _ROW_HEIGHT)
        area = scrolling(roll)
        area.setAccessibleName(self.tr("Players"))
        area.setFixedHeight(min(len(people), _ROWS_SHOWN) * _ROW_HEIGHT + 6)
        return area

    def _status(self, seat: SeatInfo, mine: bool, over: bool) -> str:
        if seat.out:
            return self.tr("out of the game")
        if over:
            return ""
        if seat.controller == Control.FILE:
            return self.tr("orders are in") if seat.ready else self.tr("orders awaited")
        if seat.ready:
            return self.tr("ready")
        return self.tr("you have not pressed Ready") if mine else self.tr("online, not ready")

    def _next_step(self, lobby: Lobby, exported: bool) -> str:
        if lobby.state is GameState.OVER:
            return self.tr("Export the last turn files, which show everyone how the game ended.")
        if lobby.state is GameState.PAUSED:
            return self.tr("The game is paused. Orders are taken, but the turn runs only once it is resumed.")
        if awaited(lobby) and not _awaits_others(lobby):
            return self.tr("All orders are in. The turn runs when you press Ready.")
        if not any(seat.controller == Control.FILE for seat in awaited(lobby)):
            return self.tr("All orders are in. The turn runs when everyone else is ready.")
        if exported:
            return self.tr("Import the orders as they come back, or drop them on this window.")
        return self.tr("Export this turn's files, and send each player their own.")
