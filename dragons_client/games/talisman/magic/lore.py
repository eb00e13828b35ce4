"""How magic looks: each school's colour, each spell's glyph, and the light that they give."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from dragons_client.games.talisman.vocabulary import spell_name
from dragons_client.theme.palette import faded
from dragons_client.theme.wording import plural
from shared.games.talisman.rules import Effect, School
from shared.resources import resource

COLOURS: dict[School, QColor] = {
    "fire": QColor("#FF8A3A"),
    "air": QColor("#8CCBF5"),
    "earth": QColor("#C98F4C"),
    "life": QColor("#7FD062"),
    "sight": QColor("#F7DC6A"),
    "shadow": QColor("#A77FF2"),
}
NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_TYPICAL: dict[Effect, str] = {
    "warm": "kindle",
    "strength": "white_breath",
    "scorch": "wildfire",
    "wound": "fireball",
    "burn": "firestorm",
    "rebirth": "phoenix",
    "speed": "tailwind",
    "mist": "mist",
    "storm": "tempest",
    "move": "recall",
    "income": "bounty",
    "fortify": "ramparts",
    "armour": "stoneskin",
    "ward": "ward",
    "quake": "earthquake",
    "found": "raise_city",
    "heal": "mend",
    "refresh": "second_wind",
    "calm": "concord",
    "lay": "fertility",
    "raise": "resurrection",
    "reveal": "scry",
    "perception": "keen_eye",
    "dowse": "dowse",
    "spy": "read_the_ledger",
    "true_sight": "true_sight",
    "locate": "revelation",
    "stealth": "veil",
    "incite": "discontent",
    "phantom": "phantom",
    "siphon": "siphon",
    "chill": "frost",
    "enthral": "enthral",
}


def glyph(spell: str, school: School) -> str:
    """The name of a spell's art, or else its school's. The key comes from a server, so it is no path."""
    return f"magic/{spell}" if spell in _drawn() else school


def effect_glyph(spell: str, effect: Effect) -> str:
    """For where the school is not told: a spell without art borrows that of one with its effect."""
    return f"magic/{spell if spell in _drawn() else _TYPICAL[effect]}"


def lasting(name: str, months: int) -> str:
    left = plural(
        months,
        QCoreApplication.translate("Lore", "its last month"),
        QCoreApplication.translate("Lore", "{n} months left"),
    )
    return f"{spell_name(name)} · {left}"


@cache
def _drawn() -> frozenset[str]:
    return frozenset(file.stem for file in resource("art", "magic").glob("*.svg"))


def paint_glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor, power: float) -> None:
    light = QRadialGradient(centre, radius)
    for stop, share in ((0, 1), (0.3, 0.55), (0.6, 0.17), (1, 0)):
        light.setColorAt(stop, faded(colour, power * share))
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawEllipse(centre, radius, radius)
    painter.restore()
