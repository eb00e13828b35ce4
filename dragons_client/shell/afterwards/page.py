"""Charts and the replay of a finished game, over the whole frame, with one slider for both."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from dragons_client.games.interface import GameTable, LogLine, Seat
from dragons_client.net.link import Ask
from dragons_client.shell.afterwards.archive import Archive
from dragons_client.shell.afterwards.calendar import Calendar
from dragons_client.shell.afterwards.shields import shield_icon
from dragons_client.shell.afterwards.timeline import Timeline
from dragons_client.shell.frame.log import Log, LogView, follow
from dragons_client.shell.frame.report import report
from dragons_client.shell.widgets.fields import Dropdown, name_field
from dragons_client.theme import art
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Panel, Role, Rule, Tabletop
from dragons_client.theme.widgets.focus import tab_within
from dragons_client.theme.wording import set_tooltip
from shared.protocol.messages import Lobby, PastTurn

if TYPE_CHECKING:
    from dragons_client.shell.afterwards.charts import Charts

_FRAME_KEYS = (Qt.Key.Key_F8, Qt.Key.Key_F11, Qt.Key.Key_M, Qt.Key.Key_Comma, Qt.Key.Key_Slash)
"""Those of the chat, full screen, mute, the settings and the sheet of keys."""


class Afterwards(Tabletop):
    def __init__(
        self,
        frame: QWidget,
        table: GameTable,
        lobby: Lobby,
        calendar: Calendar,
        seats: Sequence[Seat],
        ask: Ask,
    ) -> None:
        super().__init__(frame)
        self.setObjectName("afterwards")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        # Or the banners that wave on the map beneath would have the charts painted again and again.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        assert lobby.outcome is not None
        self._frame, self._calendar = frame, calendar
        self._table, self._seats, self._own = table, seats, lobby.your_seat
        self._ranked = sorted(range(len(seats)), key=lobby.outcome.ranks.__getitem__)
        self.archive = Archive(self, ask, lobby.game_id, lobby.turn)
        self.charts: Charts | None = None
        self.stage = table.replay_stage()
        self.news = Log(self)
        self._told: dict[int, list[LogLine]] = {}
        self._to_charts = Button(self.tr("Charts"), name="afterwards_charts", icon="scales", size=18)
        self._to_replay = Button(self.tr("Replay"), name="afterwards_replay", icon="play", size=18)
        self._name = ElidingLabel(lobby.name, Role.HEADING, centred=True)
        self._eyes = Dropdown()
        self._back = Button(self.tr("Back"), name="afterwards_back", icon="back", size=18)
        self._trouble = Label("", Role.WARNING, wrap=True, centred=True)
        self._trouble.setObjectName("afterwards_trouble")
        self._date = Label("", Role.SUBHEADING, centred=True)
        self._quiet = Label("", Role.NOTE, wrap=True, centred=True)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._replay_page())
        self._timeline = Timeline(lobby.turn, calendar, lambda: self.archive.is_recalling, self.stage.step_ms)
        self._slider = self._timeline.slider
        self._lay_out()
        self._wire()
        frame.installEventFilter(self)
        self.setGeometry(frame.rect())

    def open_charts(self) -> None:
        if self.charts is None:
            from dragons_client.shell.afterwards.charts import Charts

            own = self._ranked[0] if self._own is None else self._own
            turns = self._slider.maximum()
            self.charts = Charts(
                self._table.measures(), self._seats, self._ranked, turns, own, self._calendar
            )
            self._pages.addWidget(self.charts)
            self.charts.show_figures(self.archive.figures)
        self._open(self.charts)
        self.charts.legend.setFocus()
        self.archive.want_figures()

    def open_replay(self) -> None:
        self._open(self._replay)
        self._slider.setFocus()
        if self._calendar.is_live:
            self.archive.want_figures()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def event(self, event: QEvent) -> bool:
        asks = event.type() == QEvent.Type.ShortcutOverride
        if asks and isinstance(event, QKeyEvent) and event.key() not in _FRAME_KEYS:
            # The shortcuts of the screens beneath must not fire.
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() == Qt.Key.Key_Space:
            self._timeline.play_or_pause()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab passes over the frame beneath."""
        tab_within(self, forward)
        return True

    def _replay_page(self) -> QWidget:
        lines = LogView(self.news, "replay_news")
        lines.chosen.connect(follow)
        side = Panel(ornate=True)
        side.setFixedWidth(400)
        column = QVBoxLayout(side)
        column.setContentsMargins(14, 14, 14, 16)
        for part in (self._eyes, self._date, Rule(), self._quiet, lines):
            column.addWidget(part, part is lines)
        self._replay = QWidget()
        row = QHBoxLayout(self._replay)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.stage, 1)
        row.addWidget(side)
        return self._replay

    def _lay_out(self) -> None:
        name_field(self._eyes, "replay_eyes", self.tr("Through whose eyes"))
        whole = self.tr("With nothing hidden") if self._calendar.is_live else self.tr("With the fog lifted")
        self._eyes.addItem(art.icon("eye"), whole, None)
        for seat in self._ranked:
            words = self.tr("As {name} saw it").format(name=self._seats[seat].name)
            self._eyes.addItem(shield_icon(self._seats[seat].arms), words, seat)
        set_tooltip(self._to_charts, self.tr("How every player fared, from start to end"))
        set_tooltip(self._to_replay, self.tr("The map at any time, through anyone's eyes"))
        set_tooltip(self._back, self.tr("Back to the final standings (Esc)"))
        self._to_charts.setCheckable(True)
        self._to_replay.setCheckable(True)
        top = QHBoxLayout()
        for part in (self._to_charts, self._to_replay, self._name, self._back):
            top.addWidget(part, part is self._name)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 8, 12, 8)
        column.addLayout(top)
        column.addWidget(self._trouble)
        column.addWidget(self._pages, 1)
        column.addWidget(self._timeline)

    def _wire(self) -> None:
        self._to_charts.clicked.connect(self.open_charts)
        self._to_replay.clicked.connect(self.open_replay)
        self._back.clicked.connect(self._close)
        self._slider.valueChanged.connect(self._seek)
        self._eyes.currentIndexChanged.connect(lambda: self._told.clear())
        self._eyes.currentIndexChanged.connect(self._seek)
        self.archive.figures_grew.connect(self._show_figures)
        self.archive.recalled.connect(self._show_past)
        self.archive.failed.connect(self._show_trouble)

    def _open(self, page: QWidget) -> None:
        self._to_charts.setChecked(page is self.charts)
        self._to_replay.setChecked(page is self._replay)
        self._pages.setCurrentWidget(page)
        self._frame.setFocusProxy(self)
        self.show()
        self.raise_()
        self._seek()

    def _close(self) -> None:
        self._frame.setFocusProxy(self._table)
        self._table.setFocus()
        self.hide()

    def _seek(self) -> None:
        self._trouble.hide()
        if self._pages.currentWidget() is self._replay:
            self.archive.want_turn(self._slider.value(), self._eyes.currentData())
        elif self.charts is not None:
            self.charts.show_turn(self._slider.value())

    def _show_figures(self) -> None:
        self._calendar.learn(self.archive.figures)
        self._timeline.show_date()
        self._date.setText(self._calendar.title(self._slider.value()))
        if self.charts is not None:
            self.charts.show_figures(self.archive.figures)

    def _show_past(self, turn: int, past: PastTurn) -> None:
        try:
            lines = self.stage.show_past(past, self._seats)
        except msgspec.DecodeError:
            self._show_trouble(self.tr("This version of the game cannot read that turn."))
            return
        self._date.setText(self._calendar.title(turn))
        if self._calendar.is_live:
            # A moment's news is too little, and too soon gone, so it piles up as the replay goes on.
            self._told[turn] = lines
            lines = [line for n in sorted(self._told, reverse=True) if n <= turn for line in self._told[n]]
        else:
            lines = report(lines, {line.pattern or line.text for line in lines})
        self._quiet.setText(self._why_quiet())
        self._quiet.setVisible(not lines)
        self.news.show_lines(lines)

    def _why_quiet(self) -> str:
        if self._calendar.is_live:
            return self.tr("The news gathers here as the replay plays.")
        if self._eyes.currentData() is None:
            return self.tr("No public news. Look through a player's eyes for theirs.")
        return self.tr("Nothing of note happened.")

    def _show_trouble(self, sentence: str) -> None:
        self._trouble.setText(sentence)
        self._trouble.show()
