"""The note that says why a game stands still. It lies by the log, so that it hides nothing of the table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.shell.frame.presence import absentees
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Icon, Parchment, Role
from dragons_client.theme.wording import set_tooltip
from shared.protocol.codes import Pause
from shared.protocol.messages import GameState, Lobby


class PauseNote(Parchment):
    resume_wanted = Signal()

    def __init__(self, *, live: bool) -> None:
        super().__init__()
        self.setObjectName("pause_banner")
        self._live = live
        self._why = ElidingLabel("", Role.STRONG, colour=palette.INK)
        self._until = ElidingLabel("", Role.DIM, colour=palette.INK_DIM, size=fonts.SMALL)
        self._resume = Button(self.tr("Resume"), name="resume", icon="play", primary=live)
        set_tooltip(self._resume, self.tr("Let the game go on (F7)"))
        self._resume.clicked.connect(self.resume_wanted)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self._why)
        words.addWidget(self._until)
        row = QHBoxLayout()
        row.addWidget(Icon("pause", 24, tint=palette.BANNER))
        row.addLayout(words, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(*((12, 8, 12, 10) if live else (8, 1, 4, 1)))
        column.addLayout(row)
        # A live game's column is too narrow for the words and the button side by side.
        (column if live else row).addWidget(self._resume)
        self.hide()

    def show_lobby(self, lobby: Lobby) -> None:
        hosting = lobby.your_seat == lobby.host
        reasons: dict[str | None, str] = {
            Pause.HOST: self.tr("Paused by the host"),
            Pause.DROPPED: self.tr("Paused: half the players have dropped"),
            Pause.SAVED: self.tr("Paused where it was saved"),
            Pause.UNATTENDED: self.tr("Paused: no player is here"),
            Pause.ERROR: self.tr("Paused by an error on the server"),
            Pause.DISK: self.tr("Paused: the server's disk is full or read-only"),
        }
        self._why.setText(reasons.get(lobby.pause, self.tr("Paused")))
        self._until.setText(self._outlook(lobby, hosting))
        self.setAccessibleName(self._why.text())
        self._resume.setVisible(hosting and lobby.pause != Pause.DISK)
        self.setVisible(lobby.state is GameState.PAUSED)

    def _outlook(self, lobby: Lobby, hosting: bool) -> str:
        if lobby.pause == Pause.DISK:
            return self.tr("It goes on by itself once that is mended.")
        away = ", ".join(absentees(lobby))
        if away and lobby.pause != Pause.HOST:
            return self.tr("Not here: {names}").format(names=away)
        if hosting and self._live:
            return self.tr("Nothing moves until you resume it.")
        if hosting:
            return self.tr("You can go on planning meanwhile.")
        return self.tr("It goes on when {host} resumes it.").format(host=lobby.seats[lobby.host].name)
