"""The map's SVG art as images. Each file's origin is the point where the thing stands."""

import math
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from shared.resources import resource


@dataclass(frozen=True)
class Sprite:
    """An image, and its top left corner in pixels from the point where it stands."""

    image: QImage
    left: int
    top: int


@lru_cache(maxsize=768)
def sprite(name: str, scale: float, recolour: tuple[str, str] | None = None) -> Sprite:
    """The art at `scale` pixels a unit, with one colour swapped for another. Safe on any thread."""
    source = resource("art", "map", f"{name}.svg").read_text(encoding="utf-8")
    if recolour:
        source = source.replace(*recolour)
    renderer = QSvgRenderer(QByteArray(source.encode()))
    box = renderer.viewBoxF()
    left, top = math.floor(box.left() * scale), math.floor(box.top() * scale)
    width, height = box.width() * scale, box.height() * scale
    image = QImage(math.ceil(width) + 1, math.ceil(height) + 1, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter, QRectF(box.left() * scale - left, box.top() * scale - top, width, height))
    return Sprite(image, left, top)


def draw_sprite(
    painter: QPainter, name: str, foot: QPointF, scale: float, recolour: tuple[str, str] | None = None
) -> None:
    """Draws the art on whole device pixels, so that it is sharp at any screen scale."""
    ratio = painter.device().devicePixelRatioF()
    art = sprite(name, round(scale * ratio, 2), recolour)
    left, top = round(foot.x() * ratio) + art.left, round(foot.y() * ratio) + art.top
    target = QRectF(left / ratio, top / ratio, art.image.width() / ratio, art.image.height() / ratio)
    painter.drawImage(target, art.image)
