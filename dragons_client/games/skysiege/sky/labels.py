"""Names and bars over dragons, and over sites. They keep their size at any zoom."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from dragons_client.games.skysiege.figures.teams import TEAM_ARMS, TEAM_LIGHTS
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky.baking import blank, painting, square
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.games.skysiege.sky.sites import Sighted
from dragons_client.mapview.sprites import Sprite
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.comfort import extra_pixels
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.palette import round_pen
from shared.games.skysiege.view import WHOLE, Work

_LONGEST_NAME = 130
_LINE = 14
_DRAGON_ROOM = 2.45
"""A dragon's wings reach this many times its radius."""
_SMALL = 0.55
_SIGNS = {"roost": "egg", "mine": "coin", "village": "heart", "tower": "sword"}
_TRACK = QColor("#140C10")
_LOST = QColor("#5A3038")
_LIGHTS = [QColor(colour) for colour in TEAM_LIGHTS]


def paint_plates(
    lens: Lens, scene: Scene, works: dict[int, Work], near: list[Sighted], *, small: bool
) -> None:
    """A held site has its team's shield, and a bar when it is hurt or unfinished.

    A free one has the sign of what it would give, or a lock if it is reserved for another team.
    """
    sky, size = scene.setting.sky, lens.ratio * (_SMALL if small else 1)
    for number, site, place in near:
        radius = scene.setting.rules.buildings[site.kind].build_radius
        spot = lens.at(place - radius * 1j)
        if work := works.get(number):
            if work.built < WHOLE or work.health < work.most_health or site.kind == "roost":
                width, share = (96 if site.kind == "roost" else 56) * size, work.built / WHOLE
                health = share * work.health / max(1, work.most_health)
                _paint_bar(lens, spot + (8 - 3j) * size, complex(width, 6 * size), health, share, work.team)
                spot -= width / 2 + 2 * size
            lens.stamp(_badge(work.team, None, size), spot)
        elif not small:
            parent = sky.parent(number) if site.reserved else None
            holder = works[parent].team if parent in works else None
            locked = parent is not None and (holder is None or holder != scene.team)
            lens.stamp(_badge(holder, "lock" if locked else _SIGNS[site.kind], size), spot)


def paint_names(lens: Lens, scene: Scene, *, small: bool) -> None:
    """A name that would lie on another is left out."""
    bar, enlarged = (40 + 4j) * lens.ratio * (_SMALL if small else 1), extra_pixels()
    line = _LINE * lens.ratio
    tags: list[tuple[Sprite, complex]] = []
    for dragon in scene.dragons:
        if lens.sees(dragon.place, 120):
            room = scene.setting.rules.breeds[dragon.breed].radius * _DRAGON_ROOM
            spot = lens.at(dragon.place - room * 1j) - 5j * lens.ratio
            _paint_bar(lens, spot, bar, dragon.health / max(1, dragon.most_health), 1, dragon.team)
            if not small and dragon is not scene.own and dragon.seat < len(scene.seats):
                tag = name_tag(scene.seats[dragon.seat].name, dragon.team, lens.ratio, enlarged)
                level = [(other, at) for other, at in tags if -line < spot.imag - at.imag < line]
                if not any(abs(spot.real - at.real) < -tag.left - other.left for other, at in level):
                    tags.append((tag, spot))
    for tag, spot in tags:
        lens.stamp(tag, spot)


def _paint_bar(lens: Lens, top: complex, size: complex, share: float, most: float, team: int) -> None:
    length = round(size.real)
    filled, whole = max(1, round(length * min(1, share))), round(length * most)
    lens.stamp(_bar(length, round(size.imag), round(lens.ratio), filled, whole, team), top)


@lru_cache(maxsize=256)
def _bar(length: int, depth: int, edge: int, filled: int, whole: int, team: int) -> Sprite:
    image = QImage(length + 2 * edge, depth + 2 * edge, QImage.Format.Format_RGB32)
    image.fill(_TRACK)
    with QPainter(image) as painter:
        painter.fillRect(edge, edge, whole, depth, _LOST)
        painter.fillRect(edge, edge, filled, depth, _LIGHTS[team])
    return Sprite(image, -(length // 2) - edge, -edge)


@lru_cache(maxsize=64)
def name_tag(name: str, team: int, ratio: float, enlarged: int) -> Sprite:
    """The team's shield and a name, above the origin. ``enlarged`` keeps sizes of type apart in the cache."""
    font = fonts.font(fonts.SMALL, fonts.BOLD)
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, _LONGEST_NAME)
    left = 7 - metrics.horizontalAdvance(text) / 2
    tag = blank(QRectF(left - 17, -24, 35 - 2 * left, 24), ratio)
    with painting(tag, ratio) as painter:
        paint_shield(painter, QRectF(left - 16, -18, 13, 15), TEAM_ARMS[team])
        painter.setFont(font)
        painter.setPen(_TRACK)
        for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, 1)):
            painter.drawText(QPointF(left + x, y - 6), text)
        painter.setPen(palette.mix(_LIGHTS[team], palette.WHITE, 0.6))
        painter.drawText(QPointF(left, -6), text)
    return tag


@lru_cache(maxsize=32)
def _badge(team: int | None, sign: str | None, size: float) -> Sprite:
    badge = blank(square(25), size)
    with painting(badge, size) as painter:
        if team is not None:
            paint_shield(painter, square(12, -11 if sign else 0), TEAM_ARMS[team])
        if sign:
            middle = 0 if team is None else 11
            painter.setPen(round_pen(palette.GOLD_DARK, 1))
            painter.setBrush(palette.BANNER if sign == "lock" else palette.PANEL_BOTTOM)
            painter.drawEllipse(square(12.5, middle))
            art.paint_icon(painter, sign, square(9, middle))
    return badge
