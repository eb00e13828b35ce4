"""What the coach sees at New World's table, and where things are on it."""

from collections.abc import Mapping
from typing import Protocol

from PySide6.QtCore import QMargins, QRect
from PySide6.QtWidgets import QWidget

from dragons_client.games.guide.coach import Coach, in_window, square_on
from dragons_client.games.newworld.colonies.screen import ColonyScreen
from dragons_client.games.newworld.guide.scene import Scene
from dragons_client.games.newworld.guide.syllabus import Syllabus
from dragons_client.games.newworld.map.screen import MapScreen
from dragons_client.games.newworld.screen import Screen
from shared.games.newworld.units.edits import as_planned
from shared.grid.geometry import Area

_PERCHES = {"map": (0.0, 0.84), "colony": (0.955, 0.86), "score": (0.94, 0.78)}
_LOWER_LEFT = (0.0, 0.84)


class Classroom(Protocol):
    @property
    def current(self) -> Screen: ...

    map: MapScreen
    colony: ColonyScreen


class LandingCoach(Coach[Scene]):
    def __init__(self, stage: QWidget, room: Classroom, names: Mapping[Screen, str]) -> None:
        super().__init__(stage, Syllabus())
        self._room = room
        self._keys = names

    def scene(self) -> Scene | None:
        screen, land, colony = self._room.current, self._room.map, self._room.colony
        if not hasattr(screen, "view") or (view := screen.view).seat is None:
            return None
        if view.outcome or view.players[view.seat].out_at is not None:
            return None
        return Scene(
            as_planned(view, screen.plan),
            screen.plan,
            self._keys.get(screen, ""),
            self.offers,
            chosen=land.chosen[0] if len(land.chosen) == 1 else None,
            armed=land.armed,
            placing=colony.tool,
            opened=colony.colony_id,
            starred=next(iter(colony.land.best), None),
        )

    def square(self, area: Area) -> QRect | None:
        room = self._room
        if room.current is not room.colony:
            return square_on(room.map.land, room.map.land.camera, area)
        colony = room.colony
        box = square_on(colony.land, colony.land.camera, area, QMargins())
        if box is not None and colony.tool is not None and colony.tool != "prospect":
            box.setSize(box.size() * colony.view.rules.colonies.buildings[colony.tool].size)
        return box

    def bring_into_sight(self, area: Area) -> None:
        self._room.map.centre_on(area)

    def piece(self, control: QWidget, piece: int) -> QRect | None:
        tree = self._room.map.tree
        tree.scrollToItem(tree.item_of(piece))
        return in_window(tree.viewport(), tree.rect_of(piece))

    def perch(self) -> tuple[float, float] | None:
        return _PERCHES.get(self._keys.get(self._room.current, ""), _LOWER_LEFT)
