"""What a team holds: its roosts' health, its buildings and its score."""

from dataclasses import dataclass
from math import ceil
from typing import ClassVar

from PySide6.QtCore import QRectF, QSizeF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.skysiege.figures.teams import TEAM_ARMS, TEAM_COLOURS
from dragons_client.games.skysiege.frames import FRAME_MS
from dragons_client.games.skysiege.holdings import standing, team_score
from dragons_client.games.skysiege.hud.easel import Easel, paint_picture
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky.buildings import site_picture
from dragons_client.games.skysiege.vocabulary import SITE_ICONS, team_name
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.art import device_pixels
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.widgets.bar import paint_bar
from dragons_client.theme.wording import number, set_tooltip
from dragons_client.theme.writing import RIGHT, cell, write
from shared.games.skysiege.names import SiteKind

_COUNTED: tuple[SiteKind, ...] = ("mine", "village", "tower")


@dataclass(frozen=True)
class Estate:
    score: int
    roosts: tuple[int, ...]
    """The health of each, in percent."""
    counts: tuple[int, ...]
    is_own: bool


class TeamCard(QWidget):
    def __init__(self, team: int) -> None:
        super().__init__()
        self._team = team
        self.estate: Estate | None = None
        self.setObjectName(f"team_{team}")
        self.setAccessibleName(team_name(team))
        self.setFixedHeight(96)

    def show_scene(self, scene: Scene) -> None:
        team = self._team
        roosts = tuple(ceil(100 * work.health / work.most_health) for work in standing(scene, team, "roost"))
        counts = tuple(len(standing(scene, team, kind)) for kind in _COUNTED)
        if (estate := Estate(team_score(scene, team), roosts, counts, team == scene.team)) != self.estate:
            self.estate = estate
            words = self.tr("Score {0}. Roosts: {1}. Mines: {2}. Villages: {3}. Towers: {4}.")
            told = words.format(estate.score, ", ".join(f"{each}%" for each in roosts) or 0, *counts)
            self.setAccessibleDescription(told)
            set_tooltip(self, told)
            # Each card in a frame of its own, after the scores'.
            QTimer.singleShot(FRAME_MS * (1 + 2 * team), self, self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (estate := self.estate) is None:
            return
        with QPainter(self) as painter:
            team, width, height = self._team, self.width(), self.height()
            backing = _CardBacking(team, estate.is_own, team_name(team), width, height)
            Easel(painter, width, height, 1).put(backing, 0, 0)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            head, roosts, counts = _rows(width)
            bold = fonts.font(18, fonts.BOLD)
            write(painter, cell(head, -56, -1), number(estate.score), bold, palette.GOLD_LIGHT, RIGHT)
            track = cell(roosts, 32, -1).adjusted(0, 7, 0, -7)
            each = (track.width() + 3) / max(1, len(estate.roosts))
            for place, health in enumerate(estate.roosts or (0,)):
                bar = cell(track, place * each, (place + 1) * each - 3)
                paint_bar(painter, bar, health / 100, TEAM_COLOURS[team])
            for box, count in zip(_thirds(counts), estate.counts, strict=True):
                ink = palette.TEXT if count else palette.DISABLED
                write(painter, cell(box, 29, box.width()), str(count), fonts.font(17, fonts.BOLD), ink)


@dataclass(frozen=True)
class _CardBacking:
    """A team's card without its figures."""

    KEPT: ClassVar[int] = 4
    team: int
    is_own: bool
    name: str
    width: int
    height: int

    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        team, (head, roosts, counts) = self.team, _rows(self.width)
        paint_panel(painter, box, edge=TEAM_COLOURS[team] if self.is_own else palette.EDGE)
        paint_shield(painter, cell(head, 0, 23), TEAM_ARMS[team])
        write(painter, cell(head, 29, -50), self.name, fonts.font(18, fonts.BOLD), palette.TEXT)
        paint_picture(painter, cell(roosts, 0, 28), site_picture("roost", team, device_pixels(painter, 28)))
        for third, kind in zip(_thirds(counts), _COUNTED, strict=True):
            art.paint_icon(painter, SITE_ICONS[kind], cell(third, 3, 24))


def _rows(width: int) -> list[QRectF]:
    return [QRectF(7, 4 + 29 * row, width - 14, 28) for row in range(3)]


def _thirds(row: QRectF) -> list[QRectF]:
    return [cell(row, place * row.width() / 3, (place + 1) * row.width() / 3) for place in range(3)]
