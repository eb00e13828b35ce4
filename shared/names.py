"""Names in any script: which are allowed, and when two are the same name."""

import unicodedata

from shared.mistake import Mistake
from shared.protocol.limits import LONGEST_NAME
from shared.translatable import QT_TRANSLATE_NOOP

_UNPRINTABLE = QT_TRANSLATE_NOOP("Refusals", "a name cannot hold the unprintable character “{0}”")
_EMPTY = QT_TRANSLATE_NOOP("Refusals", "a name cannot be empty")
_TOO_LONG = QT_TRANSLATE_NOOP("Refusals", "a name can have at most {0} characters, not {1}")

# Persian, the Indic scripts and emoji need the two joiners. Other format characters can reorder or hide text.
_JOINERS = "\u200c\u200d"
_FORBIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Co"}
# Letters and marks by category, which draw nothing: fillers, the blank Braille cell and variation selectors.
_BLANKS = {
    *_JOINERS,
    *"\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u2800\u3164\uffa0",
    *map(chr, range(0xFE00, 0xFE10)),
    *map(chr, range(0xE0100, 0xE01F0)),
}


def checked_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """The name as it is stored and shown: composed, with single spaces. Raises Mistake."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    for character in name:
        if unicodedata.category(character) in _FORBIDDEN_CATEGORIES and character not in _JOINERS:
            raise Mistake(_UNPRINTABLE.format(f"U+{ord(character):04X}"))
    if not name_key(name):
        raise Mistake(_EMPTY)
    if len(name) > longest:
        raise Mistake(_TOO_LONG.format(longest, len(name)))
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, composition or invisible characters."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    visible = "".join(each for each in folded if not each.isspace() and each not in _BLANKS)
    return unicodedata.normalize("NFKC", visible)
