"""What the player has asked of everything on the screen. The shell sets it from the settings.

It is kept on the application, as the font and the palette are.
"""

from PySide6.QtCore import QCoreApplication

_REDUCED_MOTION = "reducedMotion"


def reduced_motion() -> bool:
    """Whatever moves asks this each time it is about to, and shows its end state if so."""
    app = QCoreApplication.instance()
    return app is not None and bool(app.property(_REDUCED_MOTION))


def set_reduced_motion(reduced: bool) -> None:
    app = QCoreApplication.instance()
    assert app is not None
    app.setProperty(_REDUCED_MOTION, reduced)
