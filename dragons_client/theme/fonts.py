"""The typeface, Vollkorn with lining figures, and its sizes in pixels."""

from functools import cache, lru_cache

import fontpkg_vollkorn  # type: ignore[import-untyped]
from PySide6.QtGui import QFont, QFontDatabase

from dragons_client.theme.comfort import extra_pixels

COUNTDOWN = 36
TITLE = 32
FIGURE = 28
HEADING = 22
SUBHEADING = 18
BODY = 16
LABEL = 15
SMALL = 13

REGULAR = QFont.Weight.Medium
SEMIBOLD = QFont.Weight.DemiBold
BOLD = QFont.Weight.Bold


def font(
    size: int = BODY, weight: QFont.Weight = REGULAR, *, italic: bool = False, small_caps: bool = False
) -> QFont:
    """The game's face at ``size`` pixels, or more if small type is to grow. Needs a running application."""
    if size < SUBHEADING:
        size = min(size + extra_pixels(), SUBHEADING)
    return QFont(_font(size, weight, italic, small_caps))


@lru_cache(maxsize=256)
def _font(size: int, weight: QFont.Weight, italic: bool, small_caps: bool) -> QFont:
    result = QFont(_family())
    result.setStyleHint(QFont.StyleHint.Serif, QFont.StyleStrategy.NoSubpixelAntialias)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setPixelSize(size)
    # Qt finds only the regular weight in the variable font, and would smear it for Bold.
    result.setWeight(QFont.Weight(min(weight.value, SEMIBOLD.value)))
    result.setVariableAxis(QFont.Tag("wght"), weight.value)
    # The face kerns some letters so tightly against a space that words run together.
    result.setWordSpacing(size / 20)
    result.setItalic(italic)
    result.setFeature(QFont.Tag("lnum"), 1)
    if small_caps:
        result.setFeature(QFont.Tag("smcp"), 1)
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.5)
    return result


@cache
def _family() -> str:
    """Loads Vollkorn. Where the platform refuses its files, the system's serif stands in."""
    files = sorted(fontpkg_vollkorn.ROOT.glob("files/*.ttf"))
    loaded = [QFontDatabase.addApplicationFont(str(file)) for file in files]
    if any(handle >= 0 for handle in loaded):
        return str(fontpkg_vollkorn.FAMILY)
    system = QFont()
    system.setStyleHint(QFont.StyleHint.Serif)
    return system.defaultFamily()
