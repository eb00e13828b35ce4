"""The relics' pictures."""

from functools import lru_cache

from PySide6.QtGui import QPixmap

from dragons_client.games.skysiege.figures.stamps import Cell, picture_of
from shared.games.skysiege.names import RELICS, RelicName

RELIC_LIGHTS: dict[RelicName, str] = {"health": "#ff6a7a", "breath": "#6fe0ff", "recovery": "#9cf07a"}


def relic_cell(relic: RelicName) -> Cell:
    return Cell("relics", RELICS.index(relic))


@lru_cache(maxsize=32)
def relic_picture(relic: RelicName, size: int) -> QPixmap:
    return picture_of(relic_cell(relic), size)
