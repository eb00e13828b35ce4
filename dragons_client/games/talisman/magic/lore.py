"""How magic looks: each school's colour, each spell's glyph, and the light that they give."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from dragons_client.theme import art
from dragons_client.theme.palette import faded
from shared.games.talisman.rules import School
from shared.resources import resource

COLOURS: dict[School, QColor] = {
    "fire": QColor("#FF8A3A"),
    "air": QColor("#8CCBF5"),
    "earth": QColor("#C98F4C"),
    "life": QColor("#7FD062"),
    "sight": QColor("#F7DC6A"),
    "shadow": QColor("#A77FF2"),
}
NUMERALS = ("I", "II", "III", "IV", "V", "VI")


def glyph(spell: str, school: School) -> str:
    """The name of a spell's art, or else its school's. The key comes from a server, so it is no path."""
    return f"magic/{spell}" if spell in _drawn() else school


@cache
def _drawn() -> frozenset[str]:
    return frozenset(file.stem for file in resource("art", "magic").glob("*.svg"))


def paint_glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor, power: float) -> None:
    light = QRadialGradient(centre, radius)
    for stop, share in ((0, 1), (0.3, 0.55), (0.6, 0.17), (1, 0)):
        light.setColorAt(stop, faded(colour, power * share))
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawEllipse(centre, radius, radius)
    painter.restore()


def paint_room(painter: QPainter, name: str, box: QRectF, anchor: float) -> QRectF:
    """Covers ``box`` with a baked room, cropping the share ``anchor`` of any excess off its top.

    Returns where the whole picture lies.
    """
    picture = art.picture(f"magic/{name}.jpg")
    size = picture.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    corner = QPointF((box.width() - size.width()) / 2, (box.height() - size.height()) * anchor)
    whole = QRectF(box.topLeft() + corner, size)
    painter.save()
    painter.setClipRect(box)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(whole, picture, QRectF(picture.rect()))
    painter.restore()
    return whole
