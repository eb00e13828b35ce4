"""The whole sky, small."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from dragons_client.games.skysiege.scene import Scene


class Minimap(QWidget):
    clicked = Signal(complex)

    def show_scene(self, scene: Scene, visible: QRectF) -> None:
        self.update()
