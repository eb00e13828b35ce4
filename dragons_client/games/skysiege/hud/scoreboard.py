"""Everyone's deeds: in full, over the sky."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.skysiege.figures.dragons import portrait
from dragons_client.games.skysiege.figures.teams import TEAM_ARMS
from dragons_client.games.skysiege.hud.easel import paint_picture, zoom_for
from dragons_client.games.skysiege.hud.slab import Slab
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.scores import Row, in_words, paint_backing, rows_of
from dragons_client.games.skysiege.vocabulary import team_name
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.art import device_pixels
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.wording import number
from dragons_client.theme.writing import RIGHT, cell, write

_WIDTH, _HEAD, _ROW, _COLUMN = 924, 84, 38, 54


class Scoreboard(Slab):
    def __init__(self, sky: QWidget) -> None:
        super().__init__(sky, "scoreboard")
        self.setAccessibleName(self.tr("Scores"))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.teams: list[list[Row]] = []
        self._zoom = 1.0

    def show_scene(self, scene: Scene) -> None:
        teams, sky = rows_of(scene, with_gold=True), self.sky
        self._zoom = zoom = zoom_for(sky.width(), sky.height())
        width, height = round(_WIDTH * zoom), round((_HEAD + _ROW * max(map(len, teams)) + 18) * zoom)
        self.setGeometry((sky.width() - width) // 2, (sky.height() - height) // 3, width, height)
        if teams != self.teams:
            self.teams = teams
            words = self.tr("{name}: {kills} kills, {deaths} deaths, {razed} razed, score {score}")
            self.setAccessibleDescription(in_words(teams, words))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._zoom, self._zoom)
            for team, rows in enumerate(self.teams):
                box = QRectF(20 + team * (_WIDTH / 2 - 10), 14, _WIDTH / 2 - 30, 44)
                self._paint_head(painter, box, team, rows)
                for place, row in enumerate(rows):
                    _paint_row(painter, QRectF(box.x(), _HEAD + place * _ROW, box.width(), _ROW), row)

    def _paint_head(self, painter: QPainter, box: QRectF, team: int, rows: list[Row]) -> None:
        score = sum(row.record.score for row in rows)
        paint_backing(painter, box, team, 0.3)
        paint_shield(painter, cell(box, 6, 38), TEAM_ARMS[team])
        write(painter, cell(box, 46, -100), team_name(team), fonts.font(24, fonts.BOLD), palette.TEXT)
        write(
            painter, cell(box, -110, -8), number(score), fonts.font(24, fonts.BOLD), palette.GOLD_LIGHT, RIGHT
        )
        gold = self.tr("Gold") if any(row.gold is not None for row in rows) else ""
        titles = gold, self.tr("Kills"), self.tr("Deaths"), self.tr("Razed"), self.tr("Score")
        line = QRectF(box.x(), box.bottom() + 4, box.width(), 20)
        for place, title in enumerate(titles):
            write(painter, _column(line, place), title, fonts.font(fonts.SMALL), palette.DIM, RIGHT)


def _paint_row(painter: QPainter, box: QRectF, row: Row) -> None:
    record = row.record
    paint_backing(painter, box.adjusted(0, 1, 0, -1), record.team, 0.34 if row.is_own else 0.07)
    if row.breed:
        face = QRectF(box.x() + 4, box.y() + 2, _ROW - 4, _ROW - 4)
        paint_picture(painter, face, portrait(row.breed, record.team, device_pixels(painter, face.width())))
    else:
        art.paint_icon(painter, "hourglass", cell(box, 11, 31))
    font = fonts.font(fonts.BODY, fonts.BOLD if row.is_own else fonts.REGULAR)
    write(painter, cell(box, 44, 6 - 5 * _COLUMN), row.name, font, palette.TEXT)
    for place, figure in enumerate((row.gold, record.kills, record.deaths, record.razed, record.score)):
        if figure is not None:
            ink = palette.GOLD_LIGHT if place == 4 else palette.TEXT
            write(painter, _column(box, place), number(figure), font, ink, RIGHT)


def _column(box: QRectF, place: int) -> QRectF:
    return cell(box, (place - 5) * _COLUMN - 8, (place - 4) * _COLUMN - 8)
