"""Pictures for articles, composed of the map's art."""

from collections.abc import Sequence

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from dragons_client.mapview.ground import COLOURS
from dragons_client.theme import art, palette
from shared.grid.terrain import Terrain


def townscape(painter: QPainter, box: QRectF) -> None:
    meadow = QColor(COLOURS[Terrain.PLAINS])
    painter.fillRect(box, palette.gradient(0, 0, 0, box.height(), palette.MANA, meadow, meadow.darker(125)))
    for top, height, names in (
        (0.02, 0.5, ("peak-1", "peak-snowy-2", "peak-3", "peak-snowy-1", "peak-2")),
        (0.36, 0.24, ("pine-1", "oak-1", "pine-2", "oak-3") * 3),
        (0.34, 0.62, ("castle-2", "castle-4", "castle-3")),
        (0.82, 0.2, ("oak-2", "field-1", "grass", "field-2", "grass", "field-3", "oak-autumn")),
    ):
        line_up(painter, QRectF(box.left(), box.height() * top, box.width(), box.height() * height), names)


def line_up(painter: QPainter, box: QRectF, sprites: Sequence[str]) -> None:
    for name, place in zip(sprites, abreast(box, len(sprites), 0.8), strict=True):
        drawing = QSvgRenderer(QByteArray(art.svg_source(f"map/{name}").encode()))
        drawing.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        drawing.render(painter, place)


def abreast(box: QRectF, count: int, share_of_height: float) -> list[QRectF]:
    pitch = box.width() * 0.92 / max(1, count)
    side = min(pitch, box.height() * share_of_height)
    left, top = box.center().x() - pitch * (count - 1) / 2 - side / 2, box.center().y() - side / 2
    return [QRectF(left + place * pitch, top, side, side) for place in range(count)]
