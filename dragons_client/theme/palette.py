"""The named colours. They are shared objects: derive new ones with ``mix`` and ``faded``, never edit one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QLinearGradient, QPen

TABLE = QColor("#35190F")
PANEL_TOP = QColor("#2A1914")
PANEL_BOTTOM = QColor("#170D0B")
WELL = QColor("#0A0504")
"""The floor of anything sunken: tracks, fields, lists."""
EDGE = QColor("#76582A")

GOLD = QColor("#D9AE55")
GOLD_LIGHT = QColor("#F8E3A0")
GOLD_DARK = QColor("#86601F")

TEXT = QColor("#F3E7CB")
DIM = QColor("#BCA886")
DISABLED = QColor("#85755E")
IVORY = QColor("#FFF6DC")

PARCHMENT = QColor("#EBDAB0")
INK = QColor("#33220F")
INK_DIM = QColor("#6B4A24")

WARNING = QColor("#FF8A70")
BANNER = QColor("#8A1F14")
SELECTION = QColor("#E0180F")
GOOD = QColor("#A9DB8A")
MANA = QColor("#9FD8FF")
TALISMAN = QColor("#B48CFF")
HEALTH = QColor("#D8503C")
WEARINESS = QColor("#8FA8D8")
FIRE = QColor("#FF9A30")

BLACK = QColor("#000000")
WHITE = QColor("#FFFFFF")


def mix(start: QColor, end: QColor, share: float) -> QColor:
    """The colour ``share`` (0 to 1) of the way from ``start`` to ``end``."""
    return QColor.fromRgbF(
        start.redF() + (end.redF() - start.redF()) * share,
        start.greenF() + (end.greenF() - start.greenF()) * share,
        start.blueF() + (end.blueF() - start.blueF()) * share,
    )


def faded(colour: QColor, opacity: float) -> QColor:
    """``colour`` at an opacity from 0 to 1."""
    result = QColor(colour)
    result.setAlphaF(max(0.0, min(1.0, opacity)))
    return result


def gradient(x0: float, y0: float, x1: float, y1: float, *colours: QColor) -> QLinearGradient:
    """A linear gradient through two or more evenly spaced colours."""
    result = QLinearGradient(x0, y0, x1, y1)
    for index, colour in enumerate(colours):
        result.setColorAt(index / (len(colours) - 1), colour)
    return result


def gilding(top: float, bottom: float) -> QLinearGradient:
    """Polished gold, lit from above."""
    result = gradient(0, top, 0, bottom, GOLD_LIGHT, QColor("#D2A650"))
    result.setColorAt(0.45, GOLD)
    result.setColorAt(0.6, QColor("#C0913C"))
    return result


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
