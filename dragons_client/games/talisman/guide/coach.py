"""Watches the table, points at the control to use next, and keeps its card out of the way."""

from collections.abc import Mapping
from typing import Protocol

from PySide6.QtCore import QMargins, QObject, QPoint, QRect, QSize, QTimer
from PySide6.QtWidgets import QSlider, QWidget

from dragons_client.games.talisman.draft import DraftScreen
from dragons_client.games.talisman.guide.card import CoachCard, Ring
from dragons_client.games.talisman.guide.hint import Hint, Scene
from dragons_client.games.talisman.guide.syllabus import Syllabus
from dragons_client.games.talisman.map.screen import MapScreen
from dragons_client.games.talisman.screen import Screen
from dragons_client.theme.widgets.overlay import Overlay

_GLANCE_MS = 120
_INSET = 14
_ELBOW_ROOM = QMargins(40, 50, 40, 70)
"""A control's title and its consequence lie about it, and must be seen too."""
_MAP_RIM = QMargins(30, 40, 30, 50)
_SLIDER_RIM = QMargins(0, 7, 0, 7)
"""The ring hugs the track, or it would cover the value above and the consequence below."""
_PERCHES = {
    "research": (0.0, 1.0),
    "spells": (0.33, 0.0),
    "quest": (0.35, 0.0),
    "cities": (0.0, 0.75),
    "dragons": (0.0, 0.75),
}
"""Where a screen has least to read, as shares of the free width and height."""
_CORNERS = ((0.0, 0.0), (0.0, 1.0), (0.6, 0.0), (1.0, 0.0), (1.0, 1.0))


class Classroom(Protocol):
    current: Screen
    map: MapScreen


class Coach(QObject):
    """It glances, because what it follows (a pan, a held edit, a moved control) has no one signal."""

    def __init__(self, stage: QWidget, room: Classroom, screens: Mapping[str, Screen]) -> None:
        super().__init__(stage)
        self._stage, self._room = stage, room
        self._keys = {screen: key for key, screen in screens.items()}
        self.syllabus = Syllabus(self)
        self.hint = Hint("")
        self.target: QRect | None = None
        """What it points at, in the window's coordinates."""
        self.card = CoachCard(stage)
        self._ring = Ring(stage.parentWidget() or stage)
        self.card.skip.clicked.connect(self._skip)
        self.card.show_me.clicked.connect(self._show_place)
        self.card.fold.clicked.connect(self.look)
        glance = QTimer(self, interval=_GLANCE_MS)
        glance.timeout.connect(self.look)
        glance.start()

    def look(self) -> None:
        if not self._is_wanted():
            self.target = None
            self.card.hide()
            self._ring.hide()
            return
        scene = self._scene()
        before, self.hint = self.hint, self.syllabus.follow(scene)
        if self.hint.area != before.area and self._locate() is None:
            self._show_place()
        self.target = self._locate()
        step, steps = self.syllabus.step, self.syllabus.steps
        astray = self.hint.area is not None and self.target is None
        self.card.present(step, steps.index(step) + 1, len(steps), self.hint.text, out_of_sight=astray)
        self._perch(scene.screen)
        self._point()

    def _is_wanted(self) -> bool:
        screen = self._room.current
        if not self._stage.isVisible() or self._stage.window().isMinimized() or not hasattr(screen, "view"):
            return False
        is_over = screen.view.is_out or screen.view.is_watchers or bool(screen.view.map_code)
        return not is_over and not any(card.isVisible() for card in self._stage.findChildren(Overlay))

    def _scene(self) -> Scene:
        screen = self._room.current
        plan = screen.drafted(screen.held)[0] if isinstance(screen, DraftScreen) else screen.plan
        key, chosen = self._keys.get(screen, ""), tuple(self._room.map.chosen)
        return Scene(screen.view, plan, key, plan != screen.plan, chosen, self._offers)

    def _control(self, name: str) -> QWidget | None:
        return next(
            (each for each in self._stage.window().findChildren(QWidget, name) if each.isVisible()), None
        )

    def _offers(self, name: str) -> bool:
        control = self._control(name)
        return control is not None and control.isEnabled()

    def _locate(self) -> QRect | None:
        hint, screen = self.hint, self._room.map
        if (control := self._control(hint.control)) is None:
            return None
        box = control.rect()
        if hint.area is not None:
            camera = screen.land.camera
            middle = camera.middle(hint.area).toPoint()
            if not box.marginsRemoved(_MAP_RIM).contains(middle):
                return None
            box = QRect(QPoint(), QSize(1, 1) * round(camera.cell))
            box.moveCenter(middle)
        elif hint.dragon is not None:
            item = screen.bar.item_of(hint.dragon)
            screen.bar.scrollToItem(item)
            box = screen.bar.visualItemRect(item)
        elif isinstance(control, QSlider):
            box = box.marginsRemoved(_SLIDER_RIM)
        return box.translated(control.mapTo(control.window(), QPoint()))

    def _perch(self, screen: str) -> None:
        stage, card = self._stage, self.card
        free = stage.size() - card.size() - QSize(2 * _INSET, 2 * _INSET)
        spots = [
            QRect(QPoint(_INSET + round(free.width() * x), _INSET + round(free.height() * y)), card.size())
            for x, y in (_PERCHES.get(screen, _CORNERS[0]), *_CORNERS)
        ]
        if self.hint.about is not None and screen == "map":
            land = self._room.map.land
            region = QRect(QPoint(), QSize(3, 3) * round(land.camera.cell))
            region.moveCenter(land.mapTo(stage, land.camera.middle(self.hint.about).toPoint()))
            spots.sort(key=region.intersects)
        if self.target is not None:
            corner = stage.mapFrom(stage.window(), self.target.topLeft())
            spoken_of = QRect(corner, self.target.size())
            spots.sort(
                key=lambda s: (s.intersects(spoken_of), s.intersects(spoken_of.marginsAdded(_ELBOW_ROOM)))
            )
        card.move(spots[0].topLeft())
        card.show()
        if stage.childAt(card.geometry().center()) not in card.findChildren(QWidget):
            card.raise_()

    def _point(self) -> None:
        frame = self._ring.parentWidget()
        if self.target is None or frame is None or self.card.fold.isChecked():
            self._ring.hide()
        else:
            self._ring.surround(
                QRect(frame.mapFrom(frame.window(), self.target.topLeft()), self.target.size())
            )

    def _show_place(self) -> None:
        if self.hint.area is not None:
            self._room.map.centre_on(self.hint.area)

    def _skip(self) -> None:
        self.syllabus.skip()
        self.look()
