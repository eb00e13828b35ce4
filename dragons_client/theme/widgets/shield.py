"""A player's shield that can sit in a layout."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.theme.heraldry import Arms, paint_shield


class Shield(QWidget):
    """``size`` is its height. Without arms it keeps its place, and shows nothing."""

    def __init__(self, arms: Arms | None = None, size: int = 30, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFixedSize(round(size * 0.88), size)
        self.set_arms(arms)

    def set_arms(self, arms: Arms | None) -> None:
        self.arms = arms
        name = self.tr("{colour} shield, {emblem}")
        self.setAccessibleName(name.format(colour=arms.colour_name, emblem=arms.emblem_name) if arms else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.arms is not None:
            paint_shield(QPainter(self), self.rect(), self.arms)
