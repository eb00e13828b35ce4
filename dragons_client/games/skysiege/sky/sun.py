"""The sun. Its disc is exactly what kills; the rays round it are only light."""

from cmath import rect
from collections.abc import Iterator
from functools import lru_cache
from math import sin, tau

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF, QRadialGradient

from dragons_client.games.skysiege.sky.baking import blank, paint_glow, painting, paste, point, square
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.games.skysiege.sky.sparks import mote
from dragons_client.mapview.sprites import Sprite, sprite
from dragons_client.theme.palette import faded

_RAYS = 16
_WAVES = 10
_CORONA = 158
"""The sun's art is 100 in radius."""
_EMBERS = 12
_EMBER_TICKS = 70


def paint_sun(lens: Lens, radius: int) -> None:
    if not lens.sees(0, radius * 2):
        return
    scale = lens.scale * radius / 100
    lens.put(_rays(scale), 0)
    for number in range(_RAYS):
        lens.put(_flame(number, int(lens.beat / 2.5 + number * 2.3) % _WAVES, scale), 0)
    for number in range(_EMBERS):
        flights, age = divmod(lens.beat / _EMBER_TICKS + number * 0.37, 1)
        place = rect(radius * (1 + 0.8 * age), number * 2.4 + flights * 1.7 + age * 0.15)
        lens.put(mote("#FFD070", 7, lens.scale), place, 1 - age)
    lens.put(disc(scale), 0)


def warm_sun(radius: int, scale: float) -> Iterator[object]:
    scale = scale * radius / 100
    yield _rays(scale)
    yield disc(scale)
    for number in range(_RAYS):
        yield [_flame(number, step, scale) for step in range(_WAVES)]


def corona(scale: float) -> Sprite:
    """The rays and flames, standing still."""
    art = blank(square(_CORONA), scale)
    with painting(art, scale) as painter:
        for part in (_rays(scale), *(_flame(number, 0, scale) for number in range(_RAYS))):
            paste(painter, part, 0)
    return art


@lru_cache(maxsize=1)
def _rays(scale: float) -> Sprite:
    art, ray = blank(square(_CORONA), scale), QPainterPath(QPointF(94, -9))
    ray.lineTo(_CORONA - 2, 0)
    ray.lineTo(94, 9)
    with painting(art, scale) as painter:
        halo = _radial(_CORONA, (0.6, "#F0FFC860"), (0.75, "#60FF9A30"), (1, "#00FF8020"))
        painter.fillRect(square(_CORONA), halo)
        painter.setPen(QPen(QColor("#70A8480E"), 0.5))
        for _ in range(_RAYS):
            painter.fillPath(ray, _radial(_CORONA, (0.6, "#E0FFF0B8"), (1, "#70FFD070")))
            painter.drawLine(QLineF(100, 0, _CORONA - 6, 0))
            painter.rotate(360 / _RAYS)
    return art


@lru_cache(maxsize=_RAYS * _WAVES)
def _flame(number: int, step: int, scale: float) -> Sprite:
    """The one after that ray, with a wave that runs out along it."""
    way, turn = rect(1, tau * (number + 0.5) / _RAYS), tau * step / _WAVES
    shares = [n / 12 for n in range(13)]
    spine = [(97 + (52 + 3 * sin(turn)) * n + 6j * n**0.7 * sin(7 * n - turn), 13j * (1 - n)) for n in shares]
    outline = [middle + half for middle, half in spine] + [middle - half for middle, half in reversed(spine)]
    shape = QPolygonF([point(way * corner) for corner in outline])
    art = blank(shape.boundingRect().adjusted(-1, -1, 1, 1), scale)
    with painting(art, scale) as painter:
        painter.setBrush(_radial(_CORONA, (0.62, "#F0FFD860"), (0.95, "#B0F0601C")))
        painter.setPen(QPen(QColor("#A0FFE8A0"), 0.5))
        painter.drawPolygon(shape)
    return art


@lru_cache(maxsize=4)
def disc(scale: float) -> Sprite:
    art = blank(square(101), scale)
    with painting(art, scale) as painter:
        painter.setBrush(_radial(100, (0, "#FFFBE0"), (0.45, "#FFE890"), (0.8, "#FCBC44"), (0.92, "#F08A24")))
        painter.drawEllipse(square(99))
        paint_glow(painter, -25 - 35j, 55, faded(QColor("#FFFFFF"), 0.45))
        paste(painter, sprite("sky/sun-face", scale), 0)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for radius, colour, width in ((96, "#B8200F", 8), (99.3, "#5A0C06", 1.4), (91.6, "#FFF6DC", 1.2)):
            painter.setPen(QPen(QColor(colour), width))
            painter.drawEllipse(square(radius))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#FFE8A0"))
        for step in range(64):
            way = rect(1, tau * step / 64)
            painter.drawPolygon([point(way * corner) for corner in (92 - 3j, 98, 92 + 3j)])
    return art


def _radial(radius: float, *stops: tuple[float, str]) -> QRadialGradient:
    result = QRadialGradient(QPointF(), radius)
    result.setStops([(stop, QColor(colour)) for stop, colour in stops])
    return result
