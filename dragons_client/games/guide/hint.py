"""The one thing that the coach asks for next."""

from dataclasses import dataclass
from typing import Literal

from shared.grid.geometry import Area


@dataclass(frozen=True)
class Hint:
    text: str
    control: str = ""
    """The object name of the control to use."""
    gesture: Literal["click", "double_click", "right_click", "slide", "drag", "read"] = "click"
    """What is only to be read is passed with the card's own button."""
    area: Area | None = None
    """Which square, on a control that shows land."""
    about: Area | None = None
    """A place that it speaks of without pointing, which the card must leave in sight."""
    piece: int | None = None
    """Which dragon or unit, in a control that lists them."""
    value: int = 0
    """Where to slide to."""
    onto: Area | None = None
    """The square of the map to drag to."""
