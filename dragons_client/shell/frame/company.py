"""The other people at a begun game: their talk, what is announced of them, and the host's powers over it."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QObject

from dragons_client.games.interface import LogLine
from dragons_client.shell.announcements import announced
from dragons_client.shell.chat.conversation import Conversation, spoken
from dragons_client.shell.frame.frame import Frame
from dragons_client.shell.frame.host_controls import HostControls, pause_or_resume
from shared.protocol.codes import Happening
from shared.protocol.messages import Announcement, ChatLine, GameState, Lobby
from shared.protocol.requests import Request


class Company(QObject):
    def __init__(
        self, frame: Frame, lobby: Lobby, conversation: Conversation, send: Callable[[Request], object]
    ) -> None:
        super().__init__(frame)
        self._frame, self._lobby, self._send = frame, lobby, send
        self.turn = lobby.turn
        """On the count that dates chat lines, which in a live game is ticks."""
        self._player = conversation.player
        self._controls: HostControls | None = None
        self._gone: dict[int, Announcement] = {}
        """By seat, the goings that the log has told of, with no return since."""
        conversation.heard.connect(self._hear_line)
        frame.pause.resume_wanted.connect(self._pause_or_resume)
        frame.pause_wanted.connect(self._pause_or_resume)
        frame.host_controls_wanted.connect(self._open_controls)

    def show_lobby(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._frame.shields.show_lobby(lobby)
        self._frame.pause.show_lobby(lobby)
        self._frame.chat.panel.show_lobby(lobby)
        self._frame.show_hosting(self._hosting)
        if self._controls is not None and self._hosting:
            self._controls.show_lobby(lobby)
        elif self._controls is not None:
            self._controls.finish()

    def announce(self, news: Announcement) -> None:
        self._frame.log.add([announced(news, self._lobby, self._frame.when(self._lobby.turn))])
        if news.seat is not None and news.code in (Happening.DROPPED, Happening.LEFT):
            self._gone[news.seat] = news
        elif news.seat is not None and news.code == Happening.RETURNED:
            self._gone.pop(news.seat, None)

    def catch_up(self) -> None:
        """Tells of those who came back while this window was cut off."""
        for number, seat in enumerate(self._lobby.seats):
            if (going := self._gone.get(number)) and seat.connected and seat.name == going.name:
                self.announce(replace(going, code=Happening.RETURNED))

    @property
    def _hosting(self) -> bool:
        return self._lobby.your_seat == self._lobby.host and self._lobby.state is not GameState.OVER

    def _hear_line(self, line: ChatLine) -> None:
        # A joiner is given old talk too, which must not bury the news in the log.
        if line.turn < max(1, self.turn - 1):
            return
        spans = spoken(line, self._lobby, self._player)
        self._frame.log.add([LogLine("chat", self._frame.when(line.turn), spans)])
        if line.name != self._player:
            self._frame.chat.count_line()

    def _pause_or_resume(self) -> None:
        if self._hosting:
            self._send(pause_or_resume(self._lobby))

    def _open_controls(self) -> None:
        lobby = self._lobby
        if "turn_seconds" not in lobby.options and sum(bool(seat.name) for seat in lobby.seats) == 1:
            # Pause is all that the card would offer, and the bots would play on behind it.
            self._pause_or_resume()
            return
        self._controls = HostControls(self._frame, self._lobby)
        self._controls.wanted.connect(self._send)
        self._controls.closed.connect(self._forget_controls)
        self._controls.open()

    def _forget_controls(self) -> None:
        self._controls = None
