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
        self.draw_frost(painter, camera)
        self.draw_leash(painter, camera, taut)

    def draw_frost(self, painter: QPainter, camera: Camera) -> None:
        if self.frost:
            self.frost.draw(painter, camera)

    def draw_leash(self, painter: QPainter, camera: Camera, taut: bool) -> None:
        if self.leash:
            self.leash.draw(painter, camera, taut)
