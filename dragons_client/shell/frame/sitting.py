"""A seat or a spectator at a begun game: carries the server's news to the frame, and plans to the server."""

import msgspec
from PySide6.QtCore import QCoreApplication, QObject

from dragons_client.games.interface import GameTable, LogLine, Seat, Span, Tone
from dragons_client.net.link import Answer, Ask
from dragons_client.net.transport import Clock
from dragons_client.net.uploads import Uploader
from dragons_client.shell.afterwards.page import Afterwards
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.chat.panel import ChatPanel
from dragons_client.shell.frame.company import Company
from dragons_client.shell.frame.frame import Frame
from dragons_client.shell.frame.handback import hand_back
from dragons_client.shell.refusals import refusal_text
from dragons_client.shell.wording import arms_of, seat_name, sentence
from shared.games.declaration import Dropped
from shared.protocol.limits import LOG_TURNS
from shared.protocol.messages import (
    Announcement,
    Error,
    GameState,
    Handback,
    LastCall,
    Lobby,
    Message,
    Notice,
    Pause,
    TurnView,
)
from shared.protocol.requests import Request, ResumeGame, Start, TakeOver


class Sitting(QObject):
    def __init__(
        self, table: GameTable, lobby: Lobby, conversation: Conversation, ask: Ask, clock: Clock
    ) -> None:
        self.frame = Frame(table, ChatPanel(conversation, lobby, ask), clock)
        super().__init__(self.frame)
        self.seat = lobby.your_seat
        self.turn = 0
        """The turn on show."""
        self._table, self._lobby, self._ask, self._clock = table, lobby, ask, clock
        self._uploader: Uploader | None = None
        self._seats_shown: tuple[list[Seat], bool] | None = None
        self._afterwards: Afterwards | None = None
        self._interrupted = False
        self._outcome_shown = False
        self._told: dict[int, list[LogLine]] = {}
        self._company = Company(self.frame, lobby, conversation, self._send)
        self.frame.ready.setVisible(self.seat is not None)
        table.plan_edited.connect(self._edit)
        table.charts_wanted.connect(lambda: self._look_back().open_charts())
        table.replay_wanted.connect(lambda: self._look_back().open_replay())
        table.take_over_wanted.connect(self._take_over)
        self.frame.ready_wanted.connect(self._set_ready)
        self.frame.banner.acted.connect(self._retry_if_paused)
        self._show_lobby(lobby)

    @property
    def has_unsent_edits(self) -> bool:
        return self._uploader is not None and self._uploader.unconfirmed is not None

    @property
    def is_planning(self) -> bool:
        return self._is_playing and not self.frame.ready.isChecked()

    def hear(self, news: Message) -> None:
        """Raises ``msgspec.DecodeError`` for a view that the table cannot read."""
        if isinstance(news, Lobby):
            self._show_lobby(news)
        elif isinstance(news, TurnView):
            with self.frame.sparing_chat():
                self._show_turn(news)
        elif isinstance(news, LastCall) and self._uploader and news.turn == self.turn and self._is_playing:
            self._table.commit()
            self.frame.begin_freeze()
            self._uploader.send_final()
        elif isinstance(news, Announcement):
            self._company.announce(news)
        elif isinstance(news, Handback):
            hand_back(self.frame, news, self._told)
        elif isinstance(news, Notice):
            self._warn(self.turn, self.tr("The game is paused."), news.message, self.tr("Try again"))

    def save(self) -> None:
        """Sends every edit now."""
        if self._uploader is not None:
            self._table.commit()
            self._uploader.flush()

    def interrupt(self) -> None:
        """Edits are kept for the reconnection."""
        self._interrupted = True
        self.frame.chat.panel.interrupt()
        if self._uploader is not None:
            self._table.commit()
            self._uploader.hold()
        self.frame.freeze.end()

    def end(self) -> None:
        if self._uploader is not None:
            self._uploader.hold()
        self._uploader = None
        if self._afterwards is not None:
            self._afterwards.archive.stop()
        self.frame.hide()
        self.frame.deleteLater()

    def dropped(self, turn: int, order: Dropped) -> None:
        named = self.tr("An order for {subject} was dropped.").format(subject=order.subject)
        reason = sentence(QCoreApplication.translate("Orders", order.reason))
        self._warn(turn, named if order.subject else self.tr("An order was dropped."), reason)

    def too_late(self, turn: int) -> None:
        detail = self.tr("Its turn had ended, so it was not carried out. Give the order again.")
        self._warn(turn, self.tr("Your last change came too late."), detail)

    def refused(self, turn: int, error: Error) -> None:
        self._warn(turn, self.tr("Your orders were not saved."), refusal_text(error))
        self._show_ready()

    def _warn(self, turn: int, headline: str, detail: str, action: str = "") -> None:
        if self._uploader is not None:
            spans = (Span(headline, Tone.WARNING), Span(f" {detail}"))
            self.frame.log.add([LogLine("warn", self._table.turn_label(turn), spans)])
            self.frame.warn(headline, detail, action)

    def _show_lobby(self, lobby: Lobby) -> None:
        if self._lobby.pause == Pause.ERROR and lobby.pause != Pause.ERROR:
            self.frame.banner.hide()
        self._lobby = lobby
        seats = [Seat(seat_name(seat), arms_of(seat), seat.controller, seat.out) for seat in lobby.seats]
        if self._seats_shown != (seats, lobby.may_take_over):
            self._seats_shown = (seats, lobby.may_take_over)
            self._table.show_seats(seats, lobby.may_take_over)
        self._company.show_lobby(lobby)
        self._show_time(lobby.seconds_left)
        reopened = lobby.turn == self.turn and (lobby.pause is not None or bool(lobby.seconds_left))
        if reopened and self._uploader is not None:
            self._uploader.final = False
            self.frame.freeze.end()

    def _show_turn(self, view: TurnView) -> None:
        before, same_turn, kept = self._uploader, view.turn == self.turn, None
        if before is not None and (self._interrupted or same_turn):
            before.hold()
            kept = before.unconfirmed
        unseen = [entry for entry in view.log if entry.turn > self.turn]
        plan = msgspec.Raw(kept) if kept and same_turn else view.plan
        self._uploader = Uploader(view, self._ask, self._clock, self)
        self.frame.freeze.end()
        try:
            self._present(msgspec.structs.replace(view, log=unseen, plan=plan))
        except msgspec.DecodeError:
            self._uploader = before
            raise
        self.turn = view.turn
        self.frame.report.begin_turn(view.turn)
        self.frame.journal.begin_turn(view.turn)
        if self._afterwards is not None:
            self._afterwards.archive.ask_again()
        if kept and same_turn:
            self._uploader.edit(plan)
        elif kept and before is not None:
            detail = self.tr("Its turn ended while the connection was lost. Check your orders.")
            self._warn(before.turn, self.tr("Your last change may not have arrived."), detail)
        elif before is not None and not self._interrupted:
            before.end()
        if before is not None and same_turn and before.ready_unconfirmed:
            self._uploader.set_ready(before.ready)
        self._interrupted = False
        self._show_time(view.seconds_left)
        self._show_ready()
        if self._lobby.outcome is not None and not self._outcome_shown:
            self._outcome_shown = True
            self.frame.journal.dismiss()
            self._table.show_outcome(self._lobby.outcome)

    def _present(self, view: TurnView) -> None:
        """Keeps each turn's lines, for the summary after a caretaker."""
        batches: list[list[LogLine]] = []
        listening = self._table.logged.connect(lambda lines: batches.append(lines))
        try:
            self._table.show_turn(view)
        finally:
            QObject.disconnect(listening)
        recent = {turn: lines for turn, lines in self._told.items() if turn > view.turn - LOG_TURNS}
        self._told = recent | {told.turn: lines for told, lines in zip(view.log, batches, strict=False)}

    def _look_back(self) -> Afterwards:
        if self._afterwards is None:
            lobby = self._lobby
            assert lobby.outcome is not None
            assert self._seats_shown is not None
            seats, _ = self._seats_shown
            self._afterwards = Afterwards(self.frame, self._table, lobby, lobby.outcome, seats, self._ask)
        return self._afterwards

    def _show_time(self, seconds_left: float | None) -> None:
        countdown, state = self.frame.countdown, self._lobby.state
        if state is GameState.OVER:
            countdown.rest("crown", self.tr("the end"), self.tr("The game is over."))
        elif state is GameState.PAUSED:
            countdown.rest("pause", self.tr("paused"), self.tr("The game is paused."))
        elif seconds_left is None:
            countdown.rest("hourglass", self.tr("untimed"), self.tr("The turn ends when everyone is ready."))
        else:
            countdown.run(seconds_left, int(self._lobby.options.get("turn_seconds", 0)))

    @property
    def _is_playing(self) -> bool:
        return self._lobby.outcome is None and self.seat is not None and not self._lobby.seats[self.seat].out

    def _show_ready(self) -> None:
        self.frame.show_ready(self._uploader is not None and self._uploader.ready, possible=self._is_playing)

    def _edit(self, plan: object) -> None:
        if self._uploader is not None and self.seat is not None:
            self._uploader.edit(plan)

    def _set_ready(self, ready: bool) -> None:
        if self._uploader is not None:
            self._table.commit()
            self._uploader.set_ready(ready)
        alone = sum(bool(seat.name) for seat in self._lobby.seats) == 1
        if ready and alone and self._lobby.pause == Pause.SAVED:
            # There is nobody else to wait for.
            self._send(ResumeGame(game_id=self._lobby.game_id))
        self._show_ready()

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
