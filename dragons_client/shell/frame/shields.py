"""The players' shields, each with a mark for planning, ready, away or out. A click lists them by name."""

from collections.abc import Sequence
from enum import IntEnum

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.shell.wording import arms_of, level_name, seat_name
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.widgets import Button, Dialog, ElidingLabel, Label, Role, Shield
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import set_tooltip
from shared.protocol.messages import Control, SeatInfo
from shared.translatable import QT_TRANSLATE_NOOP

MOST_SHOWN = 6
_ROWS = 11


class Mark(IntEnum):
    """In the order in which they deserve a place in a crowded row."""

    PLANNING = 0
    AWAY = 1
    READY = 2
    OUT = 3


_WORDS = {
    Mark.PLANNING: QT_TRANSLATE_NOOP("Shields", "still planning"),
    Mark.AWAY: QT_TRANSLATE_NOOP("Shields", "away"),
    Mark.READY: QT_TRANSLATE_NOOP("Shields", "ready"),
    Mark.OUT: QT_TRANSLATE_NOOP("Shields", "out of the game"),
}


def mark_of(seat: SeatInfo) -> Mark:
    if seat.out:
        return Mark.OUT
    if seat.ready:
        return Mark.READY
    return Mark.AWAY if seat.controller == Control.PLAYER and not seat.connected else Mark.PLANNING


def _status(seat: SeatInfo) -> str:
    mark = mark_of(seat)
    if seat.bot and mark is Mark.READY:
        return level_name(seat.bot)
    return QCoreApplication.translate("Shields", _WORDS[mark])


class Shields(Button):
    def __init__(self) -> None:
        super().__init__(name="shields")
        self.setAccessibleName(self.tr("Players"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(38)
        self._seats: Sequence[SeatInfo] = ()
        self.clicked.connect(self._list_players)

    def show_seats(self, seats: Sequence[SeatInfo]) -> None:
        self._seats = seats
        summary = "\n".join(f"{seat_name(seat)}: {_status(seat)}" for seat in seats)
        set_tooltip(self, summary)
        self.setAccessibleDescription(summary)
        self.update()

    def shown(self) -> Sequence[SeatInfo]:
        """Where not all fit, those who are waited for come first."""
        if len(self._seats) <= MOST_SHOWN:
            return self._seats
        return sorted(self._seats, key=lambda seat: (mark_of(seat), seat.bot is not None))[: MOST_SHOWN - 1]

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        shown = self.shown()
        more = len(self._seats) - len(shown)
        places = max(1, len(shown) + bool(more))
        step = min(36.0, self.width() / places)
        box = QRectF((self.width() - step * places) / 2, 1, step, 32)
        for seat in shown:
            painter.setOpacity(0.45 if seat.out else 1)
            paint_shield(painter, box.adjusted(0, 0, -1, 0), arms_of(seat))
            painter.setOpacity(1)
            _paint_mark(painter, QPointF(box.right() - 8, 29), mark_of(seat))
            box.translate(step, 0)
        if more:
            painter.setFont(fonts.font(fonts.SMALL, fonts.BOLD))
            painter.setPen(palette.TEXT)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"+{more}")
        paint_focus_ring(painter, self, QRectF(self.rect()))

    def _list_players(self) -> None:
        columns = -(-len(self._seats) // _ROWS)
        dialog = Dialog(self, self.tr("Players"), name="players", width=100 + 330 * columns)
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        for index, seat in enumerate(self._seats):
            parts: tuple[QWidget, ...] = (
                Shield(arms_of(seat)),
                ElidingLabel(seat_name(seat), Role.STRONG),
                Label(_status(seat), Role.NOTE),
            )
            for column, part in enumerate(parts, index // _ROWS * len(parts)):
                grid.addWidget(part, index % _ROWS, column)
        dialog.body.addLayout(grid)
        dialog.add_button(self.tr("Close"), name="close_players", primary=True)
        dialog.open()


def _paint_mark(painter: QPainter, centre: QPointF, mark: Mark) -> None:
    fill = {Mark.READY: palette.GOOD, Mark.AWAY: palette.BANNER}.get(mark, palette.WELL)
    painter.setPen(QPen(palette.WELL if mark is Mark.READY else palette.DIM, 1))
    painter.setBrush(fill)
    painter.drawEllipse(centre, 7.5, 7.5)
    if mark is Mark.PLANNING:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(palette.IVORY)
        for offset in (-3.6, 0, 3.6):
            painter.drawEllipse(centre + QPointF(offset, 0), 1.2, 1.2)
    else:
        icon = {Mark.READY: "tick", Mark.AWAY: "moon", Mark.OUT: "skull"}[mark]
        tint = palette.WELL if mark is Mark.READY else palette.IVORY
        art.paint_icon(painter, icon, QRectF(centre.x() - 5.5, centre.y() - 5.5, 11, 11), tint)
