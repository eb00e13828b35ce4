"""A place at a turn game: carries turns to the table, and plans to the server."""

import msgspec
from PySide6.QtCore import QCoreApplication, QObject

from dragons_client.games.interface import LogLine, TurnTable
from dragons_client.net.link import Ask
from dragons_client.net.transport import Clock
from dragons_client.net.uploads import Uploader, Uploads
from dragons_client.shell.afterwards.calendar import Calendar
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.chat.panel import ChatPanel
from dragons_client.shell.frame.sitting import Sitting
from dragons_client.shell.frame.turns.battle_wait import BattleWait
from dragons_client.shell.frame.turns.frame import TurnFrame
from dragons_client.shell.frame.turns.handback import hand_back
from dragons_client.shell.refusals import refusal_text
from dragons_client.shell.wording import sentence
from shared.games.rejections import Dropped
from shared.protocol.codes import Pause
from shared.protocol.limits import LOG_TURNS
from shared.protocol.messages import (
    Battle,
    Error,
    GameState,
    Handback,
    LastCall,
    Lobby,
    Message,
    Revealed,
    TurnView,
)
from shared.protocol.requests import ResumeGame


class TurnSitting(Sitting):
    frame: TurnFrame

    def __init__(
        self, table: TurnTable, lobby: Lobby, conversation: Conversation, ask: Ask, clock: Clock
    ) -> None:
        frame = TurnFrame(table, ChatPanel(conversation, lobby, ask), clock)
        super().__init__(frame, lobby, conversation, ask)
        self._table = table
        self._uploads = Uploads(ask, clock, self)
        self._battles = BattleWait(frame, lobby, ask, clock)
        self._told: dict[int, list[LogLine]] = {}
        frame.ready.setVisible(self.seat is not None)
        frame.ready_wanted.connect(self._set_ready)
        table.plan_edited.connect(self._edit)
        table.stepped.connect(self._hurry)
        table.leave_wanted.connect(frame.leave_wanted)
        self._show_lobby(lobby)

    @property
    def has_unsent_edits(self) -> bool:
        return self._uploader is not None and self._uploader.unconfirmed is not None

    @property
    def may_edit_plan(self) -> bool:
        return self._is_playing and self._battles.news is None

    @property
    def is_planning(self) -> bool:
        if self._battles.news:
            return self._battles.is_moving
        return self._is_playing and not self.frame.ready.isChecked()

    def hear(self, news: Message) -> None:
        if isinstance(news, TurnView):
            with self.frame.sparing_chat():
                self._show_turn(news)
        elif isinstance(news, Revealed) and news.turn == self.turn:
            self._table.show_revealed(news)
        elif isinstance(news, LastCall) and self._uploader and news.turn == self.turn and self._is_playing:
            self._table.commit()
            self.frame.begin_freeze()
            self._uploader.send_final()
        elif isinstance(news, Battle) and news.turn == self.turn:
            self._table.commit()
            self._battles.hear(news)
            self._show_time(news.seconds_left)
            self._show_ready()
        elif isinstance(news, Handback):
            hand_back(self.frame, news, self._told)
        else:
            super().hear(news)

    def save(self) -> None:
        if self._uploader is not None:
            self._table.commit()
            self._uploader.flush()

    def interrupt(self) -> None:
        """Edits are kept for the reconnection."""
        super().interrupt()
        if self._uploader is not None:
            self._table.commit()
        self._uploads.interrupt()
        if self._battles.news:
            self._table.show_battle_running(False)
        self.frame.freeze.end()

    def end(self) -> None:
        self._uploads.close()
        super().end()

    def give_up_edits(self) -> None:
        """The turn has ended without word of the last edits, and this sitting will not see the next."""
        (self.unsure if self._interrupted else self.too_late)(self.turn)

    def dropped(self, turn: int, order: Dropped) -> None:
        named = self.tr("An order for {subject} was dropped.").format(subject=order.subject)
        reason = sentence(QCoreApplication.translate("Orders", order.reason))
        self._warn(turn, named if order.subject else self.tr("An order was dropped."), reason)

    def too_late(self, turn: int) -> None:
        detail = self.tr("Its turn had ended, so it was not carried out. Give the order again.")
        self._warn(turn, self.tr("Your last change came too late."), detail)

    def refused(self, turn: int, error: Error) -> None:
        if not self._ended:
            self._warn(turn, self.tr("Your orders were not saved."), refusal_text(error))
            self._show_ready()

    def unsure(self, turn: int) -> None:
        detail = self.tr("Its turn ended while the connection was lost. Check your orders.")
        self._warn(turn, self.tr("Your last change may not have arrived."), detail)

    @property
    def _uploader(self) -> Uploader | None:
        return self._uploads.uploader

    def _show_lobby(self, lobby: Lobby) -> None:
        super()._show_lobby(lobby)
        self._company.turn = lobby.turn
        self._battles.follow(lobby)
        self._show_time(lobby.seconds_left)
        if self._uploads.follow(lobby):
            self.frame.freeze.end()

    def _show_turn(self, view: TurnView) -> None:
        self._battles.news = None
        unseen = [entry for entry in view.log if entry.turn > self.turn]
        with self._uploads.turning(view) as plan:
            self.frame.freeze.end()
            self._present(msgspec.structs.replace(view, log=unseen, plan=plan))
            self.turn = view.turn
            self.frame.report.begin_turn(view.turn)
            self.frame.journal.begin_turn(view.turn)
        self._show_time(view.seconds_left)
        self._show_ready()
        self._caught_up()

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

    def _calendar(self) -> Calendar:
        return Calendar(self._table.news_title)

    def _show_time(self, seconds_left: float | None) -> None:
        countdown, state = self.frame.countdown, self._lobby.state
        if state is GameState.OVER:
            countdown.rest("crown", self.tr("the end"), self.tr("The game is over."))
        elif state is GameState.PAUSED:
            countdown.rest("pause", self.tr("paused"), self.tr("The game is paused."))
        elif self._battles.news:
            self._battles.show_time()
        elif seconds_left is None:
            countdown.rest("hourglass", self.tr("untimed"), self.tr("The turn ends when everyone is ready."))
        else:
            countdown.run(seconds_left, int(self._lobby.options.get("turn_seconds", 0)))

    def _show_ready(self) -> None:
        if self._battles.news:
            self._battles.show_ready()
            return
        self.frame.show_ready(self._uploader is not None and self._uploader.ready, possible=self._is_playing)

    def _edit(self, plan: object) -> None:
        if self._uploader is not None and self.seat is not None:
            self._uploader.edit(plan)

    def _hurry(self) -> None:
        if self._uploader is not None:
            self._uploader.flush()

    def _set_ready(self, ready: bool) -> None:
        if self._battles.news:
            self._table.open_battle()
        elif self._uploader is not None:
            self._table.commit()
            self._uploader.set_ready(ready)
        if ready and self._is_alone and self._lobby.pause == Pause.SAVED:
            # There is nobody else to wait for.
            self._send(ResumeGame(game_id=self._lobby.game_id))
        self._show_ready()
