"""The window on the sky. It shows about as much of it at every size, so that no screen sees further."""

from collections.abc import Callable, Iterator
from itertools import chain
from math import log2, sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.skysiege.figures.dragons import paint_dragons, warm_dragons
from dragons_client.games.skysiege.figures.effects import Effects, warm_blasts
from dragons_client.games.skysiege.figures.shots import paint_shots, warm_shots
from dragons_client.games.skysiege.figures.stamps import warm_sheets
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky import border
from dragons_client.games.skysiege.sky.backdrop import Backdrop
from dragons_client.games.skysiege.sky.baking import point
from dragons_client.games.skysiege.sky.constellations import warm_constellations
from dragons_client.games.skysiege.sky.labels import paint_names, paint_plates
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.games.skysiege.sky.pointers import paint_pointers
from dragons_client.games.skysiege.sky.rings import paint_rings
from dragons_client.games.skysiege.sky.sites import (
    paint_builders,
    paint_shades,
    paint_sites,
    sites_near,
    warm_sites,
)
from dragons_client.games.skysiege.sky.sun import paint_sun, warm_sun
from dragons_client.games.skysiege.sky.weather import paint_weather, warm_weather
from dragons_client.theme import palette
from dragons_client.theme.comfort import reduced_motion

_AREA_SHOWN = 1500 * 1000
_ZOOMS_AN_OCTAVE = 16
"""Zoom goes by steps, so that not every pixel of a resize bakes the art anew."""


class SkyView(QWidget):
    """With ``whole``, it fits the whole map instead, wherever its centre is asked to be."""

    def __init__(self, parent: QWidget | None = None, *, whole: bool = False) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(self.tr("The sky"))
        self.effects = Effects()
        self.overlays: list[Callable[[QPainter, Scene], None]] = []
        """Painted last, in the widget's pixels."""
        self.covered = QRectF()
        """By gauges, at the widget's foot."""
        self.notices: list[QRectF] = []
        """Where else there are words at an edge."""
        self._whole = whole
        self._scene: Scene | None = None
        self._centre = 0j
        self._backdrop: Backdrop | None = None
        self._painted_tick = 0
        self._warming: Iterator[object] = iter(())

    @property
    def zoom(self) -> float:
        """Pixels to a unit of sky."""
        if self._whole and self._scene:
            exact = min(self.width(), self.height()) / 2 / (self._scene.setting.sky.reach + border.WIDTH)
        else:
            exact = sqrt(self.width() * self.height() / _AREA_SHOWN)
        return float(2 ** (round(log2(max(0.02, exact)) * _ZOOMS_AN_OCTAVE) / _ZOOMS_AN_OCTAVE))

    def show_scene(self, scene: Scene, centre: complex) -> None:
        self._scene, self._centre = scene, 0j if self._whole else centre
        self.update()

    def to_sky(self, spot: QPointF) -> complex:
        return self._centre + complex(spot.x() - self.width() / 2, spot.y() - self.height() / 2) / self.zoom

    def visible_sky(self) -> QRectF:
        size = complex(self.width(), self.height()) / self.zoom
        corner = self._centre - size / 2
        return QRectF(corner.real, corner.imag, size.real, size.imag)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if (scene := self._scene) is None:
                painter.fillRect(self.rect(), palette.TABLE)
                return
            ratio = self.devicePixelRatioF()
            shake = 0 if self._whole else self.effects.shake(scene)
            scale, size = self.zoom * ratio, self.size() * ratio
            sun = complex(size.width(), size.height()) / 2 - (self._centre + shake) * scale
            sun, beat = complex(round(sun.real), round(sun.imag)), 0 if reduced_motion() else scene.tick
            painter.scale(1 / ratio, 1 / ratio)
            self._paint(Lens(painter, scale, ratio, sun, size.width(), size.height(), beat), scene)
            painter.resetTransform()
            for overlay in self.overlays:
                painter.save()
                overlay(painter, scene)
                painter.restore()

    def _paint(self, lens: Lens, scene: Scene) -> None:
        works = {work.site: work for work in scene.moment.works}
        near = sites_near(lens, scene)
        self._paint_backdrop(lens, scene)
        paint_weather(lens, scene.setting.sky.reach)
        paint_sun(lens, scene.setting.rules.sun.radius)
        paint_rings(lens, scene, works, near)
        paint_sites(lens, scene, works, near)
        paint_shades(lens, scene, near)
        paint_plates(lens, scene, works, near, small=self._whole)
        self._paint_figures(lens, scene)
        paint_builders(lens, scene, works)
        paint_names(lens, scene, small=self._whole)
        paint_pointers(lens, scene, works, [self.covered, *self.notices])

    def _paint_backdrop(self, lens: Lens, scene: Scene) -> None:
        """A frame with time to spare also bakes one sprite that will be needed."""
        setting, scale, backdrop = scene.setting, lens.scale, self._backdrop
        if backdrop is None or backdrop.scale != scale or backdrop.sky != setting.sky:
            backdrop = self._backdrop = Backdrop(setting.sky, scale)
            self._warming = chain(
                warm_sun(setting.rules.sun.radius, scale),
                warm_sites(setting, scale),
                warm_weather(scale),
                warm_constellations(scale),
                warm_sheets(),
                warm_dragons(setting.rules, scale),
                warm_blasts(setting.rules, scale),
                warm_shots(scene, scale),
            )
        backdrop.paint(lens, at_once=self._whole, at_leisure=scene.moment.tick == self._painted_tick)
        self._painted_tick = scene.moment.tick
        if backdrop.whole:
            next(self._warming, None)
        else:
            self.update()

    def _paint_figures(self, lens: Lens, scene: Scene) -> None:
        painter, visible = lens.painter, self.visible_sky()
        painter.save()
        painter.translate(point(lens.sun))
        painter.scale(lens.scale, lens.scale)
        paint_shots(painter, scene, visible)
        paint_dragons(painter, (each for each in scene.dragons if lens.sees(each.place, 200)), scene)
        self.effects.paint(painter, scene, visible)
        painter.restore()
