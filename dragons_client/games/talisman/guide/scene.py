"""What the coach sees of the player."""

from collections.abc import Callable
from dataclasses import dataclass

from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View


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
