"""How every player stands, the best score first."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.widgets.roll import Roll
from dragons_client.theme.wording import number
from dragons_client.theme.writing import RIGHT, cell, write
from shared.games.throne.formulas import score
from shared.games.throne.view import View

_ROW = 22
_COLUMN = 49
_FIGURES = 5


class _Row(NamedTuple):
    seat: Seat
    name: str
    is_own: bool
    is_out: bool
    figures: tuple[str, ...]


class Standing(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.roll = _Players()
        self._titles = (
            self.tr("Cities"),
            self.tr("Towns"),
            self.tr("Land"),
            self.tr("Troops"),
            self.tr("Score"),
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 18, 0, 0)
        column.addWidget(self.roll)

    def present(self, view: View, seats: Sequence[Seat]) -> None:
        players = view.players
        armies, hidden = [0] * len(players), set()
        for owner, troops in zip(view.owners, view.troops, strict=True):
            if owner is not None:
                armies[owner] += troops or 0
                if troops is None:
                    hidden.add(owner)
        has_teams = len({player.team for player in players}) < len(players)
        rows = []
        for seat in sorted(range(len(players)), key=lambda seat: -score(view.rules, players[seat])):
            player, name = players[seat], seats[seat].name
            if has_teams and view.seat not in (None, seat) and not view.is_rival(seat):
                name = self.tr("Ally: {name}").format(name=name)
            counts = (player.cities, player.towns, player.land, armies[seat], score(view.rules, player))
            figures = [number(count) for count in counts]
            figures[3] += "+" if seat in hidden else ""
            rows.append(_Row(seats[seat], name, seat == view.seat, player.out, tuple(figures)))
        if rows != self.roll.rows:
            self.roll.present(rows, [self._sentence(row) for row in rows])

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, head = QPainter(self), QRectF(0, 0, self.roll.viewport().width(), 18)
        font = fonts.font(fonts.SMALL, fonts.SEMIBOLD)
        font.setPixelSize(fonts.SMALL)
        for index, title in enumerate(self._titles):
            write(painter, _column(head, index), title, font, palette.DIM, RIGHT)

    def _sentence(self, row: _Row) -> str:
        facts = ", ".join(
            f"{title} {figure}" for title, figure in zip(self._titles, row.figures, strict=True)
        )
        state = self.tr("fallen") if row.is_out else facts
        return f"{row.name}: {state}"


class _Players(Roll):
    def __init__(self) -> None:
        super().__init__(
            "throne_standing", QCoreApplication.translate("Standing", "How the players stand"), _ROW
        )
        self.rows: list[_Row] = []
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }")

    def present(self, rows: list[_Row], sentences: list[str]) -> None:
        self.rows = rows
        self.setFixedHeight(len(rows) * _ROW + 2)
        self.set_rows(sentences)

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        shown = self.rows[row]
        if shown.is_own:
            painter.fillRect(box, palette.faded(palette.BANNER, 0.45))
        font = fonts.font(fonts.LABEL, fonts.BOLD if shown.is_own else fonts.REGULAR)
        paint_shield(painter, cell(box, 2, 22), shown.seat.arms)
        ink = palette.DISABLED if shown.is_out else palette.TEXT
        write(painter, cell(box, 27, 24 - _FIGURES * _COLUMN), shown.name, font, ink)
        if shown.is_out:
            art.paint_icon(painter, "skull", cell(box, -22, -4))
            return
        for index, figure in enumerate(shown.figures):
            colour = palette.GOLD_LIGHT if index == _FIGURES - 1 else ink
            write(painter, _column(box, index), figure, font, colour, RIGHT)


def _column(row: QRectF, index: int) -> QRectF:
    left = (index - _FIGURES) * _COLUMN - 4
    return cell(row, left, left + _COLUMN)
