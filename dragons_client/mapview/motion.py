"""Short movements on the map. They are only for the eye: input always meets the state that they end in."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QWidget

from dragons_client.mapview.camera import Camera
from dragons_client.theme.comfort import reduced_motion

_GLIDE_MS = 180


class Motion(QVariantAnimation):
    """Repaints a widget while `progress` runs from 0 to 1. Under reduced motion it stays at 1."""

    def __init__(self, widget: QWidget, milliseconds: int) -> None:
        super().__init__(widget)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.valueChanged.connect(lambda _: widget.update())

    @property
    def progress(self) -> float:
        return float(self.currentValue()) if self.state() == self.State.Running else 1.0

    def begin(self) -> None:
        self.stop()
        if not reduced_motion():
            self.start()


class Glide(Motion):
    """The eye's way from one view to the next."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, _GLIDE_MS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._origin, self._cell = QPointF(), 1.0

    def leave(self, camera: Camera) -> None:
        """Sets out from this view, or from wherever the eye has got to on its way there."""
        self._origin, self._cell = self._now(camera)
        self.begin()

    def passing(self, goal: Camera) -> Camera:
        """The view to paint. Only a pan has views in between; a zoom is `stretch`ed, as baking is slow."""
        if self.progress == 1 or self._cell != goal.cell:
            return goal
        behind = (goal.point(0, 0) - self._now(goal)[0]) / goal.cell
        return replace(goal, x=goal.x + behind.x(), y=goal.y + behind.y())

    def is_zooming(self, goal: Camera) -> bool:
        return self.progress < 1 and self._cell != goal.cell

    def stretch(self, painted: Camera, goal: Camera) -> QTransform:
        """Puts what was painted for one view where the eye now expects it."""
        origin, cell = self._now(goal)
        scale = cell / painted.cell
        shift = origin - painted.point(0, 0) * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def _now(self, goal: Camera) -> tuple[QPointF, float]:
        left, origin = 1 - self.progress, goal.point(0, 0)
        return origin + (self._origin - origin) * left, goal.cell + (self._cell - goal.cell) * left
