"""The picture of one view. A new view repaints only the squares that look different."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.throne.board import pieces
from dragons_client.games.throne.board.land import paint_land
from dragons_client.mapview.stamps import stamp
from dragons_client.theme.heraldry import Arms
from shared.games.throne.formulas import recruit_yield
from shared.games.throne.terrain import SETTLEMENTS, Terrain
from shared.games.throne.view import View


class _Look(NamedTuple):
    terrain: Terrain
    arms: Arms | None = None
    edges: tuple[bool, ...] = ()
    troops: int | None = 0
    ring: float | None = None
    levy: int = 0


class Tableau:
    """``cell`` is a square's side, in the screen's own pixels."""

    def __init__(self, cell: int) -> None:
        self.cell = cell
        self.image = self._land = QImage()
        self._width = 1
        self._wild: Sequence[Terrain] = []
        self._looks: dict[int, _Look] = {}

    def show(self, view: View, arms: Sequence[Arms]) -> list[int]:
        """Returns the squares that changed."""
        wild = [Terrain.TOWN if each is Terrain.CITY else each for each in view.terrain]
        if wild != self._wild:
            self._wild, self._width, self._looks = wild, view.width, {}
            self._land = paint_land(wild, view.width, self.cell)
            self.image = self._land.copy()
        looks = {square: _look(view, arms, square) for square in range(len(wild))}
        changed = [square for square, look in looks.items() if look != self._looks.get(square)]
        self._looks = looks
        with QPainter(self.image) as painter:
            for square in changed:
                self._paint(painter, self.box(square), looks[square])
        return changed

    def box(self, square: int) -> QRect:
        y, x = divmod(square, self._width)
        return QRect(x * self.cell, y * self.cell, self.cell, self.cell)

    def _paint(self, painter: QPainter, box: QRect, look: _Look) -> None:
        cell, corner, middle = self.cell, box.topLeft(), box.toRectF().center()
        painter.setClipRect(box)
        painter.drawImage(box, self._land, box)
        if look.arms:
            painter.drawImage(corner, pieces.claim(look.arms, look.edges, cell))
        if look.terrain in SETTLEMENTS:
            painter.drawImage(corner, pieces.settlement(look.terrain, look.arms, cell))
        if look.ring is not None:
            painter.drawImage(corner, pieces.ring(look.ring, cell))
        if look.arms:
            piece = (
                pieces.seal(look.arms, cell)
                if look.troops == 0
                else pieces.badge(look.arms, look.troops, cell)
            )
            drop = min(cell * pieces.BADGE_DROP, (cell - piece.height()) / 2 + 1)
            stamp(painter, piece, middle + QPointF(0, drop))
        if look.terrain is Terrain.CITY:
            painter.drawImage(corner, pieces.crown(cell))
        if look.levy:
            painter.drawImage(corner, pieces.levy(look.levy, cell))


def _look(view: View, arms: Sequence[Arms], square: int) -> _Look:
    owners, width = view.owners, view.width
    if (owner := owners[square]) is None:
        return _Look(view.terrain[square])
    y, x = divmod(square, width)
    edges = (
        y == 0 or owners[square - width] != owner,
        x == width - 1 or owners[square + 1] != owner,
        y == view.height - 1 or owners[square + width] != owner,
        x == 0 or owners[square - 1] != owner,
    )
    wait, ring, levy = view.waits.get(square), None, 0
    if wait is not None and (recruits := recruit_yield(view, square)):
        ring, levy = 1 - wait / view.rules.recruiting.wait, 0 if wait else recruits
    return _Look(view.terrain[square], arms[owner], edges, view.troops[square], ring, levy)
