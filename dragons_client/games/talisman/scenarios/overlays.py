"""What the scenarios lay over the land of any map: the frost, and the leash."""

from PySide6.QtGui import QPainter

from dragons_client.games.talisman.scenarios.winter import frost_of
from dragons_client.mapview.camera import Camera
from dragons_client.scenarios.flagship.leash import Leash
from shared.games.talisman.scenarios.flagship import leash_mask
from shared.games.talisman.view import View


class Overlays:
    def __init__(self, view: View) -> None:
        within = leash_mask(view)
        self.frost = frost_of(view)
        self.leash = None if within is None else Leash(within)

    def draw(self, painter: QPainter, camera: Camera, taut: bool = False) -> None:
        painter.save()
        if self.frost:
            self.frost.draw(painter, camera)
        if self.leash:
            self.leash.draw(painter, camera, taut)
        painter.restore()
