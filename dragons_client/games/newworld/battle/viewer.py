"""The card that plays a recorded battle on the board, beside its chronicle."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.battle.board import BattleBoard
from dragons_client.games.newworld.battle.chronicle import Chronicle
from dragons_client.games.newworld.battle.effects import LANDED
from dragons_client.games.newworld.battle.ground import ground_for
from dragons_client.games.newworld.battle.muster import Muster
from dragons_client.games.newworld.battle.playback import SPEEDS, Playback
from dragons_client.games.newworld.battle.reel import reel_of
from dragons_client.games.newworld.battle.words import Line, army_name, line_for, verdict
from dragons_client.theme import palette
from dragons_client.theme.comfort import reduced_motion
from dragons_client.theme.widgets import (
    Button,
    IconButton,
    Label,
    Parchment,
    PictureBorder,
    Role,
    Slider,
)
from dragons_client.theme.widgets.overlay import Overlay
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.battle.board import Battle
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.battle.record import ATTACKER, DEFENDER
from shared.games.newworld.view import View


class BattleViewer(Overlay):
    map_wanted = Signal(object)

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "battle_viewer", 1700, 900)
        self.playback = Playback(self)
        self.playback.turned.connect(self._turn)
        self.playback.ticked.connect(self._show_moment)
        self.board = BattleBoard()
        self._mustered: Battle | None = None
        self.title = Label("", Role.HEADING, wrap=True, centred=True)
        self.round = Label("", Role.SUBHEADING, centred=True)
        self.round.setMinimumWidth(110)
        self.musters = Muster(ATTACKER), Muster(DEFENDER)
        self.chronicle = Chronicle()
        self.chronicle.currentRowChanged.connect(self.playback.seek)
        self.result = Label("", Role.HEADING, colour=palette.BANNER, centred=True)
        self.result.setObjectName("battle_result")
        self.verdict = Label("", colour=palette.INK, size=15, wrap=True, centred=True)
        for label in (self.title, self.verdict):
            # A long name must not take room from the board.
            label.setMinimumWidth(200)
        self._scroll = Parchment()
        words = QVBoxLayout(self._scroll)
        words.setSpacing(0)
        words.addWidget(self.result)
        words.addWidget(self.verdict)
        sides = QHBoxLayout()
        for widget, stretch in ((self.musters[ATTACKER], 1), (self.round, 0), (self.musters[DEFENDER], 1)):
            sides.addWidget(widget, stretch)
        story = QVBoxLayout()
        story.addWidget(self.chronicle, 1)
        story.addWidget(self._scroll)
        grid = QGridLayout(self.panel)
        grid.setContentsMargins(18, 14, 18, 14)
        grid.setHorizontalSpacing(12)
        grid.addLayout(sides, 0, 0)
        grid.addWidget(self.title, 0, 1)
        grid.addWidget(PictureBorder(self.board), 1, 0)
        grid.addLayout(story, 1, 1)
        grid.addLayout(self._controls(), 2, 0)
        grid.addLayout(self._ways_out(), 2, 1)
        grid.setColumnStretch(0, 10)
        grid.setColumnStretch(1, 3)
        grid.setRowStretch(1, 1)
        self.setFocusProxy(self._play)

    def present(self, event: BattleFought, seats: Sequence[Seat], view: View) -> None:
        record, rules = event.record, view.rules.battle
        self._area, self._names = event.area, [army_name(army, seats) for army in record.armies]
        attacker, defender = (None if army.seat is None else seats[army.seat].arms for army in record.armies)
        ground = ground_for(record.armies, (attacker, defender), view.chart.terrain_at(event.area), rules)
        self._first, changes = reel_of(record, rules)
        self.board.draw_up(self._first, ground)
        title = self.tr("A battle at sea") if ground.afloat else self.tr("A battle in the field")
        self.title.setText(
            self.tr("The assault on {place}").format(place=event.place) if event.place else title
        )
        self.setAccessibleName(self.title.text())
        opening = self.tr("{attacker} attacks {defender}.").format(
            attacker=self._names[ATTACKER], defender=self._names[DEFENDER]
        )
        lines = [Line(ATTACKER, "eye", opening), *(line_for(change, self._names) for change in changes)]
        self.chronicle.present(lines, ground.arms)
        fought = [army.seat for army in record.armies]
        won = self.tr("Victory") if fought[record.winner] == view.seat else self.tr("Defeat")
        took_part = view.seat is not None and view.seat in fought
        self.result.setText(won if took_part else self.tr("The outcome"))
        self.board.proclamation = won if took_part else ""
        losses = self.tr("Losses: {attacker} {first}, {defender} {second}.").format(
            attacker=self._names[ATTACKER],
            first=len(record.losses(ATTACKER)),
            defender=self._names[DEFENDER],
            second=len(record.losses(DEFENDER)),
        )
        self.verdict.setText(f"{verdict(record, self._names)}\n{losses}")
        self._scrub.blockSignals(True)
        self._scrub.setRange(0, len(changes))
        self._scrub.blockSignals(False)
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

    def _show_moment(self) -> None:
        battle = self._first
        if place := self.playback.place:
            change, time = self.playback.changes[place - 1], self.playback.time
            self.board.show_change(change, time)
            battle = change.after if time >= LANDED else change.before
        else:
            self.board.show_position(battle)
        if battle is not self._mustered:
            self._mustered = battle
            self.round.setText(self.tr("Round {round}").format(round=battle.round))
            for muster, name, arms in zip(self.musters, self._names, self.board.ground.arms, strict=True):
                muster.present(battle, name, arms)
