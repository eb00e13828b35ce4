"""One warning, in words and with its remedy."""

from collections.abc import Sequence
from dataclasses import dataclass

from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import Plan

_MOST_NAMED = 3


@dataclass(frozen=True)
class Concern:
    headline: str
    detail: str
    action: str = ""
    remedy: Plan | None = None
    """The plan once the action is taken. None where no order would help."""
    grave: bool = False


def names(dragons: Sequence[Dragon]) -> str:
    return ", ".join(dragon.name for dragon in dragons[:_MOST_NAMED]) + "…" * (len(dragons) > _MOST_NAMED)
