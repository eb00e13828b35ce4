"""Dragons on the map: where their squares lie, which one a click hits, and the mark on the chosen."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from dragons_client.games.talisman.bonds import bond_icon
from dragons_client.games.talisman.map import stamps
from dragons_client.games.talisman.map.charting import all_cities
from dragons_client.games.talisman.screen import Wizard
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.lettering import round_pen
from dragons_client.theme import palette
from shared.games.talisman.view import View
from shared.grid.geometry import Area

_SMALLEST_SIDE = 12
_BLINK_BEATS = 8


@dataclass(frozen=True)
class Token:
    """One dragon, or several of one owner where there is no room for a square each."""

    dragons: tuple[int, ...]
    seat: int
    area: Area
    fresh: bool
    carrier: bool


class Tokens:
    def __init__(self, view: View, wizards: Sequence[Wizard]) -> None:
        self._wizards = wizards
        self._seat = view.seat
        self._seals = [bond_icon(view, seat) for seat in range(len(view.players))]
        self._in_cities = {city.area for city in all_cities(view)}
        singles = [Token((own.id,), own.seat, own.area, True, bool(own.parts)) for own in view.dragons]
        singles += [
            Token((known.id,), known.seat, known.area, known.seen >= view.month, known.carrier)
            for known in view.known_dragons
        ]
        crowds: dict[Area, list[Token]] = defaultdict(list)
        for token in singles:
            crowds[token.area].append(token)
        self._by_area = {
            area: crowd if len(crowd) <= (2 if area in self._in_cities else 4) else _stacked(crowd)
            for area, crowd in sorted(crowds.items(), key=lambda item: item[0][1])
        }

    def square_of(self, camera: Camera, dragon: int) -> QRectF | None:
        return next(
            (
                square
                for area in self._by_area
                for token, square in self._squares(camera, area)
                if dragon in token.dragons
            ),
            None,
        )

    def at(self, camera: Camera, pixel: QPointF) -> Token | None:
        return next(
            (token for token, square in reversed(self._shown(camera)) if square.contains(pixel)), None
        )

    def draw(self, painter: QPainter, camera: Camera, beat: int, chosen: Collection[int] = ()) -> None:
        lit = beat % _BLINK_BEATS < _BLINK_BEATS - 2
        shown = [
            (token.seat == self._seat and any(dragon in chosen for dragon in token.dragons), token, square)
            for token, square in self._shown(camera)
        ]
        for is_chosen, token, square in sorted(shown, key=lambda each: each[0]):
            arms, side = self._wizards[token.seat].arms, round(square.width())
            look = arms, side, len(token.dragons), token.carrier
            painter.setOpacity(1 if token.fresh else 0.55)
            stamps.stamp(painter, stamps.token(*look, False, camera.ratio), square.center())
            if seal := self._seals[token.seat]:
                stamps.stamp(painter, stamps.seal(seal, camera.ratio), square.topLeft())
            if is_chosen:
                # The mark dims but never goes out, so that a glance always finds it.
                painter.setOpacity(1 if lit else 0.45)
                stamps.stamp(painter, stamps.token(*look, True, camera.ratio), square.center())
                painter.setOpacity(1)
                tip = square.center() - QPointF(0, side * 0.85 + (2 if lit else 0))
                painter.setBrush(palette.IVORY)
                painter.setPen(round_pen(palette.INK, 1.8))
                painter.drawPolygon(QPolygonF([tip, tip + QPointF(-8, -11), tip + QPointF(8, -11)]))
        painter.setOpacity(1)

    def _shown(self, camera: Camera) -> list[tuple[Token, QRectF]]:
        return [
            each for area in self._by_area if camera.shows(*area, 2) for each in self._squares(camera, area)
        ]

    def _squares(self, camera: Camera, area: Area) -> list[tuple[Token, QRectF]]:
        """Rows from the foot of the area upward. In a city they stand to the left, clear of the castle."""
        tokens = self._by_area[area]
        scale = min(camera.scale, 1.3)
        foot = camera.point(area[0] + 0.5, area[1] + 1)
        if area in self._in_cities:
            columns = math.ceil(len(tokens) / 2)
            side = max(_SMALLEST_SIDE, (28 if columns == 1 else 22) * scale)
            left = foot.x() - 8 * camera.scale - columns * side
        else:
            columns = math.ceil(math.sqrt(len(tokens)))
            side = max(_SMALLEST_SIDE, min(34, 55 / columns) * scale)
            left = foot.x() - columns * side / 2
        return [
            (
                token,
                QRectF(left + index % columns * side, foot.y() - (index // columns + 1) * side, side, side),
            )
            for index, token in enumerate(tokens)
        ]


def _stacked(crowd: list[Token]) -> list[Token]:
    stacks: dict[tuple[int, bool], list[Token]] = defaultdict(list)
    for token in crowd:
        stacks[token.seat, token.fresh].append(token)
    return [
        Token(
            tuple(token.dragons[0] for token in stack),
            seat,
            stack[0].area,
            fresh,
            any(token.carrier for token in stack),
        )
        for (seat, fresh), stack in stacks.items()
    ]
