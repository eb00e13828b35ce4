"""Sky Siege's table: takes in each state, sends the player's steering, and draws sixty frames a second."""

import dataclasses
from cmath import phase
from collections.abc import Iterable, Sequence

import msgspec
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.games.interface import KeyGroup, LiveTable, Measure, ReplayStage, Seat
from dragons_client.games.keymap import Binding
from dragons_client.games.skysiege.flying.blows import events_on_show, hits_on_show
from dragons_client.games.skysiege.flying.camera import Camera
from dragons_client.games.skysiege.flying.cockpit import Cockpit
from dragons_client.games.skysiege.flying.controls import Controls
from dragons_client.games.skysiege.frames import Frames
from dragons_client.games.skysiege.hud.hud import Hud
from dragons_client.games.skysiege.keys import BREED_ACTIONS, bindings, key_groups
from dragons_client.games.skysiege.replay import PastSky, measures
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky.view import SkyView
from dragons_client.games.skysiege.sounds import sounds_of
from dragons_client.theme.comfort import reduced_motion
from shared.games.outcome import Outcome
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.commands import BRAKE, LEFT, RIGHT, THRUST, TradeIn, aim_at
from shared.games.skysiege.events import Event
from shared.games.skysiege.view import SentView
from shared.protocol.messages import LiveState

_VIEWS, _EVENTS = msgspec.json.Decoder(SentView), msgspec.json.Decoder(list[Event])
_PANS = {THRUST: -1j, BRAKE: 1j, LEFT: -1, RIGHT: 1}
_NEAREST_AIM = 15
"""A pointer that is on the dragon points nowhere."""
_AFTERGLOW_SECONDS = 3.0
"""For the last roost's fall to play out."""


class SkyTable(LiveTable):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("skysiege")
        self.sky = SkyView()
        self.sky.setObjectName("sky")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.sky)
        self.setFocusProxy(self.sky)
        self.controls, self.camera, self.hud = Controls(self.sky), Camera(), Hud(self, self.sky)
        self.cockpit: Cockpit | None = None
        self.scene: Scene | None = None
        """The one on show."""
        self._seats: Sequence[Seat] = ()
        self._is_running = self._is_shown = self._is_over = False
        self._afterglow = 0.0
        self.frames = Frames(self)
        self.frames.due.connect(self._next_frame)
        self.controls.acted.connect(self._act)
        self.hud.commanded.connect(self._command)
        self.hud.sounded.connect(self.sounded)
        self.hud.place_wanted.connect(self.look_at)
        self.hud.panel.minimap.clicked.connect(self.look_at)
        self.hud.panel.join.clicked.connect(self.join_wanted)

    def panel(self) -> QWidget:
        return self.hud.panel

    def keys(self) -> Sequence[KeyGroup]:
        return key_groups()

    def bindings(self) -> Sequence[Binding]:
        return bindings()

    def measures(self) -> Sequence[Measure]:
        return measures()

    def replay_stage(self) -> ReplayStage:
        return PastSky()

    def is_covered(self) -> bool:
        return self.hud.deck.is_read

    def open_encyclopedia(self) -> None:
        self.hud.open_encyclopedia()

    def teach(self) -> None:
        self.hud.teach()

    def show_seats(self, seats: Sequence[Seat], may_take_over: bool) -> None:
        self._seats = seats

    def show_room(self, may_join: bool) -> None:
        self.hud.panel.join.setVisible(may_join)

    def show_running(self, running: bool) -> None:
        self._is_running = running
        if self.cockpit and not running:
            self.cockpit.stand()
        self._pace_frames()

    def show_state(self, message: LiveState) -> None:
        view, events = _VIEWS.decode(message.view), _EVENTS.decode(message.events)
        cockpit, moment = self.cockpit, view.moment
        is_new_tick = cockpit is not None and cockpit.moment.tick != moment.tick
        if view.setting:
            self.cockpit = cockpit = Cockpit(view.setting, moment)
        elif cockpit:
            cockpit.hear(moment)
        else:
            raise msgspec.DecodeError("the first state has no setting")
        # Only a frame needs the shots, which are the dearest part of a scene.
        is_drawn = bool(view.setting) or not self.frames.isActive()
        scene = cockpit.scene(self._seats, with_shots=is_drawn)
        hits = hits_on_show(scene) if is_new_tick else []
        seen = events_on_show(events, self.scene or scene)
        self.sky.effects.note(scene, hits, seen)
        self._play(sounds_of(scene, (), hits, seen))
        if is_drawn:
            self._draw(scene, 0)
        if message.log:
            log = [(past.turn, _EVENTS.decode(past.events)) for past in message.log]
            if lines := self.hud.recall(scene, log):
                self.logged.emit(lines)
        if lines := self.hud.note(scene, events):
            self.logged.emit(lines)

    def show_outcome(self, outcome: Outcome) -> None:
        if not self._is_over:
            self._is_over, self._afterglow = True, _AFTERGLOW_SECONDS
        if self.cockpit:
            self._draw(self.cockpit.scene(self._seats, with_shots=False), 0)
        self.hud.show_outcome(outcome)
        self._pace_frames()

    def look_at(self, place: complex) -> None:
        """Only someone with no dragon can look away."""
        self.camera.look_at(place)
        self.setFocus()
        self._redraw()

    def fly(self, seconds: float) -> None:
        """One frame, that long after the last."""
        assert self.cockpit
        assert self.scene
        steers, fired = self.cockpit.advance(seconds, self.controls.keys, self._aim())
        if steers:
            self.controls.begin_tick()
        fired += self.cockpit.hold(self.controls.keys)
        for steer in steers:
            self.steered.emit(steer)
        if self.scene.team is None and (
            way := sum(to for key, to in _PANS.items() if self.controls.held & key)
        ):
            self.camera.pan(way, seconds)
        self._draw(self.cockpit.scene(self._seats), seconds)
        if fired:
            self._play(sounds_of(self.scene, fired, (), ()))

    def showEvent(self, event: QShowEvent) -> None:
        self._is_shown = True
        self._pace_frames()

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_shown = False
        if self.cockpit and self.frames.isActive():
            # Or the server would hold the last keys down for a second.
            for steer in self.cockpit.advance(2 * TICK, 0, None).steers:
                self.steered.emit(steer)
        self._pace_frames()

    def _pace_frames(self) -> None:
        if not (self._is_shown and (self._is_running or self._afterglow > 0)):
            self.frames.stop()
        elif not self.frames.isActive():
            # What was tapped while the game stood is not to be flown.
            self.controls.begin_tick()
            self.frames.run()

    def _next_frame(self, seconds: float) -> None:
        if self._is_running:
            self.fly(seconds)
        elif self.scene:
            self._afterglow -= seconds
            self._draw(dataclasses.replace(self.scene, tick=self.scene.tick + seconds / TICK), seconds)
            self._pace_frames()

    def _draw(self, scene: Scene, seconds: float) -> None:
        self.scene = scene
        self.camera.lift = self.hud.lift
        centre = self.camera.advance(scene, seconds, still=reduced_motion())
        if not self.frames.isActive():
            centre = self.camera.arrive()
        self.sky.show_scene(scene, centre)
        self.hud.show_scene(scene)

    def _redraw(self) -> None:
        if self.scene and not self.frames.isActive():
            self._draw(self.scene, 0)

    def _aim(self) -> int | None:
        if self.controls.pointer is None or not (self.scene and self.scene.own):
            return None
        towards = self.sky.to_sky(self.controls.pointer) - self.scene.own.place
        return aim_at(phase(towards)) if abs(towards) > _NEAREST_AIM else None

    def _act(self, action: str, is_down: bool) -> None:
        if action == "scores":
            self.hud.show_scores(is_down)
        elif not is_down or self.scene is None:
            return
        elif action == "talk":
            self.talk_wanted.emit()
        elif self.scene.team is None:
            if action in ("main", "special"):
                self.camera.follow_next(self.scene, 1 if action == "main" else -1)
                self._redraw()
        elif action == "breeds":
            self.hud.toggle_breeds()
        elif action == "trade_in":
            self._command(TradeIn())
        elif action in BREED_ACTIONS:
            self.hud.choose(BREED_ACTIONS.index(action))

    def _command(self, command: object) -> None:
        self.commanded.emit(command, self._hear_fate)

    def _hear_fate(self, refusal: str | None) -> None:
        if refusal:
            self.hud.refuse(refusal)

    def _play(self, sounds: Iterable[str]) -> None:
        for sound in sounds:
            self.sounded.emit(sound)
