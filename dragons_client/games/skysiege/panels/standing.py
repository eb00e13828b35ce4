"""Everyone's score, in short."""

from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.skysiege.figures.teams import TEAM_ARMS
from dragons_client.games.skysiege.hud.easel import Easel
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.scores import Row, in_words, paint_backing, rows_of
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.wording import number
from dragons_client.theme.writing import RIGHT, cell, write

_SHORT_ROW = 19


@dataclass(frozen=True)
class _ShortRow:
    KEPT: ClassVar[int] = 48
    name: str
    team: int
    score: int
    is_flying: bool
    is_own: bool
    width: int

    def size(self) -> QSizeF:
        return QSizeF(self.width, _SHORT_ROW - 1)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_backing(painter, box, self.team, 0.4 if self.is_own else 0.12)
        if self.is_flying:
            paint_shield(painter, cell(box, 3, 17), TEAM_ARMS[self.team])
        else:
            art.paint_icon(painter, "hourglass", cell(box, 3, 17))
        font = fonts.font(14, fonts.BOLD if self.is_own else fonts.REGULAR)
        write(painter, cell(box, 22, -44), self.name, font, palette.TEXT if self.is_flying else palette.DIM)
        write(painter, cell(box, -46, -5), number(self.score), font, palette.GOLD_LIGHT, RIGHT)


class ShortScores(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("short_scores")
        self.setAccessibleName(self.tr("Scores"))
        self.teams: list[list[Row]] = []

    def show_scene(self, scene: Scene) -> None:
        if (teams := rows_of(scene, with_gold=False)) != self.teams:
            self.teams = teams
            self.setFixedHeight(_SHORT_ROW * max(map(len, teams)))
            self.setAccessibleDescription(in_words(teams, self.tr("{name}: score {score}")))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            easel, half = Easel(painter, self.width(), self.height(), 1), self.width() // 2
            for team, rows in enumerate(self.teams):
                for place, row in enumerate(rows):
                    short = _ShortRow(row.name, team, row.record.score, bool(row.breed), row.is_own, half - 3)
                    easel.put(short, team * (half + 3), place * _SHORT_ROW)
