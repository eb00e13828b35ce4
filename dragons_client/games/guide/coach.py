"""Watches a table, points at the control to use next, and keeps its card out of the way."""

from typing import Generic

from PySide6.QtCore import QMargins, QObject, QPoint, QRect, QSize, QTimer
from PySide6.QtWidgets import QSlider, QWidget

from dragons_client.games.guide.card import CoachCard, Ring
from dragons_client.games.guide.course import Course, Seen
from dragons_client.games.guide.hint import Hint
from dragons_client.mapview.camera import Camera
from dragons_client.theme.widgets.overlay import Overlay
from shared.grid.geometry import Area

_GLANCE_MS = 120
_INSET = 14
_ELBOW_ROOM = QMargins(40, 50, 40, 70)
"""A control's title and its consequence lie about it, and must be seen too."""
_MAP_RIM = QMargins(30, 40, 30, 50)
_SLIDER_RIM = QMargins(0, 7, 0, 7)
"""The ring hugs the track, or it would cover the value above and the consequence below."""
_CORNERS = ((0.0, 0.0), (0.0, 1.0), (0.6, 0.0), (1.0, 0.0), (1.0, 1.0))


def in_window(widget: QWidget, box: QRect) -> QRect:
    return box.translated(widget.mapTo(widget.window(), QPoint()))


def square_on(land: QWidget, camera: Camera, area: Area, rim: QMargins = _MAP_RIM) -> QRect | None:
    """In the window's coordinates, or None if it is not well in sight."""
    middle = camera.middle(area).toPoint()
    if not land.isVisible() or not land.rect().marginsRemoved(rim).contains(middle):
        return None
    box = QRect(QPoint(), QSize(1, 1) * round(camera.cell))
    box.moveCenter(middle)
    return in_window(land, box)


class Coach(QObject, Generic[Seen]):
    """It glances, because what it follows (a pan, a held edit, a moved control) has no one signal."""

    def __init__(self, stage: QWidget, syllabus: Course[Seen]) -> None:
        super().__init__(stage)
        self._stage, self.syllabus = stage, syllabus
        syllabus.setParent(self)
        self.hint = Hint("")
        self.target: QRect | None = None
        """What it points at, in the window's coordinates."""
        self.drop: QRect | None = None
        """Where a drag is to end."""
        self.card = CoachCard(stage)
        frame = stage.parentWidget() or stage
        self._rings = Ring(frame), Ring(frame)
        self.card.skip.clicked.connect(self._skip)
        self.card.go_on.clicked.connect(self._skip)
        self.card.show_me.clicked.connect(self._show_place)
        self.card.fold.clicked.connect(self.look)
        glance = QTimer(self, interval=_GLANCE_MS)
        glance.timeout.connect(self.look)
        glance.start()

    def scene(self) -> Seen | None:
        """None while there is nothing to teach: before the game, or after it."""
        raise NotImplementedError

    def square(self, area: Area) -> QRect | None:
        """Where that square is in the window, on the land that is on show."""
        raise NotImplementedError

    def bring_into_sight(self, area: Area) -> None:
        raise NotImplementedError

    def piece(self, control: QWidget, piece: int) -> QRect | None:
        """Where that control lists the piece, in the window."""
        raise NotImplementedError

    def perch(self) -> tuple[float, float] | None:
        """Where the screen on show has least to read, as shares of the free width and height."""
        return None

    def control(self, name: str) -> QWidget | None:
        named = self._stage.window().findChildren(QWidget, name) if name else ()
        return next((each for each in named if each.isVisible()), None)

    def offers(self, name: str) -> bool:
        """Whether the control of that name is on show, and enabled."""
        control = self.control(name)
        return control is not None and control.isEnabled()

    def look(self) -> None:
        scene = self.scene() if self._has_the_floor() else None
        if scene is None:
            self.target = self.drop = None
            self.card.hide()
        else:
            self._advise(self.syllabus.follow(scene))
        for ring, box in zip(self._rings, (self.target, self.drop), strict=True):
            ring.surround(None if self.card.fold.isChecked() else box)

    def _has_the_floor(self) -> bool:
        stage = self._stage
        is_seen = stage.isVisible() and not stage.window().isMinimized()
        return is_seen and not any(card.isVisible() for card in stage.findChildren(Overlay))

    def _advise(self, hint: Hint) -> None:
        before, self.hint = self.hint, hint
        if _place_of(hint) != _place_of(before) and self._is_astray():
            self._show_place()
        self.target = self._locate()
        self.drop = self.square(hint.onto) if hint.onto else None
        step, steps = self.syllabus.step, self.syllabus.steps
        self.card.present(step, steps.index(step) + 1, len(steps), hint, out_of_sight=self._is_astray())
        self._settle()

    def _is_astray(self) -> bool:
        place = _place_of(self.hint)
        return place is not None and self.square(place) is None

    def _locate(self) -> QRect | None:
        hint = self.hint
        if (control := self.control(hint.control)) is None:
            return None
        if hint.area is not None:
            return self.square(hint.area)
        if hint.piece is not None:
            return self.piece(control, hint.piece)
        rim = _SLIDER_RIM if isinstance(control, QSlider) else QMargins()
        return in_window(control, control.rect().marginsRemoved(rim))

    def _settle(self) -> None:
        stage, card = self._stage, self.card
        free = stage.size() - card.size() - QSize(2 * _INSET, 2 * _INSET)
        spots = [
            QRect(QPoint(_INSET + round(free.width() * x), _INSET + round(free.height() * y)), card.size())
            for x, y in (self.perch() or _CORNERS[0], *_CORNERS)
        ]
        pointed = [box for box in (self.target, self.drop) if box is not None]
        about = self.square(self.hint.about) if self.hint.about else None
        region = about.marginsAdded(QMargins() + about.width()) if about else QRect()

        def harm(spot: QRect) -> tuple[bool, ...]:
            spot = in_window(stage, spot)
            crowds = any(spot.intersects(box.marginsAdded(_ELBOW_ROOM)) for box in pointed)
            return any(map(spot.intersects, pointed)), crowds, spot.intersects(region)

        card.move(min(spots, key=harm).topLeft())
        card.show()
        if stage.childAt(card.geometry().center()) not in card.findChildren(QWidget):
            card.raise_()

    def _show_place(self) -> None:
        if place := _place_of(self.hint):
            self.bring_into_sight(place)

    def _skip(self) -> None:
        self.syllabus.skip()
        self.look()


def _place_of(hint: Hint) -> Area | None:
    return hint.onto or hint.area
