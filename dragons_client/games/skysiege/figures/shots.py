from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dragons_client.games.skysiege.figures.teams import TEAM_COLOURS
from dragons_client.games.skysiege.scene import Scene


def paint_shots(painter: QPainter, scene: Scene, visible: QRectF) -> None:
    for shot in scene.shots:
        painter.fillRect(QRectF(shot.place.real - 4, shot.place.imag - 4, 8, 8), TEAM_COLOURS[shot.team])
