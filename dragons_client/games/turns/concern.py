"""One warning, in words and with its remedy."""

from collections.abc import Sequence
from dataclasses import dataclass

_MOST_NAMED = 3


@dataclass(frozen=True)
class Watch:
    """Something that a game may warn of. Its lamp and its row on the card are named by ``key``."""

    key: str
    icon: str
    all_well: str


@dataclass(frozen=True)
class Concern:
    headline: str
    detail: str
    action: str = ""
    remedy: object = None
    """The plan once the action is taken. None where no order would help."""
    grave: bool = False
    link: object = None
    """Where the player can see to it, as in the log."""


def first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + "…" * (len(names) > _MOST_NAMED)
