"""What a host may do in a running game: pause it, change the countdown, and fill an absent player's seat."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.shell.frame.presence import absentees
from dragons_client.shell.widgets.fields import Dropdown, NumberField, name_field
from dragons_client.shell.wording import declared
from dragons_client.theme.widgets import Button, Dialog, Label, Role, Rule
from dragons_client.theme.wording import set_tooltip
from shared.games.options import TURN_OPTIONS, Number, option_named
from shared.protocol.codes import Control
from shared.protocol.messages import GameState, Lobby
from shared.protocol.requests import GiveSeat, PauseGame, Request, ResumeGame, SetOptions


def pause_or_resume(lobby: Lobby) -> Request:
    paused = lobby.state is GameState.PAUSED
    return ResumeGame(game_id=lobby.game_id) if paused else PauseGame(game_id=lobby.game_id)


class HostControls(Dialog):
    wanted = Signal(object)
    """A request for the server."""

    def __init__(self, owner: QWidget, lobby: Lobby) -> None:
        super().__init__(owner, "", name="host_dialog", width=600)
        self._lobby = lobby
        self.set_title(self.tr("The host's controls"))
        by_file = any(seat.controller == Control.FILE and not seat.out for seat in lobby.seats)
        if "turn_seconds" in lobby.options and not by_file:
            self._add_countdown(lobby)
            self.body.addWidget(Rule())
        self._add_replacement()
        self._pause = self.add_button(
            "", lambda: self.wanted.emit(pause_or_resume(self._lobby)), name="pause"
        )
        set_tooltip(self._pause, self.tr("Stop the game for everyone, or let it go on (F7)"))
        self.add_button(self.tr("Close"), name="close_host", primary=True)
        self.show_lobby(lobby)

    def show_lobby(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._pause.setText(self.tr("Resume") if lobby.state is GameState.PAUSED else self.tr("Pause"))
        absent = absentees(lobby)
        _offer(self._absent, absent)
        _offer(self._spectators, lobby.spectators)
        self._give.setEnabled(bool(absent and lobby.spectators))

    def _add_countdown(self, lobby: Lobby) -> None:
        option = option_named(TURN_OPTIONS, "turn_seconds")
        assert isinstance(option, Number)
        self._seconds = NumberField(option.low, option.high, declared(option.zero))
        self._seconds.show_value(int(lobby.options[option.key]))
        self._seconds.setFixedWidth(130)
        name_field(self._seconds, "countdown_seconds", declared(option.label), declared(option.help))
        change = Button(self.tr("Change"), name="change_countdown")
        set_tooltip(change, self.tr("Everyone is told of the new countdown"))
        change.clicked.connect(self._change_countdown)
        self._seconds.lineEdit().returnPressed.connect(change.click)
        row = QHBoxLayout()
        row.addWidget(Label(declared(option.label), Role.SUBHEADING), 1)
        row.addWidget(self._seconds)
        row.addWidget(change)
        self.body.addLayout(row)

    def _add_replacement(self) -> None:
        self._absent, self._spectators = Dropdown(), Dropdown()
        self._absent.setPlaceholderText(self.tr("Nobody is away"))
        self._spectators.setPlaceholderText(self.tr("Nobody is watching"))
        name_field(self._absent, "absent_seat", self.tr("The absent player whose seat is given"))
        name_field(self._spectators, "replacement", self.tr("The spectator who gets it"))
        self._give = Button(self.tr("Give"), name="give_seat")
        set_tooltip(self._give, self.tr("The absent player loses the seat for good"))
        self._give.clicked.connect(self._confirm_replacement)
        hint = self.tr("The newcomer presses Watch in the list of games first. Everyone is told.")
        row = QHBoxLayout()
        row.addWidget(self._absent, 1)
        row.addWidget(Label(self.tr("to"), Role.DIM))
        row.addWidget(self._spectators, 1)
        row.addWidget(self._give)
        self.body.addWidget(Label(self.tr("Give an absent player's seat away"), Role.SUBHEADING))
        self.body.addWidget(Label(hint, Role.DIM, wrap=True))
        self.body.addLayout(row)
        self.body.addSpacing(8)

    def _change_countdown(self) -> None:
        self._seconds.interpretText()
        self.wanted.emit(
            SetOptions(game_id=self._lobby.game_id, options={"turn_seconds": self._seconds.value()})
        )
        self.finish()

    def _confirm_replacement(self) -> None:
        absent, newcomer = self._absent.currentText(), self._spectators.currentText()
        seat = [each.name for each in self._lobby.seats].index(absent)

        def give() -> None:
            self.wanted.emit(GiveSeat(game_id=self._lobby.game_id, seat=seat, name=newcomer))
            self.finish()

        text = self.tr("{newcomer} will play on in the place of {absent}, who cannot take the seat back.")
        title, text = self.tr("Give the seat away?"), text.format(newcomer=newcomer, absent=absent)
        dialog = Dialog(self, title, text, name="give_seat_dialog")
        dialog.add_button(self.tr("Give it"), give, name="confirm_give_seat")
        dialog.add_button(self.tr("Cancel"), name="cancel_give_seat", primary=True)
        self.closed.connect(dialog.deleteLater)
        dialog.open()


def _offer(choice: Dropdown, names: list[str]) -> None:
    if names != [choice.itemText(index) for index in range(choice.count())]:
        chosen = choice.currentText()
        choice.clear()
        choice.addItems(names)
        choice.setCurrentIndex(names.index(chosen) if chosen in names else 0)
    choice.setEnabled(bool(names))
