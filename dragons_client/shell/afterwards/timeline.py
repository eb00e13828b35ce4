"""The slider over a finished game's turns, with buttons to step and to play."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout

from dragons_client.shell.afterwards.calendar import Calendar
from dragons_client.theme.widgets import IconButton, Label, Panel, Role, Slider
from dragons_client.theme.wording import set_tooltip

_STEP_MS = 600
_LIVE_STEP_MS = 125


class Timeline(Panel):
    """Playing waits while ``is_behind``, so that a slow server skips no turn."""

    def __init__(
        self, turns: int, calendar: Calendar, is_behind: Callable[[], bool], step_ms: int | None = None
    ) -> None:
        super().__init__(ornate=True)
        self._title, self._is_behind = calendar.title, is_behind
        self.slider = Slider(1, turns, name="replay_turn", label=self.tr("The time on show"))
        self.slider.show_value(turns)
        set_tooltip(self.slider, self.tr("Drag, or use the arrow keys, Home and End"))
        self._date = Label("", Role.HEADING, centred=True)
        self._date.setObjectName("replay_date")
        self._date.setMinimumWidth(200)
        self._play = IconButton("play", self.tr("Play"), name="replay_play")
        earlier = IconButton("back", self.tr("One step back"), name="replay_earlier")
        later = IconButton("next", self.tr("One step on"), name="replay_later")
        self._timer = QTimer(self, interval=step_ms or (_LIVE_STEP_MS if calendar.is_live else _STEP_MS))
        row = QHBoxLayout(self)
        row.setContentsMargins(22, 9, 22, 9)
        for part in (self._play, earlier, self.slider, later, self._date):
            row.addWidget(part, part is self.slider)
        self._timer.timeout.connect(self._play_on)
        self._play.clicked.connect(self.play_or_pause)
        earlier.clicked.connect(lambda: self._step(-1))
        later.clicked.connect(lambda: self._step(1))
        self.slider.sliderPressed.connect(self._pause)
        self.slider.valueChanged.connect(self.show_date)
        self.show_date()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def show_date(self) -> None:
        self._date.setText(self._title(self.slider.value()))
        self.slider.setAccessibleDescription(self._date.text())

    def _step(self, turns: int) -> None:
        self._pause()
        self.slider.setValue(self.slider.value() + turns)

    def _pause(self) -> None:
        self._set_playing(False)

    def play_or_pause(self) -> None:
        self._set_playing(not self._timer.isActive())

    def _set_playing(self, playing: bool) -> None:
        self._play.set_icon("pause" if playing else "play")
        self._play.set_label(self.tr("Pause") if playing else self.tr("Play"))
        if not playing:
            self._timer.stop()
            return
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(1)
        self._timer.start()

    def _play_on(self) -> None:
        if not self._is_behind():
            self.slider.setValue(self.slider.value() + 1)
        if self.slider.value() == self.slider.maximum():
            self._pause()
