"""The card that plays a recorded battle on the board, beside its chronicle."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.battle.board import BattleBoard
from dragons_client.games.newworld.battle.card import BattleCard
from dragons_client.games.newworld.battle.playback import SPEEDS
from dragons_client.games.newworld.battle.reel import Change, reel_of
from dragons_client.games.newworld.battle.words import line_for
from dragons_client.theme.comfort import reduced_motion
from dragons_client.theme.speaker import Sound
from dragons_client.theme.widgets import Button, IconButton, Slider
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.battle.record import Field
from shared.games.newworld.view import View


class BattleViewer(BattleCard):
    map_wanted = Signal(object)

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "battle_viewer", BattleBoard())
        self.playback.turned.connect(self._turn)
        self.chronicle.currentRowChanged.connect(self.playback.seek)
        self._arrange(self._controls(), self._ways_out())
        self.setFocusProxy(self._play)

    def present(self, event: BattleFought, seats: Sequence[Seat], view: View) -> None:
        record, self._area = event.record, event.area
        opening = self._draw_up(Field(event.area, event.place, record.armies, record.deeds), seats, view)
        _, changes = reel_of(record, view.rules.battle)
        lines = [opening, *(line_for(change, self._names) for change in changes)]
        self.chronicle.present(lines, self.board.ground.arms)
        self._show_result(record)
        with QSignalBlocker(self._scrub):
            self._scrub.setRange(0, len(changes))
        self.playback.load(changes)

    def open(self) -> None:
        """It plays at once, unless the player has asked that nothing move by itself."""
        super().open()
        if not reduced_motion():
            self.playback.play()

    def hideEvent(self, event: QHideEvent) -> None:
        # An overlay hides itself while it is being made, before there is a playback.
        if hasattr(self, "playback") and self.playback.playing:
            self.playback.pause()

    def _controls(self) -> QHBoxLayout:
        self._play = IconButton("play", self.tr("Play"), name="battle_play")
        self._play.clicked.connect(self._toggle)
        self._back = IconButton("back", self.tr("The deed before"), name="battle_back")
        self._back.clicked.connect(lambda: self.playback.seek(self.playback.place - 1))
        self._next = IconButton("next", self.tr("The next deed"), name="battle_next")
        self._next.clicked.connect(self.playback.step)
        self._scrub = Slider(name="battle_scrub", label=self.tr("The course of the battle"))
        set_tooltip(self._scrub, self.tr("Drag to any moment of the battle"))
        self._scrub.valueChanged.connect(self.playback.seek)
        self._speed = Button(name="battle_speed")
        set_tooltip(self._speed, self.tr("Change how fast the battle plays"))
        self._speed.clicked.connect(self._change_speed)
        self._name_speed()
        end = Button(self.tr("To the end"), name="battle_end")
        set_tooltip(end, self.tr("Show how the battle ended"))
        end.clicked.connect(lambda: self.playback.seek(len(self.playback.changes)))
        row = QHBoxLayout()
        for widget in (self._back, self._play, self._next, self._scrub, self._speed, end):
            row.addWidget(widget, widget is self._scrub)
        return row

    def _ways_out(self) -> QHBoxLayout:
        place = Button(self.tr("Show on the map"), name="battle_place", icon="map")
        set_tooltip(place, self.tr("Move the map to the battlefield"))
        place.clicked.connect(lambda: self.map_wanted.emit(self._area))
        close = Button(self.tr("Close"), name="battle_close", primary=True)
        set_tooltip(close, self.tr("Close this card (Esc)"))
        close.clicked.connect(self.dismiss)
        row = QHBoxLayout()
        row.addWidget(place)
        row.addWidget(close)
        return row

    def _toggle(self) -> None:
        if self.playback.playing:
            self.playback.pause()
        else:
            self.playback.play()

    def _change_speed(self) -> None:
        self.playback.speed = SPEEDS[(SPEEDS.index(self.playback.speed) + 1) % len(SPEEDS)]
        self._name_speed()

    def _name_speed(self) -> None:
        self._speed.setText(self.tr("Speed ×{times}").format(times=self.playback.speed))

    def _turn(self) -> None:
        place, playing = self.playback.place, self.playback.playing
        self._play.set_icon("pause" if playing else "play")
        self._play.set_label(self.tr("Pause") if playing else self.tr("Play"))
        self._scrub.show_value(place)
        self.chronicle.turn_to(place)
        self.board.setAccessibleDescription(self.chronicle.lines[place].words)
        self._show_moment()
        self._sound()

    def _sound_of(self, change: Change) -> Sound | None:
        """Dragging through the battle is silent."""
        return super()._sound_of(change) if self.playback.is_running else None
