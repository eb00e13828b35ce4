"""Dragons on the map: where their squares lie, which one a click hits, and the mark on the chosen."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from dragons_client.games.talisman.bonds import bond_icon
from dragons_client.games.talisman.map import stamps
from dragons_client.games.talisman.map.charting import all_cities
from dragons_client.games.talisman.scenarios.marks import is_flagship
from dragons_client.games.talisman.screen import Wizard
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.stamps import PLATE_HEIGHT, stamp
from dragons_client.theme import palette
from dragons_client.theme.comfort import reduced_motion
from dragons_client.theme.palette import round_pen
from shared.games.talisman.formulas.dragons import stage
from shared.games.talisman.rules import STAGES
from shared.games.talisman.view import View
from shared.grid.geometry import Area

_SIDE, _SMALLEST_SIDE = 34, 12
_LARGEST_SCALE = 1.3
_DATED_FROM = 17
_BLINK_BEATS = 8


@dataclass(frozen=True)
class Token:
    """One dragon, or several of one owner where there is no room for a square each."""

    dragons: tuple[int, ...]
    seat: int
    area: Area
    age: int
    """Months since it was seen."""
    carrier: bool
    kind: stamps.Kind
    flagship: bool = False


class Tokens:
    def __init__(self, view: View, wizards: Sequence[Wizard]) -> None:
        self._wizards = wizards
        self._seat = view.seat
        self._seals = [bond_icon(view, seat) for seat in range(len(view.players))]
        self._in_cities = {city.area for city in all_cities(view)}
        self._under_names = {(x + east, y + 1) for x, y in self._in_cities for east in (-1, 0, 1)}
        singles = [
            Token((own.id,), own.seat, own.area, 0, bool(own.parts), (own.breed, stage(view.rules, own)))
            for own in view.dragons
        ]
        singles += [
            Token((k.id,), k.seat, k.area, max(0, view.month - k.seen), k.carrier, (k.breed, k.stage))
            for k in view.known_dragons
        ]
        singles = [
            replace(token, flagship=True) if is_flagship(view, token.dragons[0]) else token
            for token in singles
        ]
        self._singles = {token.dragons[0]: token for token in singles}
        crowds: dict[Area, list[Token]] = defaultdict(list)
        for token in singles:
            crowds[token.area].append(token)
        self._by_area = {
            area: crowd
            if len(crowd) <= (2 if area in self._in_cities or area in self._under_names else 4)
            else _stacked(crowd)
            for area, crowd in sorted(crowds.items(), key=lambda item: item[0][1])
        }

    def square_of(self, camera: Camera, dragon: int) -> QRectF | None:
        if dragon not in self._singles:
            return None
        squares = self._squares(camera, self._singles[dragon].area)
        return next(square for token, square in squares if dragon in token.dragons)

    def at(self, camera: Camera, pixel: QPointF) -> Token | None:
        return next(
            (token for token, square in reversed(self._shown(camera)) if square.contains(pixel)), None
        )

    def draw_one(self, painter: QPainter, camera: Camera, dragon: int, middle: QPointF) -> None:
        """A dragon by itself, away from its place."""
        token = self._singles[dragon]
        side = round(max(_SMALLEST_SIDE, _SIDE * min(camera.scale, _LARGEST_SCALE)))
        arms = self._wizards[token.seat].arms
        image = stamps.token(arms, side, 1, token.carrier, False, camera.ratio, token.kind, token.flagship)
        stamp(painter, image, middle)

    def draw(
        self,
        painter: QPainter,
        camera: Camera,
        beat: int,
        chosen: Collection[int] = (),
        away: frozenset[int] = frozenset(),
    ) -> None:
        """The dragons that are `away` are left out."""
        lit = reduced_motion() or beat % _BLINK_BEATS < _BLINK_BEATS - 2
        shown = [
            (token.seat == self._seat and any(dragon in chosen for dragon in token.dragons), token, square)
            for token, square in self._shown(camera)
            if not away.issuperset(token.dragons)
        ]
        for is_chosen, token, square in sorted(shown, key=lambda each: (each[0], each[1].flagship)):
            arms, side = self._wizards[token.seat].arms, round(square.width())
            look = arms, side, len(set(token.dragons) - away), token.carrier
            painter.setOpacity(0.6 if token.age else 1)
            stamp(
                painter, stamps.token(*look, False, camera.ratio, token.kind, token.flagship), square.center()
            )
            if token.age and side >= _DATED_FROM:
                painter.setOpacity(1)
                stamp(
                    painter, stamps.age(token.age, camera.ratio), square.center() - QPointF(0, side / 2 + 4)
                )
            if seal := self._seals[token.seat]:
                corner = square.bottomLeft() if token.flagship else square.topLeft()
                stamp(painter, stamps.seal(seal, camera.ratio), corner)
            if is_chosen:
                # The mark dims but never goes out, so that a glance always finds it.
                painter.setOpacity(1 if lit else 0.45)
                stamp(
                    painter,
                    stamps.token(*look, True, camera.ratio, token.kind, token.flagship),
                    square.center(),
                )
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
        """Rows from the foot of the area upward. In a city they stand to the left, clear of the castle.

        None reaches a city's name, which lies along the top of the area south of it.
        """
        tokens = self._by_area[area]
        scale = min(camera.scale, _LARGEST_SCALE)
        foot = camera.point(area[0] + 0.5, area[1] + 1)
        # Stacks stand apart, so that one's count does not hide the next one's shield.
        apart = 1.5 if any(len(token.dragons) > 1 for token in tokens) else 1
        if area in self._in_cities:
            columns = math.ceil(len(tokens) / 2)
            side = max(_SMALLEST_SIDE, (28 if columns == 1 else 22) * scale)
            left = foot.x() - 8 * camera.scale - side - (columns - 1) * side * apart
            bottom = foot.y() - side * 0.2
        else:
            named = area in self._under_names
            columns = len(tokens) if named else math.ceil(math.sqrt(len(tokens)))
            side = max(_SMALLEST_SIDE, min(_SIDE, 55 / min(columns, 3)) * scale)
            left = foot.x() - (side + (columns - 1) * side * apart) / 2
            bottom = foot.y() + named * max(0, PLATE_HEIGHT + side * 1.25 - camera.cell)
        return [
            (token, QRectF(left + n % columns * side * apart, bottom - (n // columns + 1) * side, side, side))
            for n, token in enumerate(tokens)
        ]


def _stacked(crowd: list[Token]) -> list[Token]:
    """A stack looks like its eldest dragon. A flagship is never hidden in one."""
    stacks: dict[tuple[int, bool, int | None], list[Token]] = defaultdict(list)
    for token in crowd:
        stacks[token.seat, not token.age, token.dragons[0] if token.flagship else None].append(token)
    return [
        Token(
            tuple(token.dragons[0] for token in stack),
            seat,
            stack[0].area,
            min(token.age for token in stack),
            any(token.carrier for token in stack),
            max((token.kind for token in stack), key=lambda kind: STAGES.index(kind[1])),
            stack[0].flagship,
        )
        for (seat, _, _), stack in stacks.items()
    ]
