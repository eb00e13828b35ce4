"""A seat or a spectator at a begun game of either kind: carries the server's news to the frame."""

from PySide6.QtCore import QObject

from dragons_client.games.interface import LogLine, Seat, Span, Tone
from dragons_client.net.link import Answer, Ask
from dragons_client.shell.afterwards.calendar import Calendar
from dragons_client.shell.afterwards.page import Afterwards
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.frame.company import Company
from dragons_client.shell.frame.frame import Frame
from dragons_client.shell.hot_seat.order import at_screen_of, at_this_screen
from dragons_client.shell.refusals import refusal_text, reworded
from dragons_client.shell.wording import arms_of, seat_name, sides_of
from shared.protocol.codes import Happening, Pause
from shared.protocol.messages import Announcement, Error, Lobby, Message, Notice
from shared.protocol.requests import Request, Start, TakeOver


class Sitting(QObject):
    """Each kind of sitting adds its clock, and the way of the player's orders to the server."""

    def __init__(self, frame: Frame, lobby: Lobby, conversation: Conversation, ask: Ask) -> None:
        super().__init__(frame)
        self.frame = frame
        self.seat = lobby.your_seat
        self.turn = 0
        """The turn or tick on show."""
        self._lobby, self._ask = lobby, ask
        self._seats_shown: tuple[list[Seat], bool] | None = None
        self._afterwards: Afterwards | None = None
        self._warning: tuple[int, str, str] | None = None
        self._interrupted = self._outcome_shown = self._ended = False
        self._company = Company(frame, lobby, conversation, self._send)
        frame.table.charts_wanted.connect(lambda: self._look_back().open_charts())
        frame.table.replay_wanted.connect(lambda: self._look_back().open_replay())
        frame.table.take_over_wanted.connect(self._take_over)
        frame.banner.acted.connect(self._retry_if_paused)

    @property
    def has_unsent_edits(self) -> bool:
        return False

    @property
    def warning(self) -> tuple[int, str, str] | None:
        """The one on show, unless the server would repeat it, for ``warn_again``."""
        return None if self.frame.banner.isHidden() else self._warning

    def warn_again(self, turn: int, headline: str, detail: str) -> None:
        self._warn(turn, headline, detail)

    def hear(self, news: Message) -> None:
        """Raises ``msgspec.DecodeError`` for a view that the table cannot read."""
        if isinstance(news, Lobby):
            self._show_lobby(news)
        elif isinstance(news, Announcement) and (loss := self._loss(news)):
            self._warn(self.turn, self.tr("The saved game was damaged."), loss)
        elif isinstance(news, Announcement):
            self._company.announce(news)
        elif isinstance(news, Notice):
            cause = reworded(news.message)
            self._warn(self.turn, self.tr("The game is paused."), cause, self.tr("Try again"))

    def save(self) -> None:
        """Sends now whatever is being held back."""

    def interrupt(self) -> None:
        """The connection is lost."""
        self._interrupted = True
        self.frame.chat.panel.interrupt()

    def end(self) -> None:
        self._ended = True
        if self._afterwards is not None:
            self._afterwards.archive.stop()
        self.frame.hide()
        self.frame.deleteLater()

    @property
    def _is_playing(self) -> bool:
        return self._lobby.outcome is None and self.seat is not None and not self._lobby.seats[self.seat].out

    @property
    def _is_alone(self) -> bool:
        """Whether every seat that is not played at this screen is a bot's."""
        here = at_this_screen(self._lobby)
        return bool(here) and not any(seat.name for n, seat in enumerate(self._lobby.seats) if n not in here)

    def _calendar(self) -> Calendar:
        raise NotImplementedError

    def _loss(self, news: Announcement) -> str | None:
        losses: dict[str, str] = {
            Happening.FELL_BACK: self.tr("It has gone back to the last point that could be read."),
            Happening.PLAN_LOST: self.tr("Please give your latest orders again."),
            Happening.MENDED: self.tr("It has been mended, and your orders stand."),
        }
        return losses.get(news.code)

    def _warn(self, turn: int, headline: str, detail: str, action: str = "") -> None:
        if not self._ended:
            self._warning = None if action else (turn, headline, detail)
            spans = (Span(headline, Tone.WARNING), Span(f" {detail}"))
            self.frame.log.add([LogLine("warn", self.frame.when(turn), spans)])
            self.frame.warn(headline, detail, action)

    def _show_lobby(self, lobby: Lobby) -> None:
        if self._lobby.pause in (Pause.ERROR, Pause.DISK) and lobby.pause not in (Pause.ERROR, Pause.DISK):
            self.frame.banner.hide()
        self._lobby = lobby
        sides = sides_of(lobby)
        seats = [
            Seat(
                seat_name(seat, sides),
                arms_of(seat),
                seat.controller,
                seat.out,
                len(at_screen_of(lobby, n)) > 1,
                seat.bot,
            )
            for n, seat in enumerate(lobby.seats)
        ]
        if self._seats_shown != (seats, lobby.may_take_over):
            self._seats_shown = (seats, lobby.may_take_over)
            self.frame.table.show_seats(seats, lobby.may_take_over)
        self._company.show_lobby(lobby)
        if self._interrupted:
            self._company.catch_up()

    def _caught_up(self) -> None:
        """The table has been shown how the game stands."""
        self._interrupted = False
        if self._afterwards is not None:
            self._afterwards.archive.ask_again()
        if self._lobby.outcome is not None and not self._outcome_shown:
            self._outcome_shown = True
            self.frame.journal.dismiss()
            self.frame.table.show_outcome(self._lobby.outcome)

    def _look_back(self) -> Afterwards:
        if self._afterwards is None:
            assert self._seats_shown is not None
            seats, _ = self._seats_shown
            frame = self.frame
            self._afterwards = Afterwards(frame, frame.table, self._lobby, self._calendar(), seats, self._ask)
        return self._afterwards

    def _take_over(self, seat: int) -> None:
        self._send(TakeOver(game_id=self._lobby.game_id, seat=seat))

    def _retry_if_paused(self) -> None:
        if self._lobby.pause == Pause.ERROR:
            self._send(Start(game_id=self._lobby.game_id))

    def _send(self, request: Request) -> None:
        self._ask(request, self._warn_if_refused)

    def _warn_if_refused(self, answer: Answer) -> None:
        if isinstance(answer, Error):
            self._warn(self.turn, self.tr("That did not work."), refusal_text(answer))
