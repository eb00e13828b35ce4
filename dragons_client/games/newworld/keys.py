"""New World's own keys, for the shell's sheet."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import KeyGroup


def key_groups() -> tuple[KeyGroup, ...]:
    nation = (
        ("Ctrl+Z", QCoreApplication.translate("Keys", "Undo, but never a step")),
        ("Ctrl+Shift+Z", QCoreApplication.translate("Keys", "Redo")),
        ("N  Ctrl+I", QCoreApplication.translate("Keys", "Next idle unit")),
        ("Ctrl+T", QCoreApplication.translate("Keys", "Next empty queue")),
        ("Ctrl+W", QCoreApplication.translate("Keys", "Warnings")),
        ("Ctrl+B", QCoreApplication.translate("Keys", "How to play")),
        ("Ctrl+G  Ctrl+K", QCoreApplication.translate("Keys", "Your flagship; the ranks")),
    )
    on_the_map = (
        (
            QCoreApplication.translate("Keys", "Arrows, Enter"),
            QCoreApplication.translate("Keys", "Point at a square, and click"),
        ),
        ("+  −  Home", QCoreApplication.translate("Keys", "Zoom; go to your colony")),
        ("C", QCoreApplication.translate("Keys", "Centre on the chosen unit")),
        ("G  X  W", QCoreApplication.translate("Keys", "Go, explore, wait")),
        ("F  T  D", QCoreApplication.translate("Keys", "Found, take, destroy")),
        ("B  L  A", QCoreApplication.translate("Keys", "Board, land, gather")),
        (
            QCoreApplication.translate("Keys", "S, Ctrl+arrows"),
            QCoreApplication.translate("Keys", "Step at once"),
        ),
        ("H", QCoreApplication.translate("Keys", "Stop or start all missions")),
    )
    in_a_colony = (
        ("1 … 0  P", QCoreApplication.translate("Keys", "Pick a building; prospect")),
        ("B", QCoreApplication.translate("Keys", "Use the best site")),
        ("U  Delete", QCoreApplication.translate("Keys", "Raise; demolish")),
        ("T", QCoreApplication.translate("Keys", "Trade from it")),
        ("PgUp  PgDn", QCoreApplication.translate("Keys", "Another colony")),
    )
    in_battle = (
        (
            QCoreApplication.translate("Keys", "Space, arrows, Enter"),
            QCoreApplication.translate("Keys", "Next fighter; point; act"),
        ),
        ("E  R  C", QCoreApplication.translate("Keys", "End round; retreat; computer")),
    )
    return (
        KeyGroup(QCoreApplication.translate("Keys", "Your nation"), nation),
        KeyGroup(QCoreApplication.translate("Keys", "On the map"), on_the_map),
        KeyGroup(QCoreApplication.translate("Keys", "In a colony"), in_a_colony),
        KeyGroup(QCoreApplication.translate("Keys", "In a battle by hand"), in_battle),
    )
