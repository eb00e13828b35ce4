"""Floating isles. A seed gives each its own shore, crags, season and trees."""

from cmath import rect
from functools import lru_cache
from math import cos, pi, sin, tau
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from dragons_client.games.skysiege.sky.baking import blank, paint_glow, painting, paste, point, trimmed
from dragons_client.mapview.sprites import Sprite, sprite
from dragons_client.theme.palette import BLACK, faded, gradient, mix, round_pen


class _Season(NamedTuple):
    light: str
    shade: str
    rock: str
    trees: tuple[str, ...]


_SEASONS = (
    _Season("#B4CC68", "#62953F", "#B08E6C", ("oak-1", "oak-2", "oak-3")),
    _Season("#8FBA68", "#3F7A48", "#9A8E96", ("pine-1", "pine-2", "pine-3")),
    _Season("#CCC868", "#85953F", "#BC8660", ("oak-autumn", "oak-autumn", "oak-2")),
    _Season("#A4CC74", "#4F9058", "#A89880", ("oak-3", "pine-2", "oak-1")),
    _Season("#BCD070", "#6AA048", "#C0A070", ("palm-1", "palm-2", "oak-2")),
)
_INK = QColor("#1E1220")
_DEPTHS = QColor("#33264E")
_SQUASH = 0.44
_WOODED = 50
"""A narrower isle has room for its tower alone."""


@lru_cache(maxsize=96)
def isle(seed: int, half: int, scale: float) -> Sprite:
    """``half`` is half its width. Its origin is the middle of its meadow."""
    dice, season = Random(seed), _SEASONS[seed % len(_SEASONS)]
    waves = [(lobes, dice.uniform(0.02, 0.06), dice.uniform(0, tau)) for lobes in (2, 3, 5, 8)]

    def shore(angle: float) -> complex:
        out = half * (0.96 + sum(height * sin(lobes * angle + shift) for lobes, height, shift in waves))
        return complex(out * cos(angle), out * sin(angle) * _SQUASH)

    rim = [shore(tau * step / 48) for step in range(48)]
    art = blank(QRectF(-1.2 * half, -0.5 * half - 30, 2.4 * half, 2.15 * half + 30), scale)
    with painting(art, scale) as painter:
        _paint_crags(painter, dice, rim[:25], half, QColor(season.rock))
        _paint_meadow(painter, dice, rim, half, season)
        if half > _WOODED:
            if seed % 3 != 1:
                _paint_fall(painter, rim[dice.choice((6, 7, 17, 18))], half)
            angles = [dice.gauss(side, 0.42) for side in (-0.35, pi + 0.35) for _ in range(half // 14)]
            for foot in sorted((shore(a) * dice.uniform(0.76, 0.94) for a in angles), key=lambda z: z.imag):
                size = round(scale * dice.choice((1.05, 1.4)), 2)
                paste(painter, sprite(dice.choice(season.trees), size), foot)
    return trimmed(art)


def _paint_crags(painter: QPainter, dice: Random, front: list[complex], half: int, rock: QColor) -> None:
    """Hanging peaks, the deepest behind, each lit from the left."""
    keel, depth = dice.uniform(-0.2, 0.2) * half, dice.uniform(1.15, 1.45) * half
    for span, stride, length, gloom in ((14, 5, 1, 0.48), (8, 4, 0.68, 0.3), (4, 3, 0.3, 0.12)):
        starts = sorted({*range(0, 25 - span, stride), 24 - span}, key=lambda n: -abs(n + span / 2 - 12))
        for start in starts:
            right, left = front[start] - 2j, front[start + span] - 2j
            middle = (left + right) / 2
            fall = depth * length * (1 - 0.6 * abs(middle.real) / half) * dice.uniform(0.75, 1)
            tip = complex(middle.real * (1 - 0.3 * length) + keel * length, middle.imag + fall)
            rough = half * 0.045
            west, east = _jagged(dice, left, tip, rough), _jagged(dice, right, tip, rough)
            ridge = _jagged(dice, middle, tip, rough * 1.5)
            lit = mix(rock, _DEPTHS, gloom)
            painter.setPen(round_pen(_INK, 1.2))
            painter.setBrush(gradient(0, middle.imag, 0, tip.imag, lit.lighter(112), mix(lit, _DEPTHS, 0.45)))
            painter.drawPolygon(_polygon([*west, *reversed(east), complex(middle.real, 0)]))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(_DEPTHS, 0.5))
            painter.drawPolygon(_polygon([*ridge, *reversed(east)]))
            painter.setPen(round_pen(faded(_INK, 0.3), 0.7))
            for edge, inner in zip(west[1:-1], ridge[1:-1], strict=True):
                painter.drawLine(point(edge), point((edge + inner) / 2 + 2j))
    for side in (-1, 1):
        stone = complex(side * dice.uniform(0.5, 0.8), dice.uniform(0.9, 1.3)) * half
        size = dice.uniform(0.05, 0.09) * half
        painter.setPen(round_pen(_INK, 1))
        painter.setBrush(gradient(stone.real - size, 0, stone.real + size, 0, rock, _DEPTHS))
        painter.drawPolygon(
            _polygon([stone + size * z for z in (-1, -0.4 - 0.6j, 0.8 - 0.4j, 1, 0.1 + 1.8j)])
        )


def _paint_meadow(painter: QPainter, dice: Random, rim: list[complex], half: int, season: _Season) -> None:
    light, shade = QColor(season.light), QColor(season.shade)
    turf = [z + (dice.uniform(3, 5) if step % 2 else dice.uniform(5, 8)) * 1j for step, z in enumerate(rim)]
    for root in dice.sample(rim[3:22], half // 12):
        vine, length = QPainterPath(point(root)), dice.uniform(0.2, 0.5) * half
        vine.cubicTo(*(point(root + bend + length * 1j * n / 3) for n, bend in ((1, 4), (2, -4), (3, 1))))
        painter.strokePath(vine, round_pen(shade.darker(125), 1.3))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        for leaf in range(2, 7):
            painter.drawEllipse(point(root + length * 1j * leaf / 6 + (-1) ** leaf * 1.5), 1.9, 1.4)
    painter.setPen(round_pen(_INK, 1.3))
    painter.setBrush(shade.darker(150))
    painter.drawPolygon(_polygon([rim[0], *turf[:25], *rim[24:]]))
    painter.setPen(round_pen(light.lighter(112), 0.9))
    painter.setBrush(gradient(-half * 0.5, -half * 0.5, half * 0.5, half * 0.6, light, shade))
    painter.drawPolygon(_polygon([z * 0.985 for z in rim]))
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.scale(1, _SQUASH)
    for colour in (light, shade) * 3:
        paint_glow(painter, rect(half * 0.6, dice.uniform(0, tau)), half * 0.35, faded(colour, 0.7))
    paint_glow(painter, 0.1 * half, half * 0.85, faded(BLACK, 0.3))
    painter.restore()
    for number in range(half // 3):
        spot = dice.choice(rim) * dice.uniform(0.55, 0.92)
        if number % 3:
            painter.setPen(round_pen(shade.darker(135), 0.7))
            painter.drawPolyline(_polygon([spot - 1.5 - 2.5j, spot, spot + 1.2 - 3j]))
        else:
            painter.setPen(round_pen(QColor(dice.choice(("#FFF6DC", "#FFD84A", "#F4A8C8"))), 1.9))
            painter.drawPoint(point(spot))


def _paint_fall(painter: QPainter, lip: complex, half: int) -> None:
    """A brook that spills over the edge, and thins to mist."""
    water, foam, drop = QColor("#6CC4D8"), QColor("#EAFBFF"), lip.imag + half * 1.1
    brook = QPainterPath(point(lip * 0.62))
    brook.quadTo(point(lip * 0.9 - 5j), point(lip))
    painter.strokePath(brook, round_pen(QColor("#25647F"), 7))
    painter.strokePath(brook, round_pen(water, 5))
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, left, right, end in (
        (water, -4, 4, drop),
        (foam, -2.6, -1, drop - 12),
        (foam, 1, 2, drop - 30),
    ):
        painter.setBrush(gradient(0, lip.imag, 0, end, colour, faded(colour, 0.75), faded(colour, 0)))
        foot = complex(lip.real, end)
        painter.drawPolygon(_polygon([lip + left, lip + right, foot + 2 * right, foot + 2 * left]))


def _jagged(dice: Random, start: complex, end: complex, rough: float) -> list[complex]:
    between = [start + (end - start) * n / 5 + complex(dice.uniform(-1, 1), 0) * rough for n in range(1, 5)]
    return [start, *between, end]


def _polygon(corners: list[complex]) -> QPolygonF:
    return QPolygonF([point(corner) for corner in corners])
