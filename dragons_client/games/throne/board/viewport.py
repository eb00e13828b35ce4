"""Where the board lies on its widget: whole, or from nearer, and then only a part of it shows."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF

RIM = 6
_SMALL_SQUARE = 45
"""In logical pixels. Larger squares need no nearer look."""
_NEAR_SQUARE = 56


class Viewport:
    """Squares are whole pixels of the screen, and begin on one."""

    def __init__(self) -> None:
        self.cell = 0
        """A square's side, in the screen's own pixels."""
        self.land = self.sight = QRectF()
        """The whole board, and the part that shows, on the widget."""
        self.can_zoom = self.wants_near = False
        self.middle = QPointF()
        """What a nearer look is centred on, in squares."""

    @property
    def is_near(self) -> bool:
        return self.can_zoom and self.wants_near

    def fit(self, squares: QSize, widget: QSize, ratio: float) -> None:
        whole = QSizeF(widget) * ratio
        room = whole - QSizeF(2 * RIM, 2 * RIM) * ratio
        cell = max(8, int(min(room.width() / squares.width(), room.height() / squares.height())))
        self.can_zoom = cell < _SMALL_SQUARE * ratio
        self.cell = cell = max(round(_NEAR_SQUARE * ratio), cell * 3 // 2) if self.is_near else cell
        size = QSizeF(squares) * cell
        shown = size.boundedTo(QSizeF(int(room.width()), int(room.height()))) if self.is_near else size
        corner = QPointF(int((whole - shown).width() / 2), int((whole - shown).height() / 2))
        half, spare = QPointF(shown.width(), shown.height()) / 2, size - shown
        wanted = self.middle * cell - half
        cut = QPointF(_within(wanted.x(), spare.width()), _within(wanted.y(), spare.height()))
        self.middle = (cut + half) / cell
        self.land, self.sight = (
            QRectF((corner - cut) / ratio, size / ratio),
            QRectF(corner / ratio, shown / ratio),
        )


def _within(value: float, most: float) -> int:
    return round(max(0, min(value, most)))
