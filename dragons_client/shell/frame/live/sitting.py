"""A place at a live game: carries states to the table, and commands to the server."""

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from dragons_client.games.interface import LiveTable, LogLine, Span, Tone
from dragons_client.net.commands import Commands
from dragons_client.net.link import Ask
from dragons_client.shell.afterwards.calendar import Calendar, LiveCalendar
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.chat.panel import ChatPanel
from dragons_client.shell.frame.live.frame import LiveFrame
from dragons_client.shell.frame.sitting import Sitting
from dragons_client.shell.refusals import refusal_text
from dragons_client.shell.wording import sides_of
from dragons_client.theme.widgets import Dialog
from shared.games.registry import DECLARATIONS
from shared.protocol.codes import Control, Happening, Pause
from shared.protocol.messages import Announcement, GameState, Handback, LiveState, Lobby, Message
from shared.protocol.requests import Join, PauseGame, ResumeGame

_GLANCE_MS = 200


class LiveSitting(Sitting):
    frame: LiveFrame

    def __init__(self, table: LiveTable, lobby: Lobby, conversation: Conversation, ask: Ask) -> None:
        super().__init__(LiveFrame(table, ChatPanel(conversation, lobby, ask)), lobby, conversation, ask)
        self.running: bool | None = None
        """Whether commands are taken. None before the first state."""
        self._table = table
        self._tick_seconds = 0.0
        self._awaits_go = True
        self._paused_to_read = False
        self._commands = Commands(lobby.game_id, ask, refusal_text)
        self._commands.cut_off(self._offline)
        table.commanded.connect(self._commands.send)
        table.steered.connect(self._steer)
        table.join_wanted.connect(lambda: self._send(Join(game_id=lobby.game_id)))
        table.leave_wanted.connect(self._leave)
        self._glance = QTimer(self, interval=_GLANCE_MS)
        self._glance.timeout.connect(self._wait_for_reader)
        self._show_lobby(lobby)

    def hear(self, news: Message) -> None:
        with self.frame.sparing_chat():
            if isinstance(news, LiveState):
                self._show_state(news)
            elif isinstance(news, Handback):
                told = self.tr("A caretaker played for you while you were away. The seat is yours again.")
                self.frame.log.add([LogLine("bot", self.frame.clock.reading, (Span(told, Tone.GOOD),))])
            elif not self._is_own_pause(news):
                super().hear(news)

    def interrupt(self) -> None:
        """Commands are not kept for the reconnection: by then the board is another."""
        super().interrupt()
        self._show_running()
        self._commands.cut_off(self._offline)

    def end(self) -> None:
        self._glance.stop()
        self._commands.forget()
        super().end()

    @property
    def _offline(self) -> str:
        return self.tr("The connection is lost.")

    def _steer(self, controls: object) -> None:
        if self.running:
            self._commands.send_quietly(controls)

    def _is_own_pause(self, news: Message) -> bool:
        """Which is no news to someone who plays alone."""
        if not (isinstance(news, Announcement) and news.name and self._is_alone):
            return False
        return news.code in (Happening.PAUSED, Happening.RESUMED)

    def _calendar(self) -> Calendar:
        return LiveCalendar(self._lobby.turn, self.turn, self._tick_seconds)

    def _show_lobby(self, lobby: Lobby) -> None:
        super()._show_lobby(lobby)
        self._table.show_room(lobby.your_seat is None and _has_room(lobby))
        if lobby.state is not GameState.RUNNING:
            # Only a state can say that the count-in after a pause is over.
            self._awaits_go = True
        if self._paused_to_read and lobby.pause == Pause.HOST:
            self.frame.pause.hide()
        self._show_running()
        if self._is_alone and self._is_playing:
            self._glance.start()
        else:
            self._glance.stop()

    def _show_state(self, state: LiveState) -> None:
        if state.log:
            # After a reconnection the log lacks only what happened meanwhile.
            state = replace(state, log=tuple(past for past in state.log if past.turn > self.turn))
        self._table.show_state(state)
        self.turn, self._tick_seconds = state.turn, state.tick_seconds
        self._company.turn = state.turn
        goes_on = self._lobby.state is GameState.RUNNING
        self._awaits_go = state.starts_in > 0 or not goes_on
        self.frame.clock.show_tick(state.turn, state.tick_seconds)
        self.frame.count_in.show_seconds(state.starts_in if goes_on else 0)
        self._caught_up()
        self._show_running()
        self._commands.state_shown()

    def _show_running(self) -> None:
        if self._interrupted or self._lobby.state is not GameState.RUNNING:
            self.frame.count_in.show_seconds(0)
        running = not (self._interrupted or self._awaits_go)
        if self.turn and running != self.running:
            self.running = running
            self.frame.clock.show_running(running)
            self._table.show_running(running)

    def _wait_for_reader(self) -> None:
        """Someone who plays only bots may open a menu or read the rules, and lose nothing by it."""
        if self._interrupted or not self.turn:
            return
        dialogs = [each for each in self.frame.window().findChildren(Dialog) if each.isVisible()]
        # The host's controls have a pause of their own.
        asking = any(dialog.objectName() != "host_dialog" for dialog in dialogs)
        reading = asking or self._table.is_covered() or self.frame.journal.isVisible()
        if reading and not self._paused_to_read and self._lobby.state is GameState.RUNNING:
            self._paused_to_read = True
            self._send(PauseGame(game_id=self._lobby.game_id))
        elif not reading and self._paused_to_read:
            self._paused_to_read = False
            self._ask(ResumeGame(game_id=self._lobby.game_id), lambda _: None)

    def _leave(self) -> None:
        if self._is_playing:
            self.frame.ask_to_leave()
        else:
            self.frame.leave_wanted.emit()


def _has_room(lobby: Lobby) -> bool:
    """For a latecomer, in a game of fixed sides."""
    if not (sides_of(lobby) and lobby.options["allow_takeover"] and lobby.state is GameState.RUNNING):
        return False
    return sum(seat.controller != Control.BOT for seat in lobby.seats) < DECLARATIONS[lobby.game].most_seats
