"""All on the map that stands still, as one picture. A pan slides it, and paints only what comes into view."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion

from dragons_client.mapview.camera import Camera

TABLE = QColor("#24110A")


class Backdrop:
    def __init__(self) -> None:
        self.pixmap = QPixmap()
        self.camera: Camera | None = None
        """The view that the picture shows; None once all of it is out of date."""
        self._spoiled = QRegion()

    def shows(self, camera: Camera) -> bool:
        return self.camera == camera and self._spoiled.isEmpty()

    def spoil(self, left: int, top: int, side: int) -> None:
        """Has this square of cells painted again."""
        if self.camera is not None:
            box, ratio = self.camera.rect(left, top, side, side), self.camera.ratio
            pixels = QRectF(box.topLeft() * ratio, box.size() * ratio).toAlignedRect()
            self._spoiled += pixels & self.pixmap.rect()

    def renew(self, camera: Camera, paint: Callable[[QPainter, Camera], None]) -> None:
        old, ratio = self.camera, camera.ratio
        whole = QRect(QPoint(), QSize(camera.width, camera.height) * ratio)
        if old is not None and replace(old, x=camera.x, y=camera.y) == camera:
            shift = ((camera.point(0, 0) - old.point(0, 0)) * ratio).toPoint()
            self.pixmap.scroll(shift.x(), shift.y(), whole)
            kept = (QRegion(whole) - self._spoiled).translated(shift)
        else:
            if self.pixmap.size() != whole.size():
                self.pixmap = QPixmap(whole.size())
            self.pixmap.setDevicePixelRatio(ratio)
            kept = QRegion()
        self.camera, self._spoiled = camera, QRegion()
        with QPainter(self.pixmap) as painter:
            for part in QRegion(whole) - kept:  # type: ignore[attr-defined]
                box = (part.x() / ratio, part.y() / ratio, part.width() / ratio, part.height() / ratio)
                painter.save()
                painter.setClipRect(QRectF(*box))
                painter.fillRect(QRectF(*box), TABLE)
                paint(painter, replace(camera, part=box))
                painter.restore()
