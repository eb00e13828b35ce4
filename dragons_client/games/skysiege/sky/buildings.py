"""Pictures of the sites."""

from PySide6.QtGui import QPixmap

from dragons_client.theme import art
from shared.games.skysiege.names import SiteKind


def site_picture(kind: SiteKind, team: int | None, size: int) -> QPixmap:
    return art.pixmap("city", size)
