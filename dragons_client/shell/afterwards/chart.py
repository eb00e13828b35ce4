"""One figure of every seat over the turns, inked on parchment. It loads pyqtgraph, so import it late."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph  # type: ignore[import-untyped]
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QHBoxLayout, QStyleOptionGraphicsItem, QVBoxLayout, QWidget

from dragons_client.games.game_time import clock_reading
from dragons_client.games.interface import Measure, Seat
from dragons_client.shell.afterwards.calendar import Calendar
from dragons_client.theme import fonts, palette
from dragons_client.theme.heraldry import Arms, paint_shield
from dragons_client.theme.widgets import Icon, Label, Parchment, Role
from dragons_client.theme.wording import number

_MOST_STRESSED = 6
"""More lines than this in full colour are a tangle. The rest are drawn faintly."""
_MOST_POINTS = 240
"""A live game stores a thousand moments, and a wide, smooth line through them all is slow to paint."""


class Chart(Parchment):
    def __init__(self, measure: Measure, seats: Sequence[Seat], turns: int, calendar: Calendar) -> None:
        super().__init__()
        self.setObjectName(f"chart_{measure.key}")
        self.setAccessibleName(measure.title)
        self.stressed: list[int] = []
        """The seats whose lines are in full colour and bear their shields."""
        self._seats = seats
        self._drawn: list[QGraphicsItem] = []
        timed, self._place = calendar.is_live, calendar.place
        axes = {"left": _Axis("left"), "bottom": _TimeAxis("bottom") if timed else _Axis("bottom")}
        end = self._place(turns)
        self._plot = pyqtgraph.PlotWidget(background=None, axisItems=axes, enableMenu=False)
        self._plot.setStyleSheet("background: transparent; border: none;")
        self._plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._plot.setMouseEnabled(False, False)
        self._plot.hideButtons()
        self._plot.showGrid(y=True, alpha=0.2)
        self._plot.setXRange(0, max(1, end), padding=0.03)
        axes["left"].setWidth(54)
        self._now = pyqtgraph.InfiniteLine(end, pen=pyqtgraph.mkPen(palette.BANNER, width=1.5))
        self._plot.addItem(self._now, ignoreBounds=True)
        top = QHBoxLayout()
        top.setSpacing(6)
        top.addWidget(Icon(measure.icon, 24, tint=palette.INK_DIM))
        top.addWidget(Label(measure.title, Role.SUBHEADING, colour=palette.INK), 1)
        along = self.tr("time played") if timed else self.tr("turns played")
        top.addWidget(Label(along, Role.NOTE, colour=palette.INK_DIM))
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 8, 14, 6)
        column.setSpacing(0)
        column.addLayout(top)
        column.addWidget(self._plot, 1)

    def show_lines(self, lines: Sequence[Sequence[int]], chosen: int | None, starts: Sequence[int]) -> None:
        """``lines`` has each seat's values from the first turn. The ``chosen`` seat's lies on top.

        ``starts`` has how many of each line are left out, as they are from before its seat was added.
        """
        for item in self._drawn:
            self._plot.removeItem(item)
        begun = [seat for seat, line in enumerate(lines) if starts[seat] < len(line)]
        order = sorted(begun, key=lambda seat: (seat != chosen, -max(lines[seat])))
        self.stressed = order[:_MOST_STRESSED]
        self._drawn = [
            self._curve(seat, lines[seat], starts[seat], seat == chosen) for seat in reversed(order)
        ]
        for place, seat in enumerate(self.stressed):
            # Staggered, so that lines that end together keep their shields apart.
            at = max(starts[seat], (len(lines[seat]) - 1) * (1 - place * 0.07))
            self._drawn.append(shield := _Shield(self._seats[seat].arms, 28 if seat == chosen else 21))
            shield.setPos(self._place(at + 1), float(np.interp(at, range(len(lines[seat])), lines[seat])))
            shield.setZValue(len(lines) - place)
        for item in self._drawn:
            self._plot.addItem(item, ignoreBounds=True)
        self._plot.setYRange(min(0, *map(min, lines)), max(1, *map(max, lines)), padding=0.08)

    def show_turn(self, turn: int) -> None:
        self._now.setValue(self._place(turn))

    def _curve(self, seat: int, values: Sequence[int], start: int, chosen: bool) -> QGraphicsItem:
        pens = {"pen": pyqtgraph.mkPen(palette.faded(palette.INK_DIM, 0.3), width=1)}
        if seat in self.stressed:
            width = 4 if chosen else 2
            # Cased in ink, as pale colours vanish on parchment.
            pens = {
                "pen": _rounded(pyqtgraph.mkPen(self._seats[seat].arms.field, width=width)),
                "shadowPen": _rounded(pyqtgraph.mkPen(palette.INK, width=width + 1.2)),
            }
        turns = np.linspace(start, len(values) - 1, min(len(values), _MOST_POINTS)).round().astype(int)
        points = [self._place(turn + 1) for turn in turns], np.asarray(values)[turns]
        curve: QGraphicsItem = pyqtgraph.PlotCurveItem(*points, antialias=True, **pens)
        return curve


def _rounded(pen: QPen) -> QPen:
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


class _Axis(pyqtgraph.AxisItem):  # type: ignore[misc]
    """Marks whole numbers only, written as everywhere else in the game."""

    def __init__(self, side: str) -> None:
        super().__init__(side, pen=palette.INK_DIM, textPen=palette.INK)
        self.setStyle(tickFont=fonts.font(fonts.SMALL))

    def tickSpacing(self, lowest: float, highest: float, pixels: float) -> list[tuple[int, int]]:
        least = (highest - lowest) * 44 / max(1, pixels)
        steps = (digit * 10**power for power in range(18) for digit in (1, 2, 5))
        return [(next((step for step in steps if step >= least), round(least)), 0)]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [number(round(value)) for value in values]


class _TimeAxis(_Axis):
    def tickSpacing(self, lowest: float, highest: float, pixels: float) -> list[tuple[int, int]]:
        least = (highest - lowest) * 56 / max(1, pixels)
        minutes = (60 * digit * 10**power for power in range(18) for digit in (1, 2, 5))
        return [(next((step for step in (1, 2, 5, 10, 30, *minutes) if step >= least), round(least)), 0)]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [clock_reading(max(0, round(value))) for value in values]


class _Shield(QGraphicsItem):
    def __init__(self, arms: Arms, side: int) -> None:
        super().__init__()
        self._arms, self._side = arms, side
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)

    def boundingRect(self) -> QRectF:
        return QRectF(-self._side / 2, -self._side / 2, self._side, self._side)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        paint_shield(painter, self.boundingRect(), self._arms)
