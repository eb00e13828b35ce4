"""Medallions at the window's edge, which point to the sun, the roosts and any relic out of sight."""

from cmath import phase, rect
from collections.abc import Sequence
from functools import lru_cache
from math import copysign, tau
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from dragons_client.games.skysiege.figures.relics import relic_picture
from dragons_client.games.skysiege.figures.teams import TEAM_LIGHTS
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky.baking import blank, painting, paste, point, square, trimmed
from dragons_client.games.skysiege.sky.buildings import in_colours
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.games.skysiege.sky.sun import disc
from dragons_client.mapview.sprites import Sprite
from dragons_client.theme import palette
from dragons_client.theme.palette import round_pen
from shared.games.skysiege.names import RelicName
from shared.games.skysiege.view import Work

_INSET = 34
_RADIUS = 17
_STEPS = 64
_SUNLIGHT = "#FF7A40"


class _Plate(NamedTuple):
    middle: complex
    half: complex
    """Its depth and its breadth, as seen from its edge of the window."""
    inward: complex


def paint_pointers(lens: Lens, scene: Scene, works: dict[int, Work], covered: Sequence[QRectF]) -> None:
    """They go round what is ``covered``."""
    marks = [(0j, scene.setting.rules.sun.radius, _SUNLIGHT, _sun(lens.ratio))]
    for relic in scene.moment.relics:
        marks.append((scene.sites[relic.site], 30, palette.TALISMAN.name(), _relic(relic.relic, lens.ratio)))
    for work in works.values():
        if scene.setting.sky.sites[work.site].kind == "roost":
            hostile = scene.team not in (None, work.team)
            marks.append(
                (scene.sites[work.site], 60, TEAM_LIGHTS[work.team], _roost(work.team, hostile, lens.ratio))
            )
    middle, inset = complex(lens.width, lens.height) / 2, _INSET * lens.ratio
    taken, room = list[complex](), 2 * _RADIUS * lens.ratio
    window = 2 * middle / lens.ratio
    plates = [_plate(box.x(), box.y(), box.width(), box.height(), window) for box in covered if box.isValid()]
    for place, radius, colour, medallion in marks:
        if not lens.sees(place, radius):
            way = lens.at(place) - middle
            over = max(
                abs(way.real) / max(1, middle.real - inset), abs(way.imag) / max(1, middle.imag - inset)
            )
            spot = middle + way / over
            along = 1 if abs(abs(spot.imag - middle.imag) - (middle.imag - inset)) < 1 else 1j
            for other in taken:
                if abs(spot - other) < room:
                    spot = other + along * copysign(room, ((spot - other) / along).real)
            taken.append(spot)
            for plate in plates:
                spot = _clear_of(plate, spot / lens.ratio) * lens.ratio
            lens.stamp(_arrow(colour, round(phase(way) / tau * _STEPS) % _STEPS, lens.ratio), spot)
            lens.stamp(medallion, spot)


@lru_cache(maxsize=8)
def _plate(left: float, top: float, width: float, height: float, window: complex) -> _Plate:
    gaps = {-1j: window.imag - top - height, 1j: top, -1: window.real - left - width, 1: left}
    inward, half = min(gaps, key=gaps.__getitem__), complex(width, height) / 2
    return _Plate(complex(left, top) + half, half / inward, inward)


def _clear_of(plate: _Plate, spot: complex) -> complex:
    """Moves it in from the edge at which the plate lies, by a slope so that it does not jump."""
    middle, half, inward = plate
    offset = (spot - middle) / inward
    aside = max(0, abs(offset.imag) - abs(half.imag) - _RADIUS)
    return spot + inward * max(0, abs(half.real) + _INSET - 3 * aside - offset.real)


@lru_cache(maxsize=4 * _STEPS)
def _arrow(colour: str, step: int, ratio: float) -> Sprite:
    art, way = blank(square(_INSET), ratio), rect(1, tau * step / _STEPS)
    with painting(art, ratio) as painter:
        painter.setPen(round_pen(palette.WELL, 1.2))
        painter.setBrush(QColor(colour))
        painter.drawPolygon([point(way * corner) for corner in (14 - 10j, _INSET - 3, 14 + 10j)])
    return trimmed(art)


def _medallion(colour: str, ratio: float, *, thorny: bool = False) -> Sprite:
    art = blank(square(_RADIUS + 7), ratio)
    with painting(art, ratio) as painter:
        painter.setPen(round_pen(palette.WELL, 1.2))
        painter.setBrush(QColor(colour))
        edge = [
            rect(_RADIUS + (6 if thorny and step % 3 == 0 else 1.5), tau * step / 42) for step in range(42)
        ]
        painter.drawPolygon([point(corner) for corner in edge])
        painter.setBrush(palette.PANEL_BOTTOM)
        painter.drawEllipse(square(_RADIUS - 1.5))
    return art


@lru_cache(maxsize=2)
def _sun(ratio: float) -> Sprite:
    art = _medallion(_SUNLIGHT, ratio)
    with painting(art, ratio) as painter:
        paste(painter, disc(0.15 * ratio), 0)
    return art


@lru_cache(maxsize=8)
def _roost(team: int, hostile: bool, ratio: float) -> Sprite:
    art = _medallion(TEAM_LIGHTS[team], ratio, thorny=hostile)
    with painting(art, ratio) as painter:
        paste(painter, in_colours("sky/roost", team, 0.2 * ratio), 10j)
    return art


@lru_cache(maxsize=6)
def _relic(relic: RelicName, ratio: float) -> Sprite:
    art = _medallion(palette.TALISMAN.name(), ratio)
    with painting(art, ratio) as painter:
        painter.drawPixmap(square(14).toRect(), relic_picture(relic, round(28 * ratio)))
    return art
