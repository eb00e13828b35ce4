"""The sprites of what stands on a site, from its bare footings to its guns and banner."""

from functools import lru_cache
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from dragons_client.games.skysiege.figures.teams import TEAM_ARMS, TEAM_COLOURS
from dragons_client.games.skysiege.sky.baking import (
    blank,
    paint_glow,
    painting,
    paste,
    point,
    square,
    tinted,
    trimmed,
)
from dragons_client.games.skysiege.sky.isles import isle
from dragons_client.mapview.sprites import Sprite, sprite
from dragons_client.theme.heraldry import paint_banner
from dragons_client.theme.palette import INK, IVORY, faded, round_pen
from shared.games.skysiege.names import SiteKind, TowerName


class Plot(NamedTuple):
    """A kind's art, as drawn for a site of ``radius``. Places are from the site's middle."""

    radius: int
    isle: int
    ground: complex
    half: int
    """Half the building's width."""
    height: int
    pole: complex
    banner: int


PLOTS: dict[SiteKind, Plot] = {
    "roost": Plot(78, 112, 32j, 64, 118, 76 + 6j, 54),
    "mine": Plot(48, 78, 12j, 44, 58, -48 - 14j, 40),
    "village": Plot(48, 80, 14j, 46, 62, -44 - 20j, 38),
    "tower": Plot(34, 33, 18j, 19, 48, 0j, 0),
}
GUN_STEPS = 48
BANNER_STEPS = 8
_SMALLEST_ISLE = 64
_PAINTED = "#1F6FD0"
"""The colour in the art that a team's replaces."""
_UNCLAIMED = "#B8AC98"
_TIMBER = QColor("#D29A58")


def site_picture(kind: SiteKind, team: int | None, size: int) -> QPixmap:
    """A finished building on its isle, in a square of ``size`` pixels. A small one has no isle."""
    plot = PLOTS[kind]
    on_isle = size >= _SMALLEST_ISLE
    above, below = plot.height + 6, 1.35 * plot.isle if on_isle else 14
    scale = size / max(above + below, 2.3 * (plot.isle if on_isle else plot.half))
    art = blank(QRectF(0, 0, size - 1, size - 1), 1)
    foot = complex(size / 2, size / 2 + (above - below) / 2 * scale)
    with painting(art, 1) as painter:
        if on_isle:
            paste(painter, isle(0, plot.isle, scale), foot)
        paste(painter, building(art_name(kind, "plain"), team, 0, scale), foot)
    return QPixmap.fromImage(art.image)


def art_name(kind: SiteKind, tower: TowerName) -> str:
    return f"sky/tower-{tower}" if kind == "tower" else f"sky/{kind}"


def in_colours(name: str, team: int | None, scale: float) -> Sprite:
    return sprite(name, scale, (_PAINTED, _UNCLAIMED if team is None else TEAM_COLOURS[team].name()))


@lru_cache(maxsize=96)
def building(name: str, team: int | None, harm: int, scale: float) -> Sprite:
    """Each step of ``harm`` adds soot and cracks to those of the last."""
    whole = in_colours(name, team, scale)
    if not harm:
        return whole
    art, dice = Sprite(whole.image.copy(), whole.left, whole.top), Random(name)
    half, height = -whole.left / scale, -whole.top / scale
    with painting(art, scale) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.setPen(round_pen(QColor("#1A0E08"), 1.2))
        for _ in range(3 * harm):
            spot = complex(dice.uniform(-0.7, 0.7) * half, -dice.uniform(0.1, 0.7) * height)
            paint_glow(painter, spot, half * 0.45, QColor("#B01A0E08"))
            painter.drawPolyline([point(spot + dice.uniform(-4, 4) + n * 4j) for n in range(-2, 3)])
    return art


@lru_cache(maxsize=16)
def footings(kind: SiteKind, scale: float) -> Sprite:
    """A ring of stones, under the ghost of what may be built."""
    plot = PLOTS[kind]
    art = blank(QRectF(-plot.half - 10, -plot.height - 8, 2 * plot.half + 20, plot.height + 36), scale)
    count = plot.half // 3 + 5
    stones = [complex(cos(tau * n / count), 0.34 * sin(tau * n / count)) * plot.half for n in range(count)]
    with painting(art, scale) as painter:
        painter.setBrush(QColor("#B08A6A44"))
        painter.drawEllipse(QPointF(), plot.half * 0.95, plot.half * 0.32)
        painter.setPen(round_pen(INK, 0.8))
        for stone in sorted(stones, key=lambda z: z.imag):
            for rise, colour in ((0, "#8E8272"), (2.5, "#E0D4B8")):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(
                    QRectF(stone.real * 0.9 - 4, stone.imag * 0.9 - 2 - rise, 8, 4.5), 1, 1
                )
        painter.setOpacity(0.42)
        paste(painter, tinted(in_colours(art_name(kind, "plain"), None, scale), faded(IVORY, 0.45)), 0)
    return art


@lru_cache(maxsize=16)
def scaffold(kind: SiteKind, scale: float) -> Sprite:
    plot = PLOTS[kind]
    art = blank(QRectF(-plot.half - 10, -plot.height - 6, 2 * plot.half + 20, plot.height + 18), scale)
    bays, lifts = max(1, plot.half // 14), plot.height // 18
    xs = [(plot.half + 2) * (2 * bay / bays - 1) for bay in range(bays + 1)]
    ys = [8 - (plot.height + 6) * lift / lifts for lift in range(lifts + 1)]
    poles = [QLineF(x, ys[0], x, ys[-1] - 5) for x in xs] + [
        QLineF(xs[0] - 5, y, xs[-1] + 5, y) for y in ys[1:]
    ]
    cells = [(bay, lift) for bay in range(bays) for lift in range(lifts) if (bay + lift) % 2 == 0]
    braces = [QLineF(xs[bay], ys[lift], xs[bay + 1], ys[lift + 1]) for bay, lift in cells]
    with painting(art, scale) as painter:
        for lines, width in ((braces, 0.9), (poles, 1.7)):
            for pen in (round_pen(INK, width + 1.3), round_pen(_TIMBER, width)):
                painter.setPen(pen)
                painter.drawLines(lines)
    return art


@lru_cache(maxsize=6 * 2 * GUN_STEPS)
def gun(tower: TowerName, team: int, step: int, scale: float) -> Sprite:
    level, art = in_colours(f"sky/gun-{tower}", team, 2 * scale), blank(square(34), scale)
    with painting(art, 0.5) as painter:
        painter.rotate(360 * step / GUN_STEPS)
        painter.drawImage(level.left, level.top, level.image)
    return trimmed(art)


@lru_cache(maxsize=128)
def banner(team: int, height: int, step: int, scale: float) -> Sprite:
    art = blank(QRectF(-4, -height - 4, height + 10, height + 8), scale)
    with painting(art, scale) as painter:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        paint_banner(painter, QPointF(), height, TEAM_ARMS[team], step / BANNER_STEPS)
    return trimmed(art)
