"""What the coach sees at Talisman's table, and where things are on it."""

from collections.abc import Mapping
from typing import Protocol

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from dragons_client.games.guide.coach import Coach, in_window, square_on
from dragons_client.games.talisman.draft import DraftScreen
from dragons_client.games.talisman.guide.scene import Scene
from dragons_client.games.talisman.guide.syllabus import Syllabus
from dragons_client.games.talisman.map.screen import MapScreen
from dragons_client.games.talisman.screen import Screen
from shared.grid.geometry import Area

_PERCHES = {
    "research": (0.0, 1.0),
    "spells": (0.33, 0.0),
    "quest": (0.35, 0.0),
    "cities": (0.0, 0.75),
    "dragons": (0.0, 0.75),
}


class Classroom(Protocol):
    current: Screen
    map: MapScreen


class WizardsCoach(Coach[Scene]):
    def __init__(self, stage: QWidget, room: Classroom, names: Mapping[Screen, str]) -> None:
        super().__init__(stage, Syllabus())
        self._room = room
        self._keys = names

    def scene(self) -> Scene | None:
        screen = self._room.current
        if not hasattr(screen, "view") or screen.view.is_out or screen.view.map_code:
            return None
        plan = screen.drafted(screen.held)[0] if isinstance(screen, DraftScreen) else screen.plan
        key, chosen = self._keys.get(screen, ""), tuple(self._room.map.chosen)
        return Scene(screen.view, plan, key, plan != screen.plan, chosen, self.offers)

    def square(self, area: Area) -> QRect | None:
        land = self._room.map.land
        return square_on(land, land.camera, area)

    def bring_into_sight(self, area: Area) -> None:
        self._room.map.centre_on(area)

    def piece(self, control: QWidget, piece: int) -> QRect | None:
        bar = self._room.map.bar
        item = bar.item_of(piece)
        bar.scrollToItem(item)
        return in_window(control, bar.visualItemRect(item))

    def perch(self) -> tuple[float, float] | None:
        return _PERCHES.get(self._keys.get(self._room.current, ""))
