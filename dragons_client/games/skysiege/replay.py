"""Sky Siege afterwards: what its charts measure, and the sky as it was."""

from collections import deque
from collections.abc import Sequence
from math import inf

import msgspec
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QStackedLayout

from dragons_client.games.interface import LogLine, Measure, ReplayStage, Seat
from dragons_client.games.skysiege.flying.camera import Camera
from dragons_client.games.skysiege.flying.film import between
from dragons_client.games.skysiege.frames import Frames
from dragons_client.games.skysiege.news import Herald
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky.view import SkyView
from dragons_client.theme.comfort import reduced_motion
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.events import Event, Slain
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.view import Hit, Moment, SentView, View
from shared.protocol.messages import PastTurn

_STEP_MS = 500
_LEEWAY = 1.2
"""A step is spread over a little more than its time, so that the picture does not wait for the next."""
_LONGEST_STEP = ticks(4.5)


def measures() -> list[Measure]:
    return [
        Measure("score", "crown", QCoreApplication.translate("Measures", "Score")),
        Measure("kills", "sword", QCoreApplication.translate("Measures", "Dragons slain")),
        Measure("buildings", "hammer", QCoreApplication.translate("Measures", "Buildings")),
        Measure("roost_health", "heart", QCoreApplication.translate("Measures", "Roosts' hit points")),
    ]


class PastSky(ReplayStage):
    """It flies through a step onwards, and cuts to anything else. A seat's eyes follow its dragon."""

    step_ms = _STEP_MS

    def __init__(self) -> None:
        super().__init__()
        self._whole, self._near = SkyView(whole=True), SkyView()
        self._skies = QStackedLayout(self)
        self._skies.addWidget(self._whole)
        self._skies.addWidget(self._near)
        self.sky, self.camera = self._whole, Camera()
        self.scene: Scene | None = None
        self._moments: deque[Moment] = deque()
        self._seat: int | None = None
        self._events: list[Event] = []
        self._ticks_a_second = 0.0
        self._frames = Frames(self)
        self._frames.due.connect(self.play)

    def show_past(self, past: PastTurn, seats: Sequence[Seat]) -> list[LogLine]:
        view = msgspec.json.decode(past.view, type=View)
        events = msgspec.json.decode(past.events, type=list[Event])
        film = [each.moment for each in msgspec.json.decode(past.film, type=list[SentView])]
        last, end = self._moments[-1].tick if self._moments else -inf, view.moment.tick
        own = view.moment.own
        past_seat = own.seat if own else None
        follows = 0 < end - last <= _LONGEST_STEP and past_seat == self._seat
        self._seat = past_seat
        if self.scene and follows and not reduced_motion():
            # The film is a watcher's, and does not say whose dragon to follow.
            self._moments += [
                msgspec.structs.replace(each, own=own) for each in film if last < each.tick < end
            ]
            self._moments.append(view.moment)
            self._events += events
            self._ticks_a_second = (end - self.scene.tick) / (_STEP_MS / 1000 * _LEEWAY)
            self._frames.run()
        else:
            self._frames.stop()
            self._moments, self._events = deque([view.moment]), []
            self.sky, self.camera = self._near if view.moment.own else self._whole, Camera()
            self._skies.setCurrentWidget(self.sky)
            self._draw(view.setting, end, seats, 0)
        scene = between(view.setting, view.moment, view.moment, end, seats)
        return Herald(scene, end, lambda _: None).lines(events)

    def play(self, seconds: float) -> None:
        """One frame, that long after the last."""
        assert self.scene
        moments = self._moments
        tick = min(moments[-1].tick, self.scene.tick + seconds * self._ticks_a_second)
        passed: list[Hit] = []
        while len(moments) > 1 and moments[1].tick <= tick:
            moments.popleft()
            passed += moments[0].hits
        self._draw(self.scene.setting, tick, self.scene.seats, seconds)
        flying = {flyer.seat for flyer in moments[0].flyers} if len(moments) > 1 else ()
        due = [each for each in self._events if not (isinstance(each, Slain) and each.seat in flying)]
        self._events = [each for each in self._events if each not in due]
        if passed or due:
            self.sky.effects.note(self.scene, passed, due)
        if len(moments) == 1:
            self._frames.stop()

    def _draw(self, setting: Setting, tick: float, seats: Sequence[Seat], seconds: float) -> None:
        moments = self._moments
        self.scene = between(setting, moments[0], moments[min(1, len(moments) - 1)], tick, seats)
        self.sky.show_scene(self.scene, self.camera.advance(self.scene, seconds))
