"""A baked picture, as the backdrop of a screen or of an article."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from dragons_client.theme import art


def paint_room(painter: QPainter, name: str, box: QRectF, anchor: float = 0.5) -> QRectF:
    """Covers ``box`` with a baked room, cropping the share ``anchor`` of any excess off its top.

    Returns where the whole picture lies.
    """
    picture = art.picture(name)
    size = picture.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    corner = QPointF((box.width() - size.width()) / 2, (box.height() - size.height()) * anchor)
    whole = QRectF(box.topLeft() + corner, size)
    painter.save()
    painter.setClipRect(box)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(whole, picture, QRectF(picture.rect()))
    painter.restore()
    return whole
