"""What the coach sees of the player, and the one thing that it asks for next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View
from shared.grid.geometry import Area


@dataclass(frozen=True)
class Scene:
    view: View
    plan: Plan
    """With the edits that the open screen is holding back."""
    screen: str
    """A tab's key, ``quest`` or ``area``."""
    is_drafting: bool
    chosen: tuple[int, ...]
    offers: Callable[[str], bool]
    """Whether the control of that name is on show, and enabled."""


@dataclass(frozen=True)
class Hint:
    text: str
    control: str = ""
    """The object name of the control to use."""
    gesture: Literal["click", "right_click", "slide"] = "click"
    area: Area | None = None
    """Where on the map."""
    about: Area | None = None
    """A place that it speaks of without pointing, which the card must leave in sight."""
    dragon: int | None = None
    """Which card in the bar of dragons."""
    value: int = 0
    """Where to slide to."""
