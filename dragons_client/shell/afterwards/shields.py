"""A seat's shield as an icon for lists."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from dragons_client.theme.heraldry import Arms, paint_shield


def shield_icon(arms: Arms) -> QIcon:
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_shield(painter, picture.rect(), arms)
    icon = QIcon(picture)
    # Qt would tint a chosen row's icon, and so change the player's colour.
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon
