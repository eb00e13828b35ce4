"""Where the board's squares and pieces lie in a picture of any size.

The attacker stands on the left. Ranks run across the picture, and files from the back to the front.
"""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF

from shared.games.newworld.battle.board import FILES, RANKS, Battle
from shared.games.newworld.battle.record import ATTACKER, DEFENDER, Side, Square

_HORIZON, _BACK, _FRONT = 0.25, 0.33, 0.965
_BACK_WIDTH, _FRONT_WIDTH = 0.62, 0.76
_FIGURE = 88
_IN_A_COLUMN = 4


def facing(side: Side) -> int:
    """1 for the side that looks to the right."""
    return 1 if side == ATTACKER else -1


@dataclass(frozen=True)
class Spot:
    """Where a figure's feet are, and how tall it is."""

    foot: QPointF
    size: float

    @property
    def box(self) -> QRectF:
        return QRectF(self.foot.x() - self.size / 2, self.foot.y() - self.size * 0.84, self.size, self.size)

    def towards(self, other: "Spot", share: float) -> "Spot":
        return Spot(
            self.foot + (other.foot - self.foot) * share, self.size + (other.size - self.size) * share
        )


@dataclass(frozen=True)
class Layout:
    width: float
    height: float

    @property
    def unit(self) -> float:
        """The scale of everything that is drawn."""
        return min(self.width / 1000, self.height / 460)

    @property
    def horizon(self) -> float:
        return self.height * _HORIZON

    def point(self, file: float, rank: float) -> QPointF:
        """Whole numbers are the corners of squares."""
        near = file / FILES
        across = _BACK_WIDTH + (_FRONT_WIDTH - _BACK_WIDTH) * near
        down = _BACK + (_FRONT - _BACK) * near * (0.88 + 0.12 * near)
        return QPointF(self.width * (0.5 + (rank / RANKS - 0.5) * across), self.height * down)

    def outline(self, square: Square) -> QPolygonF:
        file, rank = square
        return QPolygonF([self.point(file + f, rank + r) for f, r in ((0, 0), (0, 1), (1, 1), (1, 0))])

    def square_at(self, point: QPointF) -> Square | None:
        for square in ((file, rank) for file in range(FILES) for rank in range(RANKS)):
            if self.outline(square).containsPoint(point, Qt.FillRule.OddEvenFill):
                return square
        return None

    def leader(self, side: Side) -> Spot:
        return Spot(self._on_wing(side, 0.1, 0.37), _FIGURE * self.unit * 0.92)

    def reserve_label(self, side: Side) -> QPointF:
        return self._on_wing(side, 0.058, 0.95)

    def spots(self, battle: Battle) -> dict[int, Spot]:
        """Of all who stand. In a reserve, those of one arm and level share a spot."""
        spots: dict[int, Spot] = {}
        squares: dict[Square, list[int]] = {}
        for number, piece in enumerate(battle.pieces):
            if piece.square:
                squares.setdefault(piece.square, []).append(number)
        for (file, rank), numbers in squares.items():
            for place, number in enumerate(numbers):
                along = (place + 0.5) / len(numbers) - 0.5
                depth = file + (0.62 if len(numbers) == 1 else (0.44, 0.74)[place % 2])
                foot = self.point(depth, rank + 0.5 + along * 0.88)
                spots[number] = Spot(foot, _FIGURE * self.unit * (0.88 + 0.075 * depth))
        for side in (ATTACKER, DEFENDER):
            spots |= self._reserve(battle, side)
        return spots

    def _reserve(self, battle: Battle, side: Side) -> dict[int, Spot]:
        groups = reserves(battle, side)
        columns = -(-len(groups) // _IN_A_COLUMN)
        spots: dict[int, Spot] = {}
        for place, numbers in enumerate(groups):
            column, row = divmod(place, _IN_A_COLUMN)
            foot = self._on_wing(
                side, 0.005 + (0.07 + 0.015 * min(columns, 3)) * (column + 0.5) / columns, 0.86 - 0.115 * row
            )
            spots |= dict.fromkeys(numbers, Spot(foot, _FIGURE * self.unit * (0.78 - 0.08 * min(columns, 4))))
        return spots

    def _on_wing(self, side: Side, inward: float, down: float) -> QPointF:
        return QPointF(self.width * (inward if side == ATTACKER else 1 - inward), self.height * down)


def reserves(battle: Battle, side: Side) -> list[list[int]]:
    """Those who wait, by arm and level."""
    groups: dict[tuple[str, int], list[int]] = {}
    for number in battle.standing(side):
        if (piece := battle.pieces[number]).square is None:
            groups.setdefault((piece.fighter.arm, piece.fighter.level), []).append(number)
    return list(groups.values())
