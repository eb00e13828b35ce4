"""The painted map as a widget that takes no input: baked land, ornaments, and a game's layers on top."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegion,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from dragons_client.mapview.backdrop import TABLE, Backdrop
from dragons_client.mapview.baking.atlas import Atlas
from dragons_client.mapview.camera import Camera, Cell
from dragons_client.mapview.knowledge import Knowledge
from dragons_client.mapview.motion import Glide, Motion
from dragons_client.mapview.ornaments import Ornament, ornaments
from dragons_client.mapview.pigment import UNITS_PER_CELL
from dragons_client.mapview.shade import shade_edges
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.theme import fonts
from dragons_client.theme.comfort import reduced_motion

StillLayer = Callable[[QPainter, Camera], None]
"""Drawn when `redraw` is called, and in strips as the camera pans: it must be fixed to the land."""

LiveLayer = Callable[[QPainter, Camera, int], None]
"""Drawn at every frame, with the number of the animation's beat."""

BEATS_PER_SECOND = 8
_SCENE_MS = 1700
_GATHER_MS = 130


class MapPicture(QWidget):
    moved = Signal()
    """The camera or the knowledge has changed."""

    overscroll = 0
    """How many pixels beyond the map's edge may be shown."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.still_layers: list[StillLayer] = []
        self.live_layers: list[LiveLayer] = []
        self.atlas = Atlas(self)
        self.atlas.improved.connect(self._improve)
        self._middle = (0.0, 0.0)
        self._flush = False
        self._zoom = UNITS_PER_CELL
        self._ornaments: list[Ornament] = []
        self._backdrop = Backdrop()
        self._before_zoom: Backdrop | None = None
        self._glide = Glide(self)
        self.scene = Motion(self, _SCENE_MS)
        """What live layers time a turn's happenings by."""
        self._scene_waits = False
        # News is painted after the rest of the window, so that input is heard between the two.
        self._soon = QTimer(self, singleShot=True, interval=1)
        self._soon.timeout.connect(lambda: self.update())
        # Chunks are shown a few at a time, as each painting holds up the baker.
        self._improved = QRegion()
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self._show_improved)
        self._beat = 0
        self._pulse = QTimer(self, interval=1000 // BEATS_PER_SECOND)
        self._pulse.timeout.connect(self._next_beat)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def camera(self) -> Camera:
        """The wanted view, held to the map. A map smaller than the widget lies in its middle."""
        wanted = Camera(*self._middle, self._zoom, self.width(), self.height(), self.devicePixelRatioF())
        if (knowledge := self.atlas.knowledge) is None:
            return wanted

        def held(middle: float, pixels: int, cells: int) -> float:
            half = min((pixels / 2 - (0 if self._flush else self.overscroll)) / wanted.cell, cells / 2)
            return min(max(middle, half), cells - half)

        return replace(
            wanted,
            x=held(wanted.x, wanted.width, knowledge.width),
            y=held(wanted.y, wanted.height, knowledge.height),
        )

    def show_knowledge(self, knowledge: Knowledge) -> None:
        self.atlas.learn(knowledge)
        self._ornaments = ornaments(knowledge.known)
        self.redraw()
        self.moved.emit()

    def look_at(self, x: float, y: float, zoom: int | None = None) -> None:
        """Puts a position, given in cells, in the middle."""
        self._glide.stop()
        self._move((x, y), zoom or self._zoom, flush=False)

    def glide_to(self, x: float, y: float, zoom: int | None = None) -> None:
        """As `look_at`, but the eye is led there."""
        self._lead((x, y), zoom or self._zoom, flush=False)

    def play_scene(self) -> None:
        """Runs `scene` from the next time that the map is seen."""
        self._scene_waits = True
        self._soon.start()

    def zoom_to(self, zoom: int) -> None:
        self._move(self._middle, zoom, self._flush)

    def centre_on(self, cell: Cell) -> None:
        """Shows nothing beyond the map's edge, unless the cell's pieces may overhang it."""
        (x, y), land = cell, self.atlas.knowledge
        inland = land is not None and 0 < x < land.width - 1 and 0 < y < land.height - 1
        self._lead((x + 0.5, y + 0.5), self._zoom, flush=inland)

    def redraw(self) -> None:
        self._backdrop.camera = None
        self._soon.start()

    def is_baked(self) -> bool:
        """Whether the present view is on show at full quality."""
        return self._glide.progress == 1 and self._backdrop.shows(self.camera) and self.atlas.is_complete()

    def showEvent(self, event: QShowEvent) -> None:
        self._pulse.start()

    def hideEvent(self, event: QHideEvent) -> None:
        """Also sent when the window is minimised."""
        for timer in (self._pulse, self._soon, self._glide, self.scene):
            timer.stop()
        self.atlas.rest()
        self._backdrop, self._before_zoom = Backdrop(), None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._scene_waits:
            self._scene_waits = False
            self.scene.begin()
        goal = self.camera
        camera = self._glide.passing(goal)
        if changed := not self._backdrop.shows(camera):
            self._backdrop.renew(camera, self._paint_still)
        with QPainter(self) as painter:
            if self._glide.is_zooming(goal):
                self._paint_zooming(painter, goal)
            else:
                self._before_zoom = None
                painter.drawPixmap(0, 0, self._backdrop.pixmap)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for layer in self.live_layers:
                painter.save()
                layer(painter, camera, self._beat)
                painter.restore()
            painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            shade_edges(painter, camera.width, camera.height, camera.ratio)
        if changed:
            # Only now, so that the baker does not compete with this frame.
            self.atlas.look(camera, look_ahead=self.overscroll > 0)

    def _paint_zooming(self, painter: QPainter, goal: Camera) -> None:
        """Leaves the painter stretched, for the live layers."""
        painter.fillRect(self.rect(), TABLE)
        for backdrop in (self._before_zoom, self._backdrop):
            if backdrop and backdrop.camera:
                painter.setTransform(self._glide.stretch(backdrop.camera, goal))
                painter.drawPixmap(0, 0, backdrop.pixmap)

    def _lead(self, middle: tuple[float, float], zoom: int, flush: bool) -> None:
        """A glide of more than a screen would be a blur, and the map jumps instead."""
        before = self.camera
        if self._backdrop.camera and before.shows(*middle, before.height / before.cell):
            self._glide.leave(before)
            # The widest picture is kept, to fill the edges while the map grows.
            if zoom > before.zoom and self._before_zoom is None:
                self._before_zoom, self._backdrop = self._backdrop, Backdrop()
        else:
            self._glide.stop()
        self._move(middle, zoom, flush)

    def _improve(self, left: int, top: int, side: int) -> None:
        self._backdrop.spoil(left, top, side)
        if self._backdrop.camera != (camera := self.camera):
            self.update()
            return
        self._improved += camera.rect(left, top, side, side).toAlignedRect().adjusted(-1, -1, 1, 1)
        if self.atlas.is_complete():
            self._show_improved()
        elif not self._gathering.isActive():
            self._gathering.start()

    def _show_improved(self) -> None:
        self._gathering.stop()
        self.update(self._improved)
        self._improved = QRegion()

    def _move(self, middle: tuple[float, float], zoom: int, flush: bool) -> None:
        self._middle, self._zoom, self._flush = middle, zoom, flush
        if self.isVisible() and self.atlas.is_blank:
            # The first chunks are baked while the rest of the window is laid out and painted.
            self.atlas.look(self.camera, look_ahead=False)
        self.update()
        self.moved.emit()

    def _next_beat(self) -> None:
        if self.live_layers and not reduced_motion():
            self._beat += 1
            self.update()
            self._show_improved()

    def _paint_still(self, painter: QPainter, camera: Camera) -> None:
        self.atlas.draw(painter, camera)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_ornaments(painter, camera)
        for layer in self.still_layers:
            painter.save()
            layer(painter, camera)
            painter.restore()

    def _draw_ornaments(self, painter: QPainter, camera: Camera) -> None:
        if (knowledge := self.atlas.knowledge) is None:
            return
        sheet = camera.rect(0, 0, knowledge.width, knowledge.height)
        painter.save()
        painter.setPen(QPen(QColor("#B99A5E"), 2))
        painter.drawRect(sheet.adjusted(-4, -4, 4, 4))
        painter.setClipRect(sheet, Qt.ClipOperation.IntersectClip)
        painter.setFont(fonts.font(max(fonts.SMALL, round(18 * camera.scale)), italic=True))
        painter.setPen(QColor("#5A3A18"))
        for art, x, y, size in self._ornaments:
            if camera.shows(x, y, 3):
                draw_sprite(painter, art, camera.point(x, y), size * camera.scale)
                if art == "wyvern" and camera.scale > 0.5:
                    caption = camera.rect(x - 3, y + 0.6, 6, 0.8)
                    painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, self.tr("Here be dragons"))
        painter.restore()
