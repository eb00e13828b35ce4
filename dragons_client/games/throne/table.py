"""Broken Throne's table: takes in each state, and hands it to the board, the panel, the log and the cards."""

import time
from collections.abc import Sequence
from itertools import chain
from math import ceil, inf

import msgspec
from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.encyclopedia.card import Encyclopedia
from dragons_client.games.cards.deck import Deck
from dragons_client.games.cards.fallen import Fallen
from dragons_client.games.game_time import game_time
from dragons_client.games.interface import KeyGroup, LiveTable, Measure, ReplayStage, Seat
from dragons_client.games.throne.board.board import Board
from dragons_client.games.throne.board.viewport import RIM
from dragons_client.games.throne.encyclopedia.contents import Articles
from dragons_client.games.throne.ending import ThroneEnding
from dragons_client.games.throne.how_to_play import ThroneHowToPlay
from dragons_client.games.throne.keys import ThroneKeys
from dragons_client.games.throne.news import Herald
from dragons_client.games.throne.orders.controls import Controls
from dragons_client.games.throne.orders.hand import Hand
from dragons_client.games.throne.orders.markings import Markings
from dragons_client.games.throne.panels.margin import NARROWEST, WIDEST, Margin
from dragons_client.games.throne.panels.side import SidePanel
from dragons_client.games.throne.replay import PastBoard, measures
from dragons_client.games.throne.sounds import sound_of
from dragons_client.games.throne.threats import threatened
from dragons_client.games.throne.truce import truce_left
from dragons_client.theme import palette
from dragons_client.theme.speaker import Sound
from dragons_client.theme.widgets.overlay import Overlay
from shared.games.outcome import Outcome
from shared.games.throne.events import Event, Fell, RecruitFailed
from shared.games.throne.view import View
from shared.protocol.messages import LiveState

_VIEWS, _EVENTS = msgspec.json.Decoder(View), msgspec.json.Decoder(list[Event])
_GAP = 6
_SECONDS_OF_SAFETY = 10
_SECONDS_BETWEEN_SOUNDS = 0.4


class ThroneTable(LiveTable):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("throne")
        self._seats: Sequence[Seat] = ()
        self._may_take_over = False
        self._own_seat: int | None = None
        self._tick_seconds = 1.0
        self._outcome: Outcome | None = None
        self._downfall = ""
        self._truce_left = 0
        self._in_danger_at: dict[int, int] = {}
        self._sounded_at: dict[Sound, float] = {}
        self.hand = Hand(self.commanded.emit, self)
        self.board, self.margin, self.side = Board("throne_board"), Margin(), SidePanel(self.hand)
        self.markings, self._controls = Markings(self.board, self.hand), Controls(self.board, self.hand)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(_GAP)
        row.addWidget(self.margin)
        row.addWidget(self.board, 1)
        self.how_to_play, self.encyclopedia = ThroneHowToPlay(self), Encyclopedia(self, index_width=186)
        self.fallen, self.ending = Fallen(self), ThroneEnding(self)
        self._deck = Deck(self, self.board, self.how_to_play, self.encyclopedia, self.fallen, self.ending)
        self.setFocusProxy(self.board)
        self._wire()

    def panel(self) -> QWidget:
        return self.side

    def keys(self) -> Sequence[KeyGroup]:
        return ThroneKeys().groups()

    def measures(self) -> Sequence[Measure]:
        return measures()

    def replay_stage(self) -> ReplayStage:
        return PastBoard(self._tick_seconds)

    def centre_of(self, square: int) -> QPoint:
        """On the board's own widget."""
        return self.board.centre_of(square)

    def is_covered(self) -> bool:
        return self._deck.is_read

    def open_encyclopedia(self) -> None:
        if view := self.board.view:
            self.encyclopedia.present(Articles(view.rules, self._tick_seconds).all())
            self._lay(self.encyclopedia)

    def show_seats(self, seats: Sequence[Seat], may_take_over: bool) -> None:
        self._seats, self._may_take_over = seats, may_take_over
        if self.board.view:
            self._present(self.board.view)

    def show_running(self, running: bool) -> None:
        self.hand.marches.show_running(running)

    def show_state(self, message: LiveState) -> None:
        view, events = _VIEWS.decode(message.view), _EVENTS.decode(message.events)
        is_first, was_playing = self.board.view is None, self.hand.is_playing
        self._tick_seconds = message.tick_seconds
        if message.seat is not None:
            self._own_seat = message.seat
        log = [(past.turn, _EVENTS.decode(past.events)) for past in message.log]
        self.margin.note(chain(events, *(happened for _, happened in log)), view.seat)
        was_spared = self._truce_left > 0
        self._present(view, events)
        if is_first:
            self._begin(view)
        for tick, happened in log:
            if lines := self._herald(view, tick).lines(happened):
                self.logged.emit(lines)
        if was_spared and not self._truce_left and self.hand.is_playing:
            self.logged.emit([self._herald(view, view.tick).truce_over()])
        self._tell(view, events)
        self.hand.marches.present(view, events)
        if not self.hand.is_playing and self._outcome is None and (is_first or was_playing):
            self._lay(self.fallen)

    def show_outcome(self, outcome: Outcome) -> None:
        assert self.board.view
        is_news, self._outcome = self._outcome is None, outcome
        self._present(self.board.view)
        self.ending.present(outcome, self._seats, self._own_seat, self.board.view.tick, self._tick_seconds)
        if is_news:
            self._lay(self.ending)
            if self._own_seat in outcome.winners:
                self.sounded.emit(Sound.FANFARE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_margin()

    def _wire(self) -> None:
        self.hand.refused.connect(self._refuse)
        self.hand.changed.connect(self._show_square)
        self._controls.talk_wanted.connect(self.talk_wanted)
        self._controls.leave_wanted.connect(self.leave_wanted)
        self.board.placed.connect(self._show_zoom)
        self.margin.zoom.clicked.connect(self._controls.toggle_zoom)
        self.margin.help.clicked.connect(self._open_help)
        self.side.sidelines.button.clicked.connect(self._open_last_card)

    def _begin(self, view: View) -> None:
        self._fit_margin()
        if self.hand.is_playing:
            self.hand.go_home()

    def _present(self, view: View, events: Sequence[Event] = ()) -> None:
        hand, seat = self.hand, self._own_seat
        hand.is_playing = self._outcome is None and seat is not None and not view.players[seat].out
        self.board.present(view, [each.arms for each in self._seats], events)
        self.markings.threatened = threatened(view) if hand.is_playing else ()
        self.markings.start = _untouched_start(view) if hand.is_playing else None
        hand.present(view, self._tick_seconds)
        self.side.present(self._seats, self._tick_seconds)
        self.margin.present(view, self._tick_seconds, hand.is_playing)
        self._truce_left = truce_left(view, self._seats) if hand.is_playing else 0
        self.margin.show_truce(self._truce_left * self._tick_seconds)
        for event in events:
            if isinstance(event, Fell) and event.seat == seat:
                self._downfall = self.tr("{name} has taken your last city.").format(
                    name=self._seats[event.by].name
                )
        if not hand.is_playing:
            hand.marches.halt()
            self.side.sidelines.present(over=self._outcome is not None, spectator=seat is None)
            self.fallen.present(self._downfall, self._seats, self._may_take_over, seat is None)

    def _herald(self, view: View, tick: int) -> Herald:
        return Herald(view, self._seats, game_time(tick, self._tick_seconds), self._show_place)

    def _tell(self, view: View, events: Sequence[Event]) -> None:
        herald = self._herald(view, view.tick)
        lines, sound = herald.lines(events), sound_of(events, self._own_seat)
        for city in self.markings.threatened:
            # One warning serves until the city has been safe for a while.
            if (view.tick - self._in_danger_at.get(city, -inf)) * self._tick_seconds > _SECONDS_OF_SAFETY:
                self.board.beckon(city, palette.SELECTION)
                lines, sound = [herald.threat(city), *lines], Sound.ALARM
            self._in_danger_at[city] = view.tick
        for event in events:
            if isinstance(event, RecruitFailed) and event.seat == self._own_seat:
                self.markings.notify(event.square, self.tr("Too early: nobody came."))
        if self.markings.start is not None and not self.board.effects.is_playing:
            self.board.beckon(self.markings.start)
        if lines:
            self.logged.emit(lines)
        if sound:
            self._play(sound)

    def _play(self, sound: Sound) -> None:
        now = time.monotonic()
        if now - self._sounded_at.get(sound, -inf) >= _SECONDS_BETWEEN_SOUNDS:
            self._sounded_at[sound] = now
            self.sounded.emit(sound)

    def _refuse(self, square: int, sentence: str) -> None:
        self.markings.notify(square, sentence)
        self._play(Sound.REFUSAL)

    def _show_square(self) -> None:
        if self.board.view:
            self.side.square.present(self._seats)

    def _show_zoom(self) -> None:
        self.margin.show_zoom(self.board.viewport)

    def _show_place(self, square: int) -> None:
        self.hand.point(square)
        self.board.reveal(square)
        self.board.beckon(square)
        self.setFocus()

    def _fit_margin(self) -> None:
        """It takes what the board has no use for."""
        view = self.board.view
        shape = view.width / view.height if view else 1
        spare = self.width() - _GAP - 2 * RIM - ceil((self.height() - 2 * RIM) * shape)
        self.margin.setFixedWidth(max(NARROWEST, min(WIDEST, spare)))

    def _lay(self, card: Overlay) -> None:
        self.hand.put_down()
        self._deck.lay(card)

    def _open_help(self) -> None:
        self._lay(self.how_to_play)

    def _open_last_card(self) -> None:
        self._lay(self.ending if self._outcome else self.fallen)


def _untouched_start(view: View) -> int | None:
    """The player's only square, until its first recruits have been raised."""
    if view.seat is None or view.players[view.seat].land != 1:
        return None
    return next((square for square, wait in view.waits.items() if not wait and not view.troops[square]), None)
