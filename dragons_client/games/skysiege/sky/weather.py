"""Stars and clouds at several depths, which slide past at their own speeds, so that flight is felt."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import sin
from random import Random

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from dragons_client.games.skysiege.sky.baking import (
    blank,
    paint_glow,
    paint_star,
    painting,
    paste,
    point,
    square,
    trimmed,
)
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.mapview.sprites import Sprite, sprite
from dragons_client.theme.palette import WHITE, faded, gradient

_FIELD = 2300 + 1500j
"""Each layer repeats after this."""
_DUST = ((0.2, 420, QColor("#7C84B8")), (0.35, 220, QColor("#B4B4D8")))
_STAR_COLOURS = ("#FFF0C8", "#C8DCFF", "#FFFFFF")
_STAR_DEPTH = 0.5
_CLOUDS = ((0.62, 4, 3, 1.5, 0.19), (0.82, 3, 2, 2.5, 0.27))
"""Depth, columns and rows in a field, size and opacity."""
_WIND = 0.25
_SHAPES = 3


def paint_weather(lens: Lens, reach: int) -> None:
    painter = lens.painter
    painter.save()
    chart = square(reach * lens.scale, lens.sun).toRect()
    painter.setClipRect(chart & QRect(0, 0, lens.width, lens.height))
    for depth, count, colour in _DUST:
        painter.setPen(QPen(colour, 0 if lens.ratio < 2 else lens.ratio, c=Qt.PenCapStyle.SquareCap))
        for corner in _fields(lens, depth):
            painter.translate(point(corner))
            painter.drawPoints(_dust(round(count * min(1, 2 * lens.scale / lens.ratio) ** 2), lens.scale))
            painter.translate(point(-corner))
    for number, spot in _seen(lens, _STAR_DEPTH, _scatter(8, 6), 12):
        twinkle = 0.66 + 0.3 * sin(lens.beat * (0.04 + number % 5 * 0.015) + number)
        lens.stamp(_star(number % 6, lens.scale), spot, twinkle)
    for depth, columns, rows, size, opacity in _CLOUDS:
        for number, spot in _seen(lens, depth, _scatter(columns, rows), 125 * size, lens.beat * _WIND):
            lens.stamp(_cloud(number % _SHAPES, round(size * lens.scale, 2), opacity), spot)
    painter.restore()


def warm_weather(scale: float) -> Iterator[object]:
    for *_, size, opacity in _CLOUDS:
        for shape in range(_SHAPES):
            yield _cloud(shape, round(size * scale, 2), opacity)


def _fields(lens: Lens, depth: float) -> list[complex]:
    """The corner of each repeat that shows."""
    width, height = round(_FIELD.real * lens.scale), round(_FIELD.imag * lens.scale)
    shift = lens.sun * depth
    columns = range(round(shift.real) % width - width, lens.width, width)
    return [
        complex(x, y)
        for y in range(round(shift.imag) % height - height, lens.height, height)
        for x in columns
    ]


def _seen(
    lens: Lens, depth: float, places: Sequence[complex], margin: float, blown: float = 0
) -> Iterator[tuple[int, complex]]:
    room = margin * lens.scale
    width = max(_FIELD.real * lens.scale, lens.width + 2 * room)
    height = max(_FIELD.imag * lens.scale, lens.height + 2 * room)
    shift = (lens.sun + blown * lens.scale) * depth
    for number, place in enumerate(places):
        x, y = (place.real * width + shift.real) % width, (place.imag * height + shift.imag) % height
        if x < lens.width + 2 * room and y < lens.height + 2 * room:
            yield number, complex(x - room, y - room)


@cache
def _scatter(columns: int, rows: int) -> list[complex]:
    """One place in each cell of a unit square."""
    dice = Random(columns)
    cells = [(column, row) for column in range(columns) for row in range(rows)]
    return [complex((x + dice.random() * 0.8) / columns, (y + dice.random() * 0.8) / rows) for x, y in cells]


@lru_cache(maxsize=4)
def _dust(count: int, scale: float) -> QPolygonF:
    dice = Random(count)
    places = [complex(dice.random() * _FIELD.real, dice.random() * _FIELD.imag) for _ in range(count)]
    return QPolygonF([point(place * scale) for place in places])


@lru_cache(maxsize=12)
def _star(kind: int, scale: float) -> Sprite:
    art, colour, radius = (
        blank(square(12), scale),
        QColor(_STAR_COLOURS[kind % 3]),
        (3, 3.5, 4, 4, 5, 7)[kind],
    )
    with painting(art, scale) as painter:
        paint_glow(painter, 0, radius * 1.7, faded(colour, 0.35))
        paint_star(painter, 0, radius, colour)
    return art


@lru_cache(maxsize=12)
def _cloud(shape: int, scale: float, opacity: float) -> Sprite:
    """A bank of the atlas's curled clouds, rosy above and dissolving below."""
    box = QRectF(-122, -42, 244, 66)
    art = blank(box, scale)
    banks = (
        ((2, -4 - 12j), (1, 52 - 1j), (3, -40 + 4j)),
        ((1, 22 - 10j), (3, -8 + 4j)),
        ((3, -22 - 9j), (2, 34 + 4j)),
    )
    with painting(art, scale) as painter:
        for number, place in banks[shape]:
            paste(painter, sprite(f"cloud-{number}", scale, ("#937649", "#000000")), place)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(box, gradient(0, -36, 0, 18, QColor("#A8FFA890"), QColor("#C07860E8")))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        fading = [faded(WHITE, opacity * share) for share in (1.2, 1.2, 1, 0.3)]
        painter.fillRect(box, gradient(0, -36, 0, 22, *fading))
    return trimmed(art)
