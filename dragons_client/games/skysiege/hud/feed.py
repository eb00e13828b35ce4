"""The kill feed: who brought down whom, or what, in the last few seconds."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject

from dragons_client.games.skysiege.holdings import is_trifle
from dragons_client.games.skysiege.hud.notice import Kill
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.vocabulary import seat_name, site_name
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.events import Event, Razed, Slain

_MOST = 5
_TICKS = ticks(7)


class Feed(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._kills: deque[tuple[int, Kill]] = deque(maxlen=_MOST)

    def note(self, scene: Scene, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Slain) or (isinstance(event, Razed) and not is_trifle(scene, event)):
                self._kills.append((scene.moment.tick, self._kill(scene, event)))

    def kills(self, scene: Scene) -> list[Kill]:
        return [kill for tick, kill in self._kills if 0 <= scene.moment.tick - tick < _TICKS]

    def _kill(self, scene: Scene, event: Slain | Razed) -> Kill:
        records, own = scene.moment.records, scene.moment.own
        slayer: tuple[int | None, str]
        if isinstance(event, Razed):
            slain = event.team, site_name(scene.setting.sky.sites[event.site].kind)
            icon, parties = "flame", [event.by]
        else:
            slain = records[event.seat].team, seat_name(scene, event.seat)
            icon, parties = "fire" if event.cause == "sun" else "sword", [event.by, event.seat]
        if event.by is not None:
            slayer = records[event.by].team, seat_name(scene, event.by)
        elif isinstance(event, Slain) and event.cause == "sun":
            slayer = None, self.tr("The sun")
        else:
            slayer = 1 - slain[0], site_name("tower")
        return Kill(slayer, icon, slain, own is not None and own.seat in parties)
