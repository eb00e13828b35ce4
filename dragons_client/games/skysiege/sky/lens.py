"""Where the sky falls on the screen. Sprites are stamped on whole device pixels."""

from dataclasses import dataclass

from PySide6.QtGui import QPainter

from dragons_client.mapview.sprites import Sprite


@dataclass(frozen=True, slots=True)
class Lens:
    """Its painter works in device pixels."""

    painter: QPainter
    scale: float
    """Device pixels to a unit of sky."""
    ratio: float
    """And to a logical pixel."""
    sun: complex
    width: int
    height: int
    beat: float
    """The tick by which ornaments move. It stands still for a player who wants less motion."""

    def at(self, place: complex) -> complex:
        return self.sun + place * self.scale

    def sees(self, place: complex, margin: float) -> bool:
        spot, room = self.sun + place * self.scale, margin * self.scale
        return -room < spot.real < self.width + room and -room < spot.imag < self.height + room

    def put(self, art: Sprite, place: complex, opacity: float = 1) -> None:
        self.stamp(art, self.sun + place * self.scale, opacity)

    def stamp(self, art: Sprite, spot: complex, opacity: float = 1) -> None:
        if opacity < 1:
            self.painter.setOpacity(opacity)
        self.painter.drawImage(round(spot.real) + art.left, round(spot.imag) + art.top, art.image)
        if opacity < 1:
            self.painter.setOpacity(1)

    def put_risen(self, art: Sprite, place: complex, share: float) -> None:
        """That share of its height, from the foot."""
        spot = self.at(place)
        hidden = min(round(art.image.height() * (1 - share)), art.image.height() - 1)
        left, top = round(spot.real) + art.left, round(spot.imag) + art.top + hidden
        self.painter.drawImage(left, top, art.image, 0, hidden, -1, -1)
