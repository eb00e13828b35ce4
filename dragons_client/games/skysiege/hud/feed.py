"""The kill feed: who brought down whom, or what, in the last few seconds."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QObject, QRectF, QSizeF
from PySide6.QtGui import QPainter

from dragons_client.games.skysiege.figures.teams import TEAM_ARMS
from dragons_client.games.skysiege.holdings import is_trifle
from dragons_client.games.skysiege.hud.notice import PAD, paint_plate, width_of
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.vocabulary import seat_name, site_name
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.writing import cell, write
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.events import Event, Razed, Slain

_MOST = 5
_TICKS = ticks(7)
_WIDEST_NAME = 130


@dataclass(frozen=True)
class Kill:
    """A line of the kill feed. A party is a team, if it has one, and a name."""

    KEPT: ClassVar[int] = 10
    slayer: tuple[int | None, str]
    icon: str
    slain: tuple[int, str]
    is_own: bool

    def size(self) -> QSizeF:
        return QSizeF(self._room(*self.slayer) + self._room(*self.slain) + 30 + 2 * PAD, 26)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_plate(painter, box, self.is_own)
        middle = PAD + self._room(*self.slayer)
        art.paint_icon(painter, self.icon, cell(box, middle + 5, middle + 23))
        for left, (team, name) in ((PAD, self.slayer), (middle + 30, self.slain)):
            room = cell(box, left, left + self._room(team, name))
            if team is not None:
                paint_shield(painter, cell(room, 0, 16), TEAM_ARMS[team])
                room.setLeft(room.left() + 20)
            write(painter, room, name, fonts.font(fonts.LABEL, fonts.SEMIBOLD), palette.TEXT)

    def _room(self, team: int | None, name: str) -> float:
        words = width_of(fonts.font(fonts.LABEL, fonts.SEMIBOLD), name) + 2
        return min(_WIDEST_NAME, words) + (0 if team is None else 20)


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
