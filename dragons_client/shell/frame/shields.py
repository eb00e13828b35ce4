"""The players' shields, each with a mark for how its seat stands. A click lists them by name."""

from collections.abc import Sequence
from enum import IntEnum

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.shell.wording import arms_of, level_name, seat_name, sides_of, team_name, watchers
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.widgets import Button, Dialog, ElidingLabel, Label, Role, Shield
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import plural, set_tooltip
from shared.protocol.codes import Control
from shared.protocol.messages import Lobby, SeatInfo
from shared.translatable import QT_TRANSLATE_NOOP

MOST_SHOWN = 6
_ROWS = 11


class Mark(IntEnum):
    """In the order in which they deserve a place in a crowded row."""

    AWAY = 0
    PLANNING = 1
    CARETAKER = 2
    READY = 3
    PLAYING = 4
    OUT = 5


_WORDS = {
    Mark.PLANNING: QT_TRANSLATE_NOOP("Shields", "still planning"),
    Mark.AWAY: QT_TRANSLATE_NOOP("Shields", "away"),
    Mark.CARETAKER: QT_TRANSLATE_NOOP("Shields", "away, with a caretaker"),
    Mark.READY: QT_TRANSLATE_NOOP("Shields", "ready"),
    Mark.PLAYING: QT_TRANSLATE_NOOP("Shields", "playing"),
    Mark.OUT: QT_TRANSLATE_NOOP("Shields", "out of the game"),
}
_INKS = {Mark.PLANNING: palette.GOLD_LIGHT, Mark.AWAY: palette.WARNING, Mark.CARETAKER: palette.WARNING}


def mark_of(seat: SeatInfo, live: bool) -> Mark:
    if seat.out:
        return Mark.OUT
    if seat.controller == Control.CARETAKER:
        return Mark.CARETAKER
    if seat.controller not in (Control.BOT, Control.FILE) and not seat.connected:
        return Mark.AWAY
    if live:
        return Mark.PLAYING
    return Mark.READY if seat.ready else Mark.PLANNING


def _status(seat: SeatInfo, live: bool) -> str:
    mark = mark_of(seat, live)
    if seat.bot and mark in (Mark.READY, Mark.PLAYING):
        return level_name(seat.bot)
    if seat.controller == Control.FILE and mark is Mark.PLANNING:
        return QCoreApplication.translate("Shields", "plays by file")
    if seat.controller == Control.UNCLAIMED and mark is Mark.AWAY:
        return QCoreApplication.translate("Shields", "not yet claimed")
    if seat.missed and mark is Mark.AWAY and not live:
        one = QCoreApplication.translate("Shields", "away for a turn")
        return plural(seat.missed, one, QCoreApplication.translate("Shields", "away for {n} turns"))
    return QCoreApplication.translate("Shields", _WORDS[mark])


class Roster(Dialog):
    """Everyone by name, kept up to date while it is open."""

    def __init__(self, owner: QWidget, lobby: Lobby, live: bool) -> None:
        columns = len(sides_of(lobby)) or -(-len(lobby.seats) // _ROWS)
        super().__init__(owner, "", name="players", width=max(540, 60 + 395 * columns))
        self.set_title(self.tr("Players"))
        self._live = live
        self._rows: dict[int, tuple[ElidingLabel, ElidingLabel]] = {}
        self._watchers = Label("", Role.NOTE, wrap=True)
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(10)
        self.body.addLayout(self._grid)
        self.body.addWidget(self._watchers)
        self.add_button(self.tr("Close"), name="close_players", primary=True)
        self.show_lobby(lobby)

    def show_lobby(self, lobby: Lobby) -> None:
        teams, sides = [seat.team for seat in lobby.seats], sides_of(lobby)
        for index, seat in enumerate(lobby.seats):
            if index not in self._rows:
                place = (seat.team, teams[:index].count(seat.team)) if sides else divmod(index, _ROWS)
                self._add_row(index, seat, *place)
            name, status = self._rows[index]
            host = self.tr("host") if index == lobby.host else ""
            team = team_name(seat.team, sides) if sides or teams.count(seat.team) > 1 else ""
            name.setText(seat_name(seat, sides))
            status.setText(" · ".join(filter(None, (_status(seat, self._live), host, team))))
            status.set_colour(_INKS.get(mark_of(seat, self._live)))
        self._watchers.setText(watchers(lobby))
        self._watchers.setVisible(bool(lobby.spectators))

    def _add_row(self, index: int, seat: SeatInfo, column: int, row: int) -> None:
        self._rows[index] = ElidingLabel("", Role.STRONG), ElidingLabel("", Role.NOTE)
        for place, part in enumerate((Shield(arms_of(seat)), *self._rows[index])):
            self._grid.addWidget(part, row, column * 3 + place)
            self._grid.setColumnStretch(column * 3 + place, (0, 2, 3)[place])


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
        summary = "\n".join(f"{seat_name(seat, sides)}: {_status(seat, self._live)}" for seat in lobby.seats)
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
