from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dragons_client.games.skysiege.scene import Scene
from shared.games.skysiege.events import Event
from shared.games.skysiege.view import Hit


class Effects:
    def note(self, scene: Scene, hits: Sequence[Hit], events: Sequence[Event]) -> None: ...

    def paint(self, painter: QPainter, scene: Scene, visible: QRectF) -> None: ...

    def shake(self, scene: Scene) -> complex:
        return 0
