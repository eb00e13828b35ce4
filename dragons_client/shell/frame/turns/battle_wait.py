"""A turn that waits for battles by hand, as the frame shows it. It carries the player's moves."""

import math

import msgspec
from PySide6.QtCore import QObject

from dragons_client.games.game_time import clock_reading
from dragons_client.games.interface import LogLine, Span, Tone
from dragons_client.net.link import Answer, Ask
from dragons_client.net.transport import Clock
from dragons_client.shell.frame.turns.frame import TurnFrame
from dragons_client.shell.refusals import refusal_text
from dragons_client.theme.wording import set_tooltip
from shared.protocol.errors import Code
from shared.protocol.limits import CLOCKS_A_TURN
from shared.protocol.messages import Battle, Error, Lobby, OwnBattle
from shared.protocol.requests import Fight


class BattleWait(QObject):
    def __init__(self, frame: TurnFrame, lobby: Lobby, ask: Ask, clock: Clock) -> None:
        super().__init__(frame)
        self._frame, self._lobby, self._ask, self._clock = frame, lobby, ask, clock
        self.news: Battle | None = None
        """The latest, until the turn is resolved."""
        self._heard_at = self._ends_at = 0.0
        self._known_turn: int | None = None
        """Outlasts a reconnection, after which even a fighter may first hear only that the turn waits."""
        frame.table.battle_moved.connect(self._send)

    @property
    def own(self) -> OwnBattle | None:
        """The player's battle, until it is over."""
        own = self.news and self.news.own
        return own if own and own.mover is not None else None

    @property
    def is_moving(self) -> bool:
        return self.own is not None and self.own.mover == self._lobby.your_seat

    def hear(self, news: Battle) -> None:
        frame, first = self._frame, self.news is None
        self.news, self._heard_at = news, self._clock.now()
        self._ends_at = self._heard_at + news.seconds_left
        frame.freeze.end()
        if news.turn != self._known_turn and not news.own:
            self._tell_of_the_wait(news)
        self._known_turn = news.turn
        if self.own and (first or self.is_moving):
            frame.journal.dismiss()
        with frame.sparing_chat():
            frame.table.show_battle(news)
        self._show_running()

    def follow(self, lobby: Lobby) -> None:
        was_paused, self._lobby = self._lobby.pause is not None, lobby
        self._ends_at = self._clock.now() + (lobby.seconds_left or 0)
        if self.news and was_paused != (lobby.pause is not None):
            self._show_running()

    def show_time(self) -> None:
        """The player's own clock in a battle, and otherwise the most that is left of the wait."""
        ring, whole, now = (
            self._frame.countdown,
            int(self._lobby.options["battle_seconds"]),
            self._clock.now(),
        )
        if self.own and self.is_moving:
            ring.run(self.own.clock - (now - self._heard_at), whole)
            set_tooltip(ring, self.tr("Your time for this turn's battles. At zero the computer takes over."))
        elif self.own:
            reading = clock_reading(math.ceil(self.own.clock))
            ring.rest("sword", reading, self.tr("Your clock is stopped while the enemy moves."))
        else:
            ring.run(self._ends_at - now, CLOCKS_A_TURN * whole)
            set_tooltip(ring, self.tr("The longest that the turn still waits for battles."))

    def show_ready(self) -> None:
        """The button leads back to the player's battle."""
        ready = self._frame.ready
        self._frame.show_ready(False, possible=self.own is not None)
        ready.setText(self.tr("To battle") if self.own else self.tr("Battles…"))
        tip = self.tr("Show your battle (Ctrl+Enter)")
        set_tooltip(
            ready, tip if self.own else self.tr("The turn waits for battles that are fought by hand.")
        )

    def _tell_of_the_wait(self, news: Battle) -> None:
        detail = self.tr("The turn goes on in {time} at most. You can look round meanwhile.")
        spans = (
            Span(self.tr("A battle is being fought by hand."), Tone.NAME),
            Span(" " + detail.format(time=clock_reading(math.ceil(news.seconds_left)))),
        )
        self._frame.log.add([LogLine("sword", self._frame.when(news.turn), spans, fleeting=True)])

    def _show_running(self) -> None:
        self._frame.table.show_battle_running(self._lobby.pause is None)

    def _send(self, battle: int, step: int, move: object) -> None:
        if news := self.news:
            raw = msgspec.Raw(msgspec.json.encode(move))
            self._ask(
                Fight(game_id=news.game_id, turn=news.turn, battle=battle, step=step, move=raw),
                self._answered,
            )

    def _answered(self, answer: Answer) -> None:
        if isinstance(answer, Error):
            self._show_running()
            # The news that made a move stale says all there is to say.
            if answer.code != Code.STALE_MOVE:
                self._frame.warn(self.tr("Your move was not made."), refusal_text(answer), "")
