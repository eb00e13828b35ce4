"""The window on the sky."""

from collections.abc import Callable
from math import sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.skysiege.figures.dragons import paint_dragon
from dragons_client.games.skysiege.figures.effects import Effects
from dragons_client.games.skysiege.figures.shots import paint_shots
from dragons_client.games.skysiege.scene import Scene


class SkyView(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.effects = Effects()
        self.overlays: list[Callable[[QPainter, Scene], None]] = []
        self._scene: Scene | None = None
        self._centre = 0j

    @property
    def zoom(self) -> float:
        return sqrt(max(1, self.width() * self.height()) / (1600 * 1000))

    def show_scene(self, scene: Scene, centre: complex) -> None:
        self._scene, self._centre = scene, centre
        self.update()

    def to_sky(self, point: QPointF) -> complex:
        return self._centre + complex(point.x() - self.width() / 2, point.y() - self.height() / 2) / self.zoom

    def visible_sky(self) -> QRectF:
        corner = self.to_sky(QPointF())
        return QRectF(corner.real, corner.imag, self.width() / self.zoom, self.height() / self.zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("#171A3C"))
            if (scene := self._scene) is None:
                return
            visible = self.visible_sky()
            painter.scale(self.zoom, self.zoom)
            painter.translate(-visible.topLeft())
            painter.setBrush(QColor("#D9AE55"))
            painter.drawEllipse(QPointF(), 170, 170)
            for place in scene.sites:
                painter.drawEllipse(QPointF(place.real, place.imag), 40, 40)
            for dragon in scene.dragons:
                paint_dragon(painter, dragon, scene)
            paint_shots(painter, scene, visible)
            self.effects.paint(painter, scene, visible)
            painter.resetTransform()
            for overlay in self.overlays:
                overlay(painter, scene)
