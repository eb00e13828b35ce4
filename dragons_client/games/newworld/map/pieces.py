"""Units on the map: where their figures stand, which one a click hits, and the signs beside them."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter, QPolygonF

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.drawing.figures import figure
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.stamps import blank, dot, stamp
from dragons_client.scenarios.flagship.emblem import paint_rays, paint_roundel
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.palette import round_pen
from dragons_client.theme.wording import number
from shared.games.newworld.bounds import Kind
from shared.games.newworld.scenarios.flagship import flagship_name
from shared.games.newworld.units.unit import Unit
from shared.games.newworld.view import SeenUnit, View
from shared.grid.geometry import Area

Piece = Unit | SeenUnit

_RANKS: tuple[Kind, ...] = ("ship", "settler", "leader", "artillery", "cavalry", "infantry", "explorer")
"""Which of a crowd are shown, and which of a holder's passengers."""
_IN_THE_OPEN = (
    ((0.5, 0.42, 1.12),),
    ((0.3, 0.56, 0.9), (0.74, 0.36, 0.9)),
    ((0.5, 0.62, 0.82), (0.2, 0.3, 0.78), (0.82, 0.3, 0.78)),
)
"""For each size of crowd, front first: each figure's middle within the square, and its side, in squares."""
_IN_TOWN = (((-0.04, 0.6, 0.76),), ((-0.02, 0.64, 0.72), (-0.2, 0.26, 0.68)))
_SMALLEST_SIDE = 24
_DETAILED_FROM_ZOOM = 27
"""From farther away a figure could not be made out, and a counter takes its place."""


class Pieces:
    def __init__(self, view: View, seats: Sequence[Seat]) -> None:
        self.chosen: int | None = None
        self._view, self._seats = view, seats
        everyone: list[Piece] = [*view.units, *view.seen_units]
        self._holders = {unit.id: unit.holder for unit in view.units if unit.holder is not None}
        self.by_id = {each.id: each for each in everyone}
        self._towns = {each.area for each in view.colonies} | {each.area for each in view.seen_colonies}
        self._crowds: dict[Area, list[Piece]] = defaultdict(list)
        self._cargo: dict[int, list[Kind]] = defaultdict(list)
        for each in sorted(everyone, key=lambda e: (e.area[1], e.seat != view.seat, _RANKS.index(e.kind))):
            if each.id in self._holders:
                self._cargo[self._outermost(each.id)].append(each.kind)
            else:
                self._crowds[each.area].append(each)

    def standing(self) -> list[Piece]:
        """All that nobody holds."""
        return [each for crowd in self._crowds.values() for each in crowd]

    def first_on(self, area: Area) -> Piece | None:
        return self._crowd(area)[0] if area in self._crowds else None

    def at(self, camera: Camera, pixel: QPointF) -> Piece | None:
        """Of the figures that reach the pixel, the one whose middle is nearest."""
        hits = [
            (abs(offset.x()) + abs(offset.y()) / 2, piece)
            for piece, box in self._shown(camera)
            if abs((offset := pixel - box.center()).x()) < box.width() * 0.4 and box.contains(pixel)
        ]
        return min(hits, key=lambda hit: hit[0])[1] if hits else None

    def draw(
        self, painter: QPainter, camera: Camera, lit: bool, shifts: Mapping[int, QPointF], eastward: set[int]
    ) -> None:
        """`shifts` are the pixels by which figures on the move are short of their places."""
        chosen = None if self.chosen is None else self._outermost(self.chosen)
        shown = [
            (piece, box.translated(shifts.get(piece.id, QPointF()))) for piece, box in self._shown(camera)
        ]
        for piece, box in sorted(shown, key=lambda each: each[0].id == chosen):
            is_flagship = flagship_name(self._view, piece.id) is not None
            if is_flagship:
                paint_rays(painter, box.center(), box.width() * 0.56)
            if piece.id == chosen:
                _draw_choice(painter, box, lit)
            arms, facing = self._seats[piece.seat].arms, 1 if piece.id in eastward else -1
            if camera.zoom < _DETAILED_FROM_ZOOM:
                image = _counter(piece.kind, arms, camera.ratio)
            else:
                image = figure(piece.kind, arms, piece.level, round(box.width()), facing, camera.ratio)
            stamp(painter, image, box.center())
            if is_flagship and camera.zoom >= _DETAILED_FROM_ZOOM:
                paint_roundel(painter, QRectF(box.left(), box.top(), 18, 18))
        if camera.zoom >= _DETAILED_FROM_ZOOM:
            for piece, box in shown:
                self._draw_tags(painter, camera, piece, box)

    def draw_small(self, painter: QPainter, pixel_of: Callable[[Area], QPointF], ratio: float) -> None:
        for area, (first, *_) in self._crowds.items():
            colour = "white" if first.seat == self._view.seat else self._seats[first.seat].arms.field.name()
            stamp(painter, dot(colour, 2, ratio), pixel_of(area))
        if self.chosen in self.by_id:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(round_pen(palette.SELECTION, 2))
            painter.drawRect(QRectF(-3, -3, 6, 6).translated(pixel_of(self.by_id[self.chosen].area)))

    def _draw_tags(self, painter: QPainter, camera: Camera, piece: Piece, box: QRectF) -> None:
        crowd, side = self._crowd(piece.area), box.width()
        # In a town they are on the far side from its houses.
        aside = (side * 0.3 + 8) * (-1 if piece.area in self._towns else 1)
        if cargo := self._cargo.get(piece.id):
            tag = _tag(cargo[0], number(len(cargo)), True, camera.ratio)
            stamp(painter, tag, box.center() + QPointF(aside, -side * 0.36))
        if piece is crowd[0]:
            if hidden := len(crowd) - len(self._places(piece.area)):
                tag = _tag("", f"+{number(hidden)}", False, camera.ratio)
                stamp(painter, tag, box.center() + QPointF(aside, side * 0.36))
            elif piece.seat != self._view.seat and self._view.is_at_war(piece.seat):
                stamp(painter, _foe(camera.ratio), box.center() + QPointF(side * 0.36, side * 0.34))

    def _outermost(self, unit: int) -> int:
        while self._holders.get(unit) in self.by_id:
            unit = self._holders[unit]
        return unit

    def _crowd(self, area: Area) -> list[Piece]:
        """The chosen one is never among those hidden."""
        crowd, room = self._crowds[area], len(self._places(area))
        if len(crowd) <= room or self.chosen is None:
            return crowd
        chosen = self._outermost(self.chosen)
        hidden = [each for each in crowd[room:] if each.id == chosen]
        return hidden + [each for each in crowd if each not in hidden]

    def _places(self, area: Area) -> tuple[tuple[float, float, float], ...]:
        layouts = _IN_TOWN if area in self._towns else _IN_THE_OPEN
        return layouts[min(len(self._crowds[area]), len(layouts)) - 1]

    def _placed(self, camera: Camera, area: Area) -> list[tuple[Piece, QRectF]]:
        """Back to front."""
        placed = []
        for piece, (x, y, size) in zip(self._crowd(area), self._places(area), strict=False):
            side = max(_SMALLEST_SIDE, size * camera.cell * (1.15 if piece.kind == "ship" else 1))
            middle = camera.point(area[0] + x, area[1] + y)
            placed.append((piece, QRectF(-side / 2, -side / 2, side, side).translated(middle)))
        return placed[::-1]

    def _shown(self, camera: Camera) -> list[tuple[Piece, QRectF]]:
        return [
            each for area in self._crowds if camera.shows(*area, 2) for each in self._placed(camera, area)
        ]


def _draw_choice(painter: QPainter, box: QRectF, lit: bool) -> None:
    side = box.width()
    painter.setBrush(palette.faded(palette.IVORY, 0.55))
    for colour, width in ((palette.INK, 7), (palette.IVORY, 5.2), (palette.SELECTION, 3.2)):
        painter.setPen(round_pen(colour, width * min(1, side / 44)))
        painter.drawEllipse(box.center() + QPointF(0, side * 0.34), side * 0.5, side * 0.2)
    tip = QPointF(box.center().x(), box.top() - (3 if lit else 0))
    painter.setBrush(palette.IVORY)
    painter.setPen(round_pen(palette.INK, 1.8))
    painter.drawPolygon(QPolygonF([tip, tip + QPointF(-8, -11), tip + QPointF(8, -11)]))


@lru_cache(maxsize=128)
def _counter(kind: Kind, arms: Arms, ratio: float) -> QImage:
    with blank(_SMALLEST_SIDE, _SMALLEST_SIDE, ratio) as (image, painter):
        painter.setBrush(arms.field)
        for colour, width in ((palette.INK, 3), (palette.IVORY, 1)):
            painter.setPen(round_pen(colour, width))
            painter.drawEllipse(QPointF(), 10, 10)
        art.paint_icon(painter, kind, QRectF(-7.5, -7.5, 15, 15), arms.charge)
    return image


@lru_cache(maxsize=128)
def _tag(icon: str, text: str, dark: bool, ratio: float) -> QImage:
    font, indent = fonts.font(fonts.SMALL, fonts.BOLD), 15 if icon else 0
    width = QFontMetricsF(font).horizontalAdvance(text) + 9 + indent
    with blank(width + 2, 20, ratio) as (image, painter):
        box = QRectF(-width / 2, -8.5, width, 17)
        painter.setBrush(palette.PANEL_TOP if dark else palette.IVORY)
        painter.setPen(palette.GOLD if dark else palette.INK)
        painter.drawRoundedRect(box, 7, 7)
        if icon:
            art.paint_icon(painter, icon, QRectF(box.left() + 4, -7, 14, 14))
        painter.setFont(font)
        painter.setPen(palette.IVORY if dark else palette.INK)
        painter.drawText(box.adjusted(indent, -3, 0, 4), Qt.AlignmentFlag.AlignCenter, text)
    return image


@lru_cache(maxsize=2)
def _foe(ratio: float) -> QImage:
    with blank(18, 18, ratio) as (image, painter):
        painter.setBrush(palette.BANNER)
        painter.setPen(palette.IVORY)
        painter.drawEllipse(QPointF(), 7.5, 7.5)
        art.paint_icon(painter, "sword", QRectF(-6, -6, 12, 12), palette.IVORY)
    return image
