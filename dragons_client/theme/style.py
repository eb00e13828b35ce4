"""Dresses the application, so that every stock widget belongs to the game."""

import os
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from dragons_client.theme import art, fonts, palette
from shared.resources import resource

_Role = QPalette.ColorRole
_ROLES = {
    _Role.WindowText: palette.TEXT,
    _Role.Text: palette.TEXT,
    _Role.ButtonText: palette.TEXT,
    _Role.ToolTipText: palette.INK,
    _Role.ToolTipBase: palette.PARCHMENT,
    _Role.Base: palette.WELL,
    _Role.AlternateBase: palette.PANEL_BOTTOM,
    _Role.PlaceholderText: palette.DISABLED,
    _Role.Highlight: palette.BANNER,
    _Role.HighlightedText: palette.IVORY,
    _Role.Accent: palette.GOLD,
    _Role.Link: palette.GOLD_LIGHT,
}


def apply_theme(app: QApplication) -> None:
    """Sets the style, colours, font and icon. Calling it again does nothing."""
    if app.property("themed"):
        return
    app.setProperty("themed", True)
    # Qt would share out each turned or scaled sprite among threads, and then wait for them.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    app.setStyle("Fusion")
    # On macOS, Tab would pass over every button.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.setPalette(_colours())
    app.setFont(fonts.font())
    QToolTip.setFont(fonts.font(fonts.LABEL))
    app.setStyleSheet(_style_sheet())
    app.setWindowIcon(art.icon("app"))


def _colours() -> QPalette:
    result = QPalette(palette.PANEL_TOP, palette.PANEL_BOTTOM)
    for role, colour in _ROLES.items():
        result.setColor(role, colour)
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, role, palette.DISABLED)
    return result


def _style_sheet() -> str:
    names = {name: value.name() for name, value in vars(palette).items() if isinstance(value, QColor)}
    sheet = Template(resource("art", "controls", "style.qss").read_text(encoding="utf-8"))
    return sheet.substitute(names, CONTROLS=resource("art", "controls").as_posix())
