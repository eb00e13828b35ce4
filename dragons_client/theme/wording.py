"""Small rules for the text that players read: plurals, figures, and users' text in tooltips."""

import html
import re
import sys

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget


def plural(count: int, one: str, many: str, **values: object) -> str:
    """Picks one of two translated sentences, and fills in ``{n}`` and the other placeholders.

    ``plural(eggs, self.tr("One egg waits in {city}."), self.tr("{n} eggs wait in {city}."), city=name)``
    """
    return (one if count == 1 else many).format(n=number(count), **values)


def number(value: int) -> str:
    """``1,200`` or ``−410``: grouped digits and a true minus sign."""
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.DefaultNumberOptions)
    return ("−" if value < 0 else "") + locale.toString(abs(value))


def decimal(value: float) -> str:
    """``2.5`` or ``8``: two places at most."""
    return QLocale().toString(round(float(value), 2), "g", 6)


def signed(value: int) -> str:
    """``+430``, ``−240`` or ``0``."""
    return ("+" if value > 0 else "") + number(value)


def with_local_keys(text: str) -> str:
    """On macOS, Qt's Ctrl is the Command key. But Cmd+Tab is the system's, so there the real Ctrl serves."""
    return re.sub(r"\bCtrl\b(?!\+Tab)", "Cmd", text) if sys.platform == "darwin" else text


def tooltip_text(text: str) -> str:
    """Markup that shows ``text`` exactly as typed; for an item's tooltip, or ``QToolTip.showText``."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def set_tooltip(widget: QWidget, text: str) -> None:
    """Gives ``widget`` a plain-text tooltip. Empty text removes it."""
    widget.setToolTip(tooltip_text(text))
