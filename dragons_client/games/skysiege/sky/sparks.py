"""Small moving lights and shades at the sites: a builder's gold, the fire and smoke of damage, and relics."""

from cmath import rect
from functools import lru_cache
from math import pi, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from dragons_client.games.skysiege.figures.relics import relic_picture
from dragons_client.games.skysiege.sky.baking import blank, paint_glow, paint_star, painting, point, square
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.mapview.sprites import Sprite
from dragons_client.theme.palette import IVORY, TALISMAN, faded, gradient
from shared.games.skysiege.names import RelicName

_GOLD = "#FFD870"
_HEARTHS = (-0.35 + 0.05j, 0.45 - 0.15j, 0.05 - 0.55j)
"""Where a building burns, in its radius from its middle."""
_RELIC_STEPS = 8


@lru_cache(maxsize=32)
def mote(colour: str, radius: float, scale: float) -> Sprite:
    art = blank(square(radius), scale)
    with painting(art, scale) as painter:
        paint_glow(painter, 0, radius, QColor(colour))
        paint_star(painter, 0, radius * 0.6, IVORY)
    return art


def paint_building_stream(lens: Lens, start: complex, end: complex, radius: float) -> None:
    """Gold winds from a dragon to the top of the work, and sparks fly there."""
    for number in range(12):
        age = (lens.beat / 22 + number / 12) % 1
        sway = sin(age * pi) * 16 * (1 if number % 2 else -1)
        place = start + (end - start) * age + sway * 1j * (end - start) / (abs(end - start) or 1)
        lens.put(mote(_GOLD, 9, lens.scale), place)
    for number in range(8):
        blows, age = divmod(lens.beat / 16 + number / 8, 1)
        anvil = end + radius * 0.7 * sin(blows * 2.1 + number * 4)
        flight = rect(60 * age, -pi / 2 + sin(number * 7 + blows)) + 45j * age * age
        lens.put(mote(_GOLD, 7, lens.scale), anvil + flight, 1 - age * age)


def paint_fires(lens: Lens, place: complex, radius: float, count: int) -> None:
    for number, hearth in enumerate(_HEARTHS[:count]):
        foot = place + hearth * radius
        for puff in range(4):
            age = (lens.beat / 50 + puff / 4 + number * 0.3) % 1
            lens.put(_smoke(int(age * 6), lens.scale), foot + age * (20 - 60j) - 14j, min(1, 2 * (1 - age)))
        lens.put(_flame(int(lens.beat / 2.5 + number * 2) % 6, lens.scale), foot)


def paint_relic(lens: Lens, relic: RelicName, place: complex) -> None:
    lens.put(_halo(int(lens.beat / 3) % _RELIC_STEPS, lens.scale), place)
    lens.put(_relic(relic, lens.scale), place + 4j * sin(lens.beat / 9))
    for number in range(5):
        lens.put(mote(TALISMAN.name(), 8, lens.scale), place + rect(42, lens.beat / 20 + tau * number / 5))


@lru_cache(maxsize=12)
def shade(radius: int, scale: float) -> Sprite:
    art = blank(square(radius), scale)
    with painting(art, scale) as painter:
        for reach in (radius, 0.8 * radius):
            paint_glow(painter, 0, reach, QColor("#D0100C28"))
    return art


@lru_cache(maxsize=12)
def _smoke(age: int, scale: float) -> Sprite:
    radius = 12 + 3 * age
    art = blank(square(radius), scale)
    with painting(art, scale) as painter:
        paint_glow(painter, 0, radius, QColor("#E0706878" if age > 2 else "#F0383038"))
    return art


@lru_cache(maxsize=12)
def _flame(step: int, scale: float) -> Sprite:
    art = blank(QRectF(-24, -36, 48, 52), scale)
    with painting(art, scale) as painter:
        paint_glow(painter, -8j, 24, QColor("#B0FF7020"))
        for x, height, width in ((-5, 17, 6), (5, 20, 6), (0, 28, 8)):
            turn = tau * step / 6 + x
            tongue = QPainterPath(QPointF(x, 0))
            tip = QPointF(x + 3 * sin(turn), -height * (1 + 0.18 * sin(turn + 2)))
            tongue.cubicTo(QPointF(x - 1.6 * width, -3), QPointF(x - 1, -height / 2), tip)
            tongue.cubicTo(QPointF(x + 2, -height / 2), QPointF(x + 1.6 * width, -3), QPointF(x, 0))
            painter.fillPath(tongue, gradient(0, -height, 0, 0, QColor("#E0300F"), QColor("#FF9A30"), IVORY))
    return art


@lru_cache(maxsize=2 * _RELIC_STEPS)
def _halo(step: int, scale: float) -> Sprite:
    art = blank(square(96), scale)
    with painting(art, scale) as painter:
        for ray in range(12):
            way = rect(1, tau * (ray + 2 * step / _RELIC_STEPS) / 12)
            tip = way * (94 if ray % 2 else 64)
            painter.setBrush(
                gradient(0, 0, tip.real, tip.imag, IVORY, faded(TALISMAN, 0.8), faded(TALISMAN, 0.2))
            )
            painter.drawPolygon([point(way * 8j), point(tip), point(way * -8j)])
        paint_glow(painter, 0, 80, TALISMAN)
    return art


@lru_cache(maxsize=6)
def _relic(relic: RelicName, scale: float) -> Sprite:
    half = round(27 * scale)
    return Sprite(relic_picture(relic, 2 * half).toImage(), -half, -half)
