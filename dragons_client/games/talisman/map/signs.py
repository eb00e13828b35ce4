"""Magic on the map: the signs that spells leave, the marks of charms, and the casts that are planned."""

from collections import defaultdict
from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from dragons_client.games.talisman.magic.lore import effect_glyph, lasting
from dragons_client.games.talisman.map import weather
from dragons_client.games.talisman.vocabulary import spell_name
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.stamps import blank, stamp
from dragons_client.theme import art, fonts, palette
from shared.games.talisman.pieces import Charm
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import Sign, View
from shared.grid.geometry import Area, distance

_SEAL = 26
_PITCH = _SEAL + 4
_MOST_SEALS = 4

Seal = tuple[str, int | None]
"""A glyph and its months left: 0 for a spell that is spent, None for one that is only planned."""


def signs_at(view: View, area: Area) -> list[tuple[str, str]]:
    """An icon and a line of text for each spell that lies on an area, or on what the viewer has there."""
    spells: list[Sign | Charm] = [sign for sign in view.signs if distance(sign.area, area) <= sign.radius]
    spells += [charm for place, charm in _charms(view) if place == area]
    spent = QCoreApplication.translate("Signs", "{spell}, last month")
    return [
        (
            effect_glyph(each.spell, each.effect),
            lasting(each.name, each.months) if each.months else spent.format(spell=spell_name(each.name)),
        )
        for each in spells
    ]


def seals(view: View, plan: Plan) -> dict[Area, list[Seal]]:
    found: dict[Area, list[Seal]] = defaultdict(list)
    places = {
        piece.id: piece.area
        for pieces in (view.cities, view.dragons, view.known_cities, view.known_dragons)
        for piece in pieces
    }
    for cast in plan.casts:
        area = cast.area or (view.home if cast.target is None else places.get(cast.target, view.home))
        found[area].append((effect_glyph(cast.spell, view.rules.spells[cast.spell].effect), None))
    charms = _charms(view)
    lying: list[tuple[Area, Sign | Charm]] = [(sign.area, sign) for sign in view.signs]
    charmed = {(area, charm.spell) for area, charm in charms}
    for area, each in [*(pair for pair in lying if (pair[0], pair[1].spell) not in charmed), *charms]:
        found[area].append((effect_glyph(each.spell, each.effect), each.months))
    return found


def draw_weather(painter: QPainter, camera: Camera, view: View, plan: Plan) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for sign in view.signs:
        if camera.shows(*sign.area, sign.radius * 2 + 2):
            reach = max(0.9, sign.radius + 0.5) * camera.cell * weather.OVERHANG
            box = QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(camera.middle(sign.area))
            painter.drawImage(box, weather.picture(sign.effect))
    painter.setBrush(palette.faded(palette.MANA, 0.15))
    painter.setPen(QPen(palette.BANNER, 2, Qt.PenStyle.DashLine))
    for cast in plan.casts:
        if cast.area:
            reach = (view.rules.spells[cast.spell].radius + 0.5) * camera.cell
            painter.drawEllipse(camera.middle(cast.area), reach, reach)
    painter.restore()


def draw_seals(
    painter: QPainter, camera: Camera, by_area: dict[Area, list[Seal]], names: list[QRectF]
) -> None:
    for area, row in by_area.items():
        if camera.shows(*area, 3):
            first = first_seal(camera, area, len(row), names)
            for index, seal in enumerate(row[:_MOST_SEALS]):
                stamp(painter, _seal(*seal, camera.ratio), first + QPointF(index * _PITCH, 0))


def first_seal(camera: Camera, area: Area, count: int, names: list[QRectF]) -> QPointF:
    """Seals run from the area's upper right corner, clear of what stands in it, and below any name there."""
    row = QRectF(-_SEAL / 2, -_SEAL / 2, min(count, _MOST_SEALS) * _PITCH, _SEAL + 6)
    row.translate(camera.point(area[0] + 1, area[1]))
    for name in sorted(names, key=QRectF.top):
        if row.intersects(name):
            row.moveTop(name.bottom())
    return row.topLeft() + QPointF(_SEAL / 2, _SEAL / 2)


def _charms(view: View) -> list[tuple[Area, Charm]]:
    held = [(p.area, charm) for pieces in (view.cities, view.dragons) for p in pieces for charm in p.charms]
    return held + [(view.home, charm) for charm in view.charms]


@lru_cache(maxsize=200)
def _seal(glyph: str, months: int | None, ratio: float) -> QImage:
    with blank(_SEAL * 2, _SEAL * 2, ratio) as (image, painter):
        disc = QRectF(-_SEAL / 2, -_SEAL / 2, _SEAL, _SEAL)
        painter.setBrush(palette.faded(palette.WELL, 0.92))
        painter.setPen(
            QPen(palette.GOLD, 1.5, Qt.PenStyle.DotLine if months is None else Qt.PenStyle.SolidLine)
        )
        painter.drawEllipse(disc)
        art.paint_icon(painter, glyph, disc.adjusted(3.5, 3.5, -3.5, -3.5))
        if months != 0:
            tag = QRectF(2, 4, 15, 15)
            painter.setBrush(palette.IVORY)
            painter.setPen(palette.INK)
            painter.drawEllipse(tag)
            if months is None:
                art.paint_icon(painter, "hourglass", tag.adjusted(2, 2, -2, -2), palette.INK)
            else:
                painter.setFont(fonts.font(fonts.SMALL, fonts.BOLD))
                painter.drawText(tag.adjusted(-9, -3, 9, 3), Qt.AlignmentFlag.AlignCenter, str(months))
    return image
