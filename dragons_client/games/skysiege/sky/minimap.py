"""The whole sky, small: its orbits, who holds what, every dragon, and the part that the window shows."""

from cmath import rect
from functools import lru_cache
from math import tau

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dragons_client.games.skysiege.figures.teams import TEAM_LIGHTS
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky.baking import blank, paint_glow, paint_star, painting, point, square
from dragons_client.games.skysiege.sky.chart import paint_dusk, sun_orbits
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.games.skysiege.sky.sparks import mote
from dragons_client.mapview.sprites import Sprite
from dragons_client.theme import palette
from dragons_client.theme.palette import GOLD, IVORY, faded, round_pen
from shared.games.skysiege.names import SiteKind
from shared.games.skysiege.sky_map import SkyMap
from shared.games.skysiege.view import WHOLE

_SHAPES: dict[SiteKind, tuple[complex, ...]] = {
    "roost": (-6 + 5j, -7 - 5j, -3 - 1.5j, -7j, 3 - 1.5j, 7 - 5j, 6 + 5j),
    "mine": (-4.5, -4.5j, 4.5, 4.5j),
    "village": (-3.5 + 3.5j, -3.5 - 1j, -4.5j, 3.5 - 1j, 3.5 + 3.5j),
    "tower": (-2 + 3j, -2 - 3j, 2 - 3j, 2 + 3j),
}
_DART = (4.5, -3.5 + 3.2j, -1.8, -3.5 - 3.2j)
_HEADINGS = 16
_FRAME = 3


class Minimap(QWidget):
    clicked = Signal(complex)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Map of the sky"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(120, 120)
        self._scene: Scene | None = None
        self._visible = QRectF()

    def sizeHint(self) -> QSize:
        return QSize(220, 220)

    def show_scene(self, scene: Scene, visible: QRectF) -> None:
        self._scene, self._visible = scene, visible
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._scene and event.buttons() & Qt.MouseButton.LeftButton:
            sky = self._scene.setting.sky
            spot = (event.position() - QRectF(self.rect()).center()) / self._zoom(sky)
            self.clicked.emit(complex(*(max(-sky.reach, min(sky.reach, n)) for n in (spot.x(), spot.y()))))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), palette.PANEL_BOTTOM)
            if (scene := self._scene) is None:
                return
            sky, ratio = scene.setting.sky, self.devicePixelRatioF()
            size, scale = self.size() * ratio, self._zoom(sky) * ratio
            painter.scale(1 / ratio, 1 / ratio)
            middle = complex(size.width(), size.height()) / 2
            lens = Lens(painter, scale, ratio, middle, size.width(), size.height(), 0)
            lens.put(_chart(sky, scene.setting.rules.sun.radius, scale, ratio), 0)
            shown = self._visible & square(sky.reach)
            painter.setPen(QPen(faded(IVORY, 0.6), 0))
            painter.setBrush(faded(IVORY, 0.06))
            painter.drawRect(QRectF(shown.topLeft() * scale + point(middle), shown.size() * scale))
            _paint_marks(lens, scene)

    def _zoom(self, sky: SkyMap) -> float:
        return max(1, min(self.width(), self.height()) / 2 - _FRAME - 1) / sky.reach


def _paint_marks(lens: Lens, scene: Scene) -> None:
    works = {work.site: work for work in scene.moment.works}
    for number, (site, place) in enumerate(zip(scene.setting.sky.sites, scene.sites, strict=True)):
        work = works.get(number)
        team, finished = (work.team, work.built == WHOLE) if work else (None, False)
        lens.put(_mark(_SHAPES[site.kind], _colour(team), finished, lens.ratio), place)
    for relic in scene.moment.relics:
        lens.put(mote(palette.TALISMAN.name(), 12, lens.ratio), scene.sites[relic.site])
    for dragon in sorted(scene.dragons, key=lambda each: each is scene.own):
        own = dragon is scene.own
        way = rect(1.6 if own else 1, round(dragon.heading / tau * _HEADINGS) % _HEADINGS * tau / _HEADINGS)
        shape = tuple(way * corner for corner in _DART)
        lens.put(_mark(shape, "#FFFFFF" if own else _colour(dragon.team), True, lens.ratio), dragon.place)


def _colour(team: int | None) -> str:
    return "#A89C98" if team is None else TEAM_LIGHTS[team]


@lru_cache(maxsize=128)
def _mark(shape: tuple[complex, ...], colour: str, filled: bool, ratio: float) -> Sprite:
    art = blank(square(10), ratio)
    with painting(art, ratio) as painter:
        painter.setBrush(QColor(colour) if filled else palette.WELL)
        for pen in (round_pen(palette.WELL, 2), round_pen(QColor(colour), 0.3 if filled else 1)):
            painter.setPen(pen)
            painter.drawPolygon([point(corner) for corner in shape])
    return art


@lru_cache(maxsize=2)
def _chart(sky: SkyMap, sun: int, scale: float, ratio: float) -> Sprite:
    pixel = ratio / scale
    art = blank(square(sky.reach + _FRAME * pixel), scale)
    with painting(art, scale) as painter:
        painter.fillRect(square(sky.reach + _FRAME * pixel), palette.gilding(-sky.reach, sky.reach))
        painter.fillRect(square(sky.reach + (_FRAME - 1.5) * pixel), palette.WELL)
        paint_dusk(painter, sky)
        painter.setPen(QPen(faded(GOLD, 0.45), 0.8 * pixel))
        for orbit in sun_orbits(sky):
            painter.drawEllipse(QPointF(), orbit, orbit)
        paint_glow(painter, 0, 2.4 * sun, palette.FIRE)
        paint_star(painter, 0, 2.2 * sun, palette.GOLD_LIGHT)
        painter.setPen(QPen(palette.BANNER, pixel))
        painter.drawEllipse(QPointF(), sun, sun)
    return art
