from PySide6.QtGui import QPixmap

from dragons_client.theme import art
from shared.games.skysiege.names import RelicName


def relic_picture(relic: RelicName, size: int) -> QPixmap:
    return art.pixmap("gem", size)
