"""The translated words for Talisman's terms, so that every screen says the same."""

from PySide6.QtCore import QCoreApplication, QLocale

from shared.games.talisman.formulas.magic import described
from shared.games.talisman.plan import Mission
from shared.games.talisman.rules import Breed, School, Spell, Stage
from shared.games.talisman.view import Size
from shared.grid.terrain import Terrain
from shared.translatable import QT_TRANSLATE_NOOP

FIRST_YEAR = 1214

_WORDS: dict[str, str] = {
    "strong": QT_TRANSLATE_NOOP("Talisman", "Strong"),
    "armoured": QT_TRANSLATE_NOOP("Talisman", "Armoured"),
    "swift": QT_TRANSLATE_NOOP("Talisman", "Swift"),
    "keen": QT_TRANSLATE_NOOP("Talisman", "Keen"),
    "stealthy": QT_TRANSLATE_NOOP("Talisman", "Stealthy"),
    "young": QT_TRANSLATE_NOOP("Talisman", "Young"),
    "adult": QT_TRANSLATE_NOOP("Talisman", "Adult"),
    "old": QT_TRANSLATE_NOOP("Talisman", "Old"),
    "elder": QT_TRANSLATE_NOOP("Talisman", "Elder"),
    "small": QT_TRANSLATE_NOOP("Talisman", "Small"),
    "middling": QT_TRANSLATE_NOOP("Talisman", "Middling"),
    "large": QT_TRANSLATE_NOOP("Talisman", "Large"),
    "huge": QT_TRANSLATE_NOOP("Talisman", "Huge"),
    "fire": QT_TRANSLATE_NOOP("Talisman", "Fire"),
    "air": QT_TRANSLATE_NOOP("Talisman", "Air"),
    "earth": QT_TRANSLATE_NOOP("Talisman", "Earth"),
    "life": QT_TRANSLATE_NOOP("Talisman", "Life"),
    "sight": QT_TRANSLATE_NOOP("Talisman", "Sight"),
    "shadow": QT_TRANSLATE_NOOP("Talisman", "Shadow"),
    "conquer": QT_TRANSLATE_NOOP("Talisman", "Conquer"),
    "search": QT_TRANSLATE_NOOP("Talisman", "Search"),
    "guard": QT_TRANSLATE_NOOP("Talisman", "Guard"),
    "explore": QT_TRANSLATE_NOOP("Talisman", "Explore"),
    "hunt": QT_TRANSLATE_NOOP("Talisman", "Hunt"),
    "patrol": QT_TRANSLATE_NOOP("Talisman", "Patrol"),
    "rest": QT_TRANSLATE_NOOP("Talisman", "Rest"),
}
_TERRAINS = {
    Terrain.UNKNOWN: QT_TRANSLATE_NOOP("Talisman", "Unexplored"),
    Terrain.PLAINS: QT_TRANSLATE_NOOP("Talisman", "Plains"),
    Terrain.FOREST: QT_TRANSLATE_NOOP("Talisman", "Forest"),
    Terrain.HILLS: QT_TRANSLATE_NOOP("Talisman", "Hills"),
    Terrain.MOUNTAIN: QT_TRANSLATE_NOOP("Talisman", "Mountains"),
    Terrain.SWAMP: QT_TRANSLATE_NOOP("Talisman", "Swamp"),
    Terrain.DESERT: QT_TRANSLATE_NOOP("Talisman", "Desert"),
    Terrain.FROZEN: QT_TRANSLATE_NOOP("Talisman", "Frozen land"),
    Terrain.WATER: QT_TRANSLATE_NOOP("Talisman", "Water"),
}


def word(term: Breed | Stage | Size | School | Mission) -> str:
    return QCoreApplication.translate("Talisman", _WORDS[term])


def terrain_name(terrain: Terrain) -> str:
    return QCoreApplication.translate("Talisman", _TERRAINS[terrain])


def month_name(month: int, short: bool = False) -> str:
    """Month 1 is January. The application's default locale is that of its language."""
    form = QLocale.FormatType.ShortFormat if short else QLocale.FormatType.LongFormat
    return QLocale().standaloneMonthName((month - 1) % 12 + 1, form)


def year(month: int) -> int:
    return FIRST_YEAR + (month - 1) // 12


def date(month: int, short: bool = False) -> str:
    words = QCoreApplication.translate("Talisman", "{month} {year}")
    return words.format(month=month_name(month, short), year=year(month))


def last_seen(seen: int, month: int) -> str:
    if seen >= month:
        return QCoreApplication.translate("Talisman", "Seen now")
    return QCoreApplication.translate("Talisman", "Last seen in {date}").format(date=date(seen))


def spell_name(name: str) -> str:
    """A name from the rule file. One that a modder made has no translation, and stays as it is."""
    return QCoreApplication.translate("Spells", name)


def spell_text(spell: Spell) -> str:
    return described(spell, QCoreApplication.translate("Spells", spell.text))


def refusal(reason: str) -> str:
    """A reason from ``legality``."""
    return QCoreApplication.translate("Orders", reason)
