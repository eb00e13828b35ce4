"""The players' shields, each with a mark for how its seat stands. A click lists them by name."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from dragons_client.shell.frame.presence import Mark, mark_of, status_of
from dragons_client.shell.frame.roster import Roster
from dragons_client.shell.wording import arms_of, seat_name, sides_of
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.widgets import Button
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import set_tooltip
from shared.protocol.messages import Lobby, SeatInfo

MOST_SHOWN = 6


class Shields(Button):
    _lobby_changed = Signal(object)

    def __init__(self, *, live: bool) -> None:
        super().__init__(name="shields")
        self._live = live
        self.setAccessibleName(self.tr("Players"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(38)
        self._lobby: Lobby | None = None
        self.clicked.connect(self._list_players)

    @property
    def _seats(self) -> Sequence[SeatInfo]:
        if self._lobby and sides_of(self._lobby):
            return sorted(self._lobby.seats, key=lambda seat: seat.team)
        return self._lobby.seats if self._lobby else ()

    def show_lobby(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._lobby_changed.emit(lobby)
        sides = sides_of(lobby)
        summary = "\n".join(
            f"{seat_name(seat, sides)}: {status_of(seat, self._live)}" for seat in lobby.seats
        )
        set_tooltip(self, summary)
        self.setAccessibleDescription(summary)
        self.update()

    def shown(self) -> Sequence[SeatInfo]:
        """Where not all fit, those who have dropped or are waited for come first."""
        if len(self._seats) <= MOST_SHOWN:
            return self._seats
        ranked = sorted(self._seats, key=lambda seat: (mark_of(seat, self._live), seat.bot is not None))
        return ranked[: MOST_SHOWN - 1]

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
            _paint_mark(painter, QPointF(box.right() - 8, 29), mark_of(seat, self._live))
            box.translate(step, 0)
        if more:
            painter.setFont(fonts.font(fonts.SMALL, fonts.BOLD))
            painter.setPen(palette.TEXT)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"+{more}")
        paint_focus_ring(painter, self, QRectF(self.rect()))

    def _list_players(self) -> None:
        if self._lobby is not None:
            roster = Roster(self, self._lobby, self._live)
            self._lobby_changed.connect(roster.show_lobby)
            roster.open()


def _paint_mark(painter: QPainter, centre: QPointF, mark: Mark) -> None:
    if mark is Mark.PLAYING:
        return
    fill = {Mark.READY: palette.GOOD, Mark.AWAY: palette.BANNER, Mark.CARETAKER: palette.BANNER}.get(
        mark, palette.WELL
    )
    painter.setPen(QPen(palette.WELL if mark is Mark.READY else palette.DIM, 1))
    painter.setBrush(fill)
    painter.drawEllipse(centre, 7.5, 7.5)
    if mark is Mark.PLANNING:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(palette.IVORY)
        for offset in (-3.6, 0, 3.6):
            painter.drawEllipse(centre + QPointF(offset, 0), 1.2, 1.2)
    else:
        icon = {Mark.READY: "tick", Mark.AWAY: "moon", Mark.CARETAKER: "bot", Mark.OUT: "skull"}[mark]
        tint = palette.WELL if mark is Mark.READY else palette.IVORY
        art.paint_icon(painter, icon, QRectF(centre.x() - 5.5, centre.y() - 5.5, 11, 11), tint)
