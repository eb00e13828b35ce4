"""The ranks, beside the flagships that are named, the falls so far and the reader's spoils."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.scenarios.flagship import news, terms
from dragons_client.scenarios.flagship.emblem import paint_roundel
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms, paint_shield
from dragons_client.theme.widgets import Button, Label, Role, Rule
from dragons_client.theme.widgets.overlay import Overlay
from dragons_client.theme.widgets.roll import Roll
from dragons_client.theme.wording import number, set_tooltip
from dragons_client.theme.writing import CENTRE, cell, write
from shared.scenarios.flagship.sight import FlagshipSight, Named


@dataclass(frozen=True)
class Row:
    emblem: str | Arms
    """An icon's name, or a player's shield."""
    title: str
    detail: str
    rank: int = 0
    own: bool = False
    fallen: bool = False


class RanksCard(Overlay):
    flagship_wanted = Signal(int)
    """A named flagship was clicked."""

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "ranks", 1280, 680)
        self.setAccessibleName(self.tr("Ranks"))
        self._named: list[Named] = []
        self.ranks = _Rows("ranks_players", self.tr("Ranks"), 48)
        self.flagships = _Rows("ranks_flagships", self.tr("Flagships"), 48)
        self.falls = _Rows("ranks_falls", self.tr("Destruction"), 66, self.tr("No flagship has fallen."))
        self.spoils = _Rows("ranks_spoils", self.tr("Your spoils"), 66, self.tr("None yet."))
        self.flagships.chosen.connect(lambda row: self.flagship_wanted.emit(self._named[row].id))
        self._change = Label("", Role.NOTE, wrap=True, centred=True)
        self._disclosure = Label("", Role.NOTE, wrap=True, centred=True)
        close = Button(self.tr("Close"), name="ranks_close", primary=True)
        set_tooltip(close, self.tr("Close this card (Esc)"))
        close.clicked.connect(self.dismiss)
        self.setFocusProxy(close)
        self._spoils = _headed(self.spoils)
        reports = QVBoxLayout()
        reports.addWidget(_headed(self.falls), 3)
        reports.addWidget(self._spoils, 2)
        foot = QHBoxLayout()
        foot.addWidget(Label(terms.ranking(), Role.NOTE, wrap=True), 1)
        foot.addWidget(close)
        grid = QGridLayout(self.panel)
        grid.setContentsMargins(26, 14, 26, 16)
        grid.setHorizontalSpacing(10)
        grid.addWidget(_headed(self.ranks, self._change), 0, 0)
        grid.addWidget(_headed(self.flagships, self._disclosure), 0, 2)
        grid.addLayout(reports, 0, 4)
        for column in (1, 3):
            grid.addWidget(Rule(vertical=True), 0, column)
        grid.addLayout(foot, 1, 0, 1, 5)
        for column, share in ((0, 29), (2, 31), (4, 40)):
            grid.setColumnStretch(column, share)
        grid.setRowStretch(0, 1)

    def present(
        self,
        sight: FlagshipSight,
        players: Sequence[Seat],
        seat: int | None,
        date: Callable[[int], str],
        whereabouts: Callable[[int], str],
    ) -> None:
        """``seat`` is the reader's own. ``date`` words a turn, and ``whereabouts`` where a piece is."""
        fell = {fall.seat: fall.turn for fall in sight.falls}
        rows = [
            Row(
                players[each].arms,
                players[each].name,
                self.tr("fell in {date}").format(date=date(fell[each]))
                if each in fell
                else self.tr("still in"),
                rank,
                each == seat,
                each in fell,
            )
            for each, rank in enumerate(sight.ranks)
        ]
        self.ranks.show_rows(sorted(rows, key=lambda row: (row.rank, not row.own)))
        changed = (
            self.tr("The ranks have just changed."),
            self.tr("Nothing has changed since the last report."),
        )
        self._change.setText(changed[not sight.ranks_changed])
        self._named = sorted(sight.named, key=lambda each: (each.id != sight.own, each.name))
        self.flagships.show_rows(
            [
                self._flagship(each, players, each.id == sight.own, whereabouts(each.id))
                for each in self._named
            ]
        )
        self._disclosure.setText(terms.disclosure(sight))

        def name_of(seat: int) -> str:
            return players[seat].name

        self.falls.show_rows(
            [
                Row(players[fall.seat].arms, date(fall.turn), news.fall_told(fall, seat, name_of).text)
                for fall in reversed(sight.falls)
            ]
        )
        self._spoils.setVisible(seat is not None)

    def _flagship(self, named: Named, players: Sequence[Seat], own: bool, place: str) -> Row:
        if named.owner is None:
            return Row("flagship", named.name, self.tr("Owner unknown"))
        owner = players[named.owner]
        whose = self.tr("Yours") if own else owner.name
        return Row(owner.arms, named.name, f"{whose} · {place}", own=own)


class _Rows(Roll):
    def __init__(self, name: str, label: str, height: int, empty: str = "") -> None:
        super().__init__(name, label, height)
        self.rows: list[Row] = []
        self._empty = empty

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.rows = list(rows)
        self.set_rows([f"{row.rank}. " * bool(row.rank) + f"{row.title}\n{row.detail}" for row in rows])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                box = QRectF(0, 0, self.viewport().width(), self.row_height)
                write(painter, box, self._empty, fonts.font(fonts.LABEL, italic=True), palette.DIM, CENTRE)

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        shown = self.rows[row]
        if shown.own:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.faded(palette.BANNER, 0.4))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 4, 4)
        if shown.rank:
            ink = palette.DIM if shown.fallen else palette.GOLD_LIGHT
            write(
                painter,
                cell(box, 2, 36),
                number(shown.rank),
                fonts.font(fonts.HEADING, fonts.BOLD),
                ink,
                CENTRE,
            )
            box = box.adjusted(34, 0, 0, 0)
        emblem = QRectF(box.left() + 6, box.top() + 7, 34, 34)
        if isinstance(shown.emblem, Arms):
            paint_shield(painter, emblem, shown.emblem)
        else:
            paint_roundel(painter, emblem.adjusted(2, 2, -2, -2))
        if shown.fallen:
            art.paint_icon(painter, "skull", cell(box, -30, -6))
        words = cell(box, 48, -32 if shown.fallen else -4)
        title = QRectF(words.left(), words.top() + 3, words.width(), 22)
        write(
            painter,
            title,
            shown.title,
            fonts.font(17, fonts.BOLD),
            palette.DIM if shown.fallen else palette.TEXT,
        )
        if self.row_height < 60:
            write(painter, title.translated(0, 19), shown.detail, fonts.font(14, italic=True), palette.DIM)
        else:
            painter.setFont(fonts.font(14))
            painter.setPen(palette.DIM)
            painter.drawText(words.adjusted(0, 24, 0, 0), Qt.TextFlag.TextWordWrap, shown.detail)


def _headed(rows: _Rows, note: Label | None = None) -> QWidget:
    part = QWidget()
    column = QVBoxLayout(part)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(4)
    column.addWidget(Label(rows.accessibleName(), Role.HEADING, centred=True))
    column.addWidget(Rule())
    column.addWidget(rows, 1)
    if note:
        column.addWidget(note)
    return part
