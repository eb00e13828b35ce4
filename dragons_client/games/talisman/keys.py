"""Talisman's own keys, for the shell's sheet."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import KeyGroup


def key_groups() -> tuple[KeyGroup, ...]:
    realm = (
        ("Ctrl+Z", QCoreApplication.translate("Keys", "Undo")),
        ("Ctrl+Shift+Z", QCoreApplication.translate("Keys", "Redo")),
        ("Ctrl+I", QCoreApplication.translate("Keys", "Next idle dragon")),
        ("Ctrl+D", QCoreApplication.translate("Keys", "Table of dragons")),
        ("Ctrl+T", QCoreApplication.translate("Keys", "Table of cities")),
        ("Ctrl+W", QCoreApplication.translate("Keys", "Warnings")),
        ("Ctrl+G", QCoreApplication.translate("Keys", "Flagship: choose yours")),
        ("Ctrl+K", QCoreApplication.translate("Keys", "Flagship: the ranks")),
    )
    on_the_map = (
        (
            QCoreApplication.translate("Keys", "Arrows"),
            QCoreApplication.translate("Keys", "Point at an area"),
        ),
        ("Enter", QCoreApplication.translate("Keys", "Choose it, as a click does")),
        (QCoreApplication.translate("Keys", "Space"), QCoreApplication.translate("Keys", "As a right click")),
        ("+  −", QCoreApplication.translate("Keys", "Zoom")),
        ("Home", QCoreApplication.translate("Keys", "Go to your home")),
        ("N", QCoreApplication.translate("Keys", "Next dragon")),
        ("R  C", QCoreApplication.translate("Keys", "Next rival dragon, next city")),
        ("A", QCoreApplication.translate("Keys", "Open the area")),
        ("Ctrl+A", QCoreApplication.translate("Keys", "Choose all dragons")),
    )
    return (
        KeyGroup(QCoreApplication.translate("Keys", "Your realm"), realm),
        KeyGroup(QCoreApplication.translate("Keys", "On the map"), on_the_map),
    )
