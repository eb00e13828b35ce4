from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from dragons_client.games.skysiege.figures.teams import TEAM_COLOURS
from dragons_client.games.skysiege.scene import Dragon, Scene
from dragons_client.theme import art
from shared.games.skysiege.names import BreedName


def paint_dragon(painter: QPainter, dragon: Dragon, scene: Scene) -> None:
    box = QRectF(dragon.place.real - 30, dragon.place.imag - 30, 60, 60)
    art.paint_icon(painter, "dragon", box, TEAM_COLOURS[dragon.team])


def portrait(breed: BreedName, team: int, size: int) -> QPixmap:
    return art.pixmap("dragon", size, TEAM_COLOURS[team])
