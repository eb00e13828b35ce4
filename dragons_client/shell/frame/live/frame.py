"""Gives a live game's table the window's whole height, beside one column with all the rest."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.interface import SIDE_WIDTH, LiveTable
from dragons_client.shell.chat.panel import ChatPanel
from dragons_client.shell.frame.frame import GAP, Frame
from dragons_client.shell.frame.live.count_in import CountIn
from dragons_client.shell.frame.live.game_clock import GameClock
from dragons_client.shell.frame.log import LINE_HEIGHT
from dragons_client.theme.widgets import Dialog, Panel

_BUTTON_SIDE = 38
_CHAT_HEIGHT = 270
_MIDDLE = 60


class LiveFrame(Frame):
    table: LiveTable

    def __init__(self, table: LiveTable, chat: ChatPanel) -> None:
        super().__init__(table, chat, _BUTTON_SIDE)
        self.clock = GameClock()
        self._log_panel = Panel(ornate=True)
        self._lay_out()
        self.count_in = CountIn(self)
        self._is_brief_talk = False
        table.talk_wanted.connect(self._talk)
        chat.spoke.connect(self._end_brief_talk)
        self._chat_button.clicked.connect(self._stay_in_talk)
        self.pause.resume_wanted.connect(table.setFocus)
        self.banner.acted.connect(table.setFocus)
        self._log_panel.installEventFilter(self)

    def show_hosting(self, hosting: bool) -> None:
        super().show_hosting(hosting)
        alone = sum(bool(seat.name) for seat in self.chat.panel.lobby.seats) == 1
        controls = self.tr("The host's controls: pause (F7) and seats")
        self._host.set_label(self.tr("Pause or resume (F7)") if alone else controls)

    def when(self, turn: int) -> str:
        return self.clock.reading

    def ask_to_leave(self) -> None:
        dialog = Dialog(self, self.tr("Leave the game?"), self._on_leaving(), name="leave_dialog")
        dialog.add_button(self.tr("Leave"), self.leave_wanted.emit, name="leave_game")
        dialog.add_button(self.tr("Play on"), name="play_on", primary=True)
        dialog.open()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._place_overlays()
        return False

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.setSpacing(4)
        for button in (self._menu, self._host, self._players, self._history, self._chat_button):
            # A click on one must not take the keys from the table.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            top.addWidget(button)
        top.addWidget(self.shields, 1)
        top.addWidget(self.clock)
        inside = QVBoxLayout(self._log_panel)
        inside.setContentsMargins(10, 12, 12, 12)
        inside.addWidget(self._log_view)
        self._log_view.setMinimumHeight(3 * LINE_HEIGHT)
        panel = self.table.panel()
        side = QVBoxLayout()
        side.setSpacing(6)
        side.addLayout(top)
        for part, share in ((panel, 0), (self.pause, 0), (self._log_panel, 1)):
            part.setFixedWidth(SIDE_WIDTH)
            side.addWidget(part, share)
        row = QHBoxLayout(self)
        row.setContentsMargins(GAP, GAP, GAP, GAP)
        row.setSpacing(GAP)
        row.addWidget(self.table, 1)
        row.addLayout(side)

    def _place_overlays(self) -> None:
        super()._place_overlays()
        table, chat = self.table.geometry(), self._log_panel.geometry()
        chat.setTop(min(chat.top(), chat.bottom() - _CHAT_HEIGHT))
        self.chat.setGeometry(chat)
        # Below the middle, where a player looks to get ready.
        self.count_in.move(table.center().x() - self.count_in.width() // 2, table.center().y() + _MIDDLE)

    def _on_leaving(self) -> str:
        return self.tr(
            "Your seat is kept, and you can come back from the list of games. "
            "The game goes on while another player is here, and otherwise waits for you."
        )

    def _talk(self) -> None:
        """For one line, after which the keys are the table's again."""
        was_closed = self.chat.isHidden()
        if was_closed:
            self._chat_button.click()
        self._is_brief_talk = was_closed
        self.chat.panel.field.setFocus()

    def _stay_in_talk(self) -> None:
        self._is_brief_talk = False

    def _end_brief_talk(self) -> None:
        if self._is_brief_talk and not self.chat.isHidden():
            self._chat_button.click()
