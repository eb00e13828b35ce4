"""Sky Siege afterwards: what its charts measure, and the whole sky as it was."""

import time
from collections import deque
from collections.abc import Sequence

import msgspec
from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout

from dragons_client.games.interface import LogLine, Measure, ReplayStage, Seat
from dragons_client.games.skysiege.flying.film import between
from dragons_client.games.skysiege.news import Herald
from dragons_client.games.skysiege.scene import FRAME_MS, Scene
from dragons_client.games.skysiege.sky.view import SkyView
from dragons_client.theme.comfort import reduced_motion
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.events import Event, Slain
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.view import Moment, SentView, View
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
    """It flies through a step onwards, and cuts to anything else."""

    step_ms = _STEP_MS

    def __init__(self) -> None:
        super().__init__()
        self.sky = SkyView(whole=True)
        self.sky.setObjectName("replay_sky")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.sky)
        self.scene: Scene | None = None
        self._moments: deque[Moment] = deque()
        self._events: list[Event] = []
        self._ticks_a_second = self._drawn_at = 0.0
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._next_frame)

    def show_past(self, past: PastTurn, seats: Sequence[Seat]) -> list[LogLine]:
        view = msgspec.json.decode(past.view, type=View)
        events = msgspec.json.decode(past.events, type=list[Event])
        film = [each.moment for each in msgspec.json.decode(past.film, type=list[SentView])]
        last, end = self._moments[-1].tick if self._moments else None, view.moment.tick
        if self.scene and last is not None and 0 < end - last <= _LONGEST_STEP and not reduced_motion():
            # The film is a watcher's, so it is told through whose eyes it is seen.
            own = view.moment.own
            self._moments += [
                msgspec.structs.replace(each, own=own) for each in film if last < each.tick < end
            ]
            self._moments.append(view.moment)
            self._events += events
            self._ticks_a_second = (end - self.scene.tick) / (_STEP_MS / 1000 * _LEEWAY)
            if not self._frames.isActive():
                self._drawn_at = time.perf_counter()
                self._frames.start()
        else:
            self._frames.stop()
            self._moments, self._events = deque([view.moment]), []
            self._draw(view.setting, end, seats)
        return Herald(between(view.setting, view.moment, view.moment, end, seats), lambda _: None).lines(
            events
        )

    def play(self, seconds: float) -> None:
        """One frame, that long after the last."""
        assert self.scene
        moments = self._moments
        tick, passed = min(moments[-1].tick, self.scene.tick + seconds * self._ticks_a_second), []
        while len(moments) > 1 and moments[1].tick <= tick:
            moments.popleft()
            passed += moments[0].hits
        self._draw(self.scene.setting, tick, self.scene.seats)
        flying = {flyer.seat for flyer in moments[0].flyers} if len(moments) > 1 else ()
        due = [each for each in self._events if not (isinstance(each, Slain) and each.seat in flying)]
        self._events = [each for each in self._events if each not in due]
        if passed or due:
            self.sky.effects.note(self.scene, passed, due)
        if len(moments) == 1:
            self._frames.stop()

    def _next_frame(self) -> None:
        before, self._drawn_at = self._drawn_at, time.perf_counter()
        self.play(self._drawn_at - before)

    def _draw(self, setting: Setting, tick: float, seats: Sequence[Seat]) -> None:
        moments = self._moments
        self.scene = between(setting, moments[0], moments[min(1, len(moments) - 1)], tick, seats)
        self.sky.show_scene(self.scene, 0)
