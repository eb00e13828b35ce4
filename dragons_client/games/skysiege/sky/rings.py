"""The circles that matter in play: whose a site is and where Use works, small orbits, and towers' reach.

A free site's ring is dashed, an ally's is smooth and an enemy's is thorny, so colour is never needed.
"""

from cmath import phase, rect
from functools import lru_cache
from math import tau

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from dragons_client.games.skysiege.figures.teams import TEAM_LIGHTS
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky.baking import blank, painting, point, square
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.games.skysiege.sky.sites import Sighted, tower_reach
from dragons_client.mapview.sprites import Sprite
from dragons_client.theme.palette import GOLD, IVORY, WARNING, faded
from shared.games.skysiege.sky_map import SkyMap
from shared.games.skysiege.view import WHOLE, Work

_NEAR = 260
"""A ring brightens, and a tower's reach shows, from this far away."""
_ORBIT_PEN = QPen(faded(GOLD, 0.3), 0)
_BARB_GAP = 30
_BARBS = 9
_BARB_STEPS = 48


def paint_rings(lens: Lens, scene: Scene, works: dict[int, Work], near: list[Sighted]) -> None:
    setting, own = scene.setting, scene.own
    _paint_small_orbits(lens, scene)
    for number, site, place in near:
        radius, work = setting.rules.buildings[site.kind].build_radius, works.get(number)
        hostile = work is not None and scene.team not in (None, work.team)
        nearness = _nearness(abs(own.place - place) - radius) if own else 0
        art = _ring(radius, work.team if work else None, hostile, lens.scale)
        lens.put(art, place, (0.55 + 0.45 * nearness) if work else (0.25 + 0.75 * nearness))
    if own:
        towers = [
            (scene.sites[number], tower_reach(setting, work))
            for number, work in works.items()
            if work.team != own.team and work.built == WHOLE and setting.sky.sites[number].kind == "tower"
        ]
        # Only the edge that lies between the player and safety: all of them together are a tangle.
        gaps = [abs(own.place - place) - reach for place, reach in towers]
        for (place, reach), gap in zip(towers, gaps, strict=True):
            if abs(gap) < _NEAR and (nearness := _nearness(abs(gap)) * _nearness(4 * (gap - min(gaps)))):
                _paint_reach(lens, place, reach, own.place, nearness)


def _paint_small_orbits(lens: Lens, scene: Scene) -> None:
    painter = lens.painter
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(_ORBIT_PEN)
    for parent, orbit in _small_orbits(scene.setting.sky):
        if lens.sees(scene.sites[parent], orbit):
            painter.drawEllipse(square(orbit * lens.scale, lens.at(scene.sites[parent])))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


@lru_cache(maxsize=2)
def _small_orbits(sky: SkyMap) -> set[tuple[int, int]]:
    return {(parent, site.orbit) for n, site in enumerate(sky.sites) if (parent := sky.parent(n)) is not None}


def _nearness(gap: float) -> float:
    return max(0, min(1, 1 - gap / _NEAR))


def _paint_reach(lens: Lens, tower: complex, reach: int, flyer: complex, nearness: float) -> None:
    """Barbs along the part of the circle that faces the player."""
    gap = _BARB_GAP / reach
    facing = phase(flyer - tower) / gap
    for step in range(round(facing) - _BARBS, round(facing) + _BARBS + 1):
        barb = _barb(round(step * gap / tau * _BARB_STEPS) % _BARB_STEPS, lens.scale)
        lens.put(
            barb, tower + rect(reach, step * gap), nearness * (1 - (abs(step - facing) / (_BARBS + 1)) ** 2)
        )


@lru_cache(maxsize=2 * _BARB_STEPS)
def _barb(step: int, scale: float) -> Sprite:
    art, way = blank(square(12), scale), rect(1, tau * step / _BARB_STEPS)
    with painting(art, scale) as painter:
        painter.setBrush(WARNING)
        corners = (-1 - 11j, 1 - 11j, 1 - 3j, 7, 1 + 3j, 1 + 11j, -1 + 11j)
        painter.drawPolygon([point(way * corner) for corner in corners])
    return art


@lru_cache(maxsize=24)
def _ring(radius: int, team: int | None, hostile: bool, scale: float) -> Sprite:
    art, colour = blank(square(radius + 10), scale), IVORY if team is None else QColor(TEAM_LIGHTS[team])
    with painting(art, scale) as painter:
        if team is not None:
            light = QRadialGradient(0, 0, radius)
            light.setStops([(0.72, faded(colour, 0)), (1, faded(colour, 0.24))])
            painter.setBrush(light)
        painter.setPen(QPen(colour, 1.8, Qt.PenStyle.DashLine if team is None else Qt.PenStyle.SolidLine))
        painter.drawEllipse(square(radius))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        thorns = radius // 4 if hostile else 0
        for way in (rect(1, tau * step / thorns) for step in range(thorns)):
            painter.drawPolygon([point(way * (radius + corner)) for corner in (-3.5j, 9, 3.5j)])
    return art
