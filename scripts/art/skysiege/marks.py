"""The small pictures of effects, the relics, and the frames of a blast. A cell reaches 50 each way."""

from cmath import rect
from functools import partial
from math import tau
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from dragons_client.games.skysiege.figures.marks import BLAST_FRAMES, Mark
from dragons_client.games.skysiege.figures.relics import RELIC_LIGHTS
from dragons_client.theme import art
from dragons_client.theme.palette import faded, gilding, gradient
from shared.games.skysiege.names import RELICS, RelicName

from .pen import (
    INK,
    Drawing,
    blend,
    curve,
    disc,
    drawn,
    fill,
    glow,
    mirrored,
    polygon,
    radial,
    sheet,
    stroke,
    thorn,
)
from .shots import draw_stone, draw_web

_PIXELS = 192
_HEAT = ("#40344a", "#74505c", "#b82a10", "#ff7a14", "#ffd04a", "#fffbe8")


def bake_marks() -> QImage:
    return sheet([drawn(_MARKS[mark], _PIXELS, 50) for mark in Mark])


def bake_relics() -> QImage:
    return sheet([drawn(partial(_relic, relic), _PIXELS, 50) for relic in RELICS])


def bake_blast() -> QImage:
    return sheet([drawn(partial(_blast, (n + 1) / BLAST_FRAMES), _PIXELS, 50) for n in range(BLAST_FRAMES)])


def _blast(age: float, painter: QPainter) -> None:
    """Tongues of fire and curled billows, that swell, cool to smoke and part."""
    dice, grown = Random(4), 1 - 0.62 * (1 - age) ** 4
    glow(painter, 0, 50, "#ff8a24", max(0, 1 - 1.3 * age))
    for n in range(14):
        way, bend = rect(dice.uniform(40, 50) * grown, n * tau / 14), dice.uniform(-0.25, 0.25)
        if age < 0.5:
            tongue = thorn(way * 0.45, way * min(1, 1.3 - age), 7 * grown, bend)
            fill(painter, tongue, radial(0, 50 * grown, *map(_heated, (1, 0.9 - age, 0.7 - age))))
    for count, out, warmth in ((11, 27, 0.95), (7, 16, 1.2), (3, 6, 1.45)):
        for n in range(count):
            angle = (n + dice.uniform(-0.3, 0.3)) * tau / count + out
            centre = rect(out * dice.uniform(0.85, 1.1) * (grown + 0.2 * age), angle)
            radius = dice.uniform(9.5, 13) * grown * (1 - age ** dice.uniform(2.5, 6) * 0.9)
            heat = warmth - 1.35 * age
            shades = map(_heated, (heat + 0.22, heat + 0.08, heat - 0.14))
            fill(
                painter, disc(centre, radius), radial(centre - rect(radius / 3, angle), radius * 1.4, *shades)
            )
            curl = [
                centre + rect(radius * min(1.06, 0.12 + k * 0.12), angle + (k - 11) * 0.6) for k in range(15)
            ]
            stroke(painter, curve(curl, closed=False), _heated(heat - 0.36), 0.7)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
    painter.fillRect(QRectF(-50, -50, 100, 100), faded(QColor("white"), 2.6 * (1.06 - age)))


def _heated(heat: float) -> str:
    step = max(0, min(0.999, heat)) * (len(_HEAT) - 1)
    return blend(_HEAT[int(step)], _HEAT[int(step) + 1], step % 1)


def _veil(colour: str, *opacities: float) -> Drawing:
    shades = [faded(QColor(colour), opacity) for opacity in opacities]
    return lambda painter: fill(painter, disc(0, 50), radial(0, 50, *shades))


def _star(painter: QPainter) -> None:
    glow(painter, 0, 34, "#ffffff", 0.9)
    fill(painter, polygon([rect(11 if n % 2 else 49, n * tau / 8) for n in range(8)]), "#ffffff")


def _streak(painter: QPainter) -> None:
    fill(
        painter,
        curve(mirrored([49, 30 + 6j, -49])),
        gradient(-49, 0, 30, 0, QColor(0, 0, 0, 0), QColor("white")),
    )


def _puff(painter: QPainter) -> None:
    for n in range(7):
        glow(painter, rect(19 + n % 3 * 3, n * tau / 7), 25, "#ffffff", 0.9)
    glow(painter, 0, 36, "#ffffff")


def _coin(painter: QPainter) -> None:
    fill(painter, disc(0, 42), gilding(-42, 42), 7)
    stroke(painter, disc(0, 26), "#86601f", 5)


def _shield(painter: QPainter) -> None:
    _veil("#d8f4ff", 0.04, 0.04, 0.05, 0.06, 0.08, 0.12, 0.2, 0.32, 0.6, 0)(painter)
    stroke(painter, disc(0, 45), "#f0fcff", 0.9)
    for turn in (3.5, 0.4):
        stroke(painter, curve([rect(39, turn + n * 0.25) for n in range(4)], closed=False), "#ffffff", 1.8)


def _own(painter: QPainter) -> None:
    _veil("#fff6dc", 0.3, 0.26, 0.18, 0.12, 0.1, 0.2, 0)(painter)
    stroke(painter, disc(0, 43), faded(QColor(INK), 0.55), 2.8)
    stroke(painter, disc(0, 43), "#fff6dc", 1.3)
    for n in range(4):
        way = rect(1, (n + 0.5) * tau / 4)
        fill(painter, polygon([way * z for z in (49, 43 + 3j, 38, 43 - 3j)]), "#f8e3a0", 0.7)


def _helper(painter: QPainter) -> None:
    glow(painter, 0, 50, "#8cf08a", 0.8)
    for side in (-1, 1):
        for tip in (side * 40 - 26j, side * 30 + 20j):
            fill(painter, curve([0, tip - 16j, tip * 1.15, tip + 16j]), faded(QColor("#f0ffe8"), 0.85), 1.5)
    fill(painter, polygon([-10j, 12 + 26j, -12 + 26j]), "#58c060", 2)
    fill(painter, disc(-14j, 10), "#fff0d0", 2)


def _relic(relic: RelicName, painter: QPainter) -> None:
    light = RELIC_LIGHTS[relic]
    glow(painter, 0, 50, light)
    rays = polygon([rect((47, 33, 40, 33)[n % 4], n * tau / 32) for n in range(32)])
    fill(painter, rays, gilding(-40, 40), 1.5)
    fill(painter, disc(0, 33), gilding(-33, 33), 1.5)
    fill(painter, disc(0, 27.5), radial(0, 28, blend(light, INK, 0.5), INK), 1.5)
    gem = radial(-6 - 8j, 32, "#ffffff", light, blend(light, INK, 0.4))
    if relic == "health":
        fill(
            painter,
            curve([z * 1j for z in mirrored([23, 23, 2 + 22j, -16 + 22j, -20 + 6j, -9, -9])]),
            gem,
            1.5,
        )
    elif relic == "breath":
        tongues = (
            22j,
            19 + 16j,
            15 - 10j,
            15 - 10j,
            8 - 1j,
            9 - 14j,
            -25j,
            -25j,
            -4 - 10j,
            -19 + 2j,
            -14 + 20j,
        )
        fill(painter, curve(tongues), gem, 1.5)
        fill(painter, curve([18j, 10 + 14j, 0, 0, -10 + 14j]), "#ffffff")
    else:
        spiral = curve([rect(2 + n * 1.35, n * 0.8) for n in range(16)], closed=False)
        stroke(painter, spiral, INK, 8)
        stroke(painter, spiral, gem, 5.5)


_MARKS: dict[Mark, Drawing] = {
    Mark.GLOW: _veil("#ffffff", 1, 0.7, 0.32, 0.1, 0),
    Mark.STAR: _star,
    Mark.STREAK: _streak,
    Mark.RING: _veil("#ffffff", *[0] * 24, 0.03, 0.06, 0.1, 0.16, 0.26, 1, 0),
    Mark.PUFF: _puff,
    Mark.CHIP: lambda painter: fill(painter, polygon([46, -10 + 24j, -40 + 6j, -16 - 22j]), "#ffffff"),
    Mark.STONE: lambda painter: draw_stone(painter, 0, 40, Random(2), INK),
    Mark.COIN: _coin,
    Mark.SHIELD: _shield,
    Mark.WEB: lambda painter: draw_web(painter, "#f0ffe0", 43),
    Mark.OWN: _own,
    Mark.AIM: lambda painter: fill(painter, polygon([30, -22 + 34j, -6, -22 - 34j]), "#fff6dc", 6),
    Mark.HELPER: _helper,
    Mark.HAMMER: lambda painter: art.paint_icon(painter, "hammer", QRectF(-40, -40, 80, 80)),
}
