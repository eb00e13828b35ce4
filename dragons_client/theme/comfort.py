"""What the player has asked of everything on the screen. The shell sets it from the settings.

It is kept on the application, as the font and the palette are.
"""

from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication

_REDUCED_MOTION = "reducedMotion"
_EXTRA_PIXELS = "extraPixels"
_KEYS = "chosenKeys"


def reduced_motion() -> bool:
    """Whatever moves asks this each time it is about to, and shows its end state if so."""
    app = QCoreApplication.instance()
    return app is not None and bool(app.property(_REDUCED_MOTION))


def set_reduced_motion(reduced: bool) -> None:
    _set(_REDUCED_MOTION, reduced)


def extra_pixels() -> int:
    """What small type gains."""
    app = QCoreApplication.instance()
    return 0 if app is None else int(app.property(_EXTRA_PIXELS) or 0)


def set_extra_pixels(pixels: int) -> None:
    """Only fonts that are made afterwards grow."""
    _set(_EXTRA_PIXELS, pixels)


def chosen_keys() -> dict[str, tuple[str, ...]]:
    """Those that the player has changed, by action."""
    app = QCoreApplication.instance()
    chosen = None if app is None else app.property(_KEYS)
    return {action: tuple(keys) for action, keys in (chosen or {}).items()}


def set_chosen_keys(chosen: Mapping[str, tuple[str, ...]]) -> None:
    _set(_KEYS, {action: list(keys) for action, keys in chosen.items()})


def _set(name: str, value: object) -> None:
    app = QCoreApplication.instance()
    assert app is not None
    app.setProperty(name, value)
