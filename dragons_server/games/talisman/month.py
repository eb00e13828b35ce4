"""What the phases of one month's resolution hand on to each other. None of it is stored."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct

from shared.games.talisman.events import PlayerOut
from shared.grid.geometry import Area


class Watch(Struct, frozen=True, gc=False):
    """A seat looked about from an area."""

    seat: int
    area: Area
    radius: int
    perception: int


class Parting(NamedTuple):
    """How a dragon left its owner, and whose doing that was."""

    name: str
    how: Literal["destroyed", "captured", "given", "deserted"]
    by: int | None = None


@dataclass
class Month:
    watches: list[Watch] = field(default_factory=list)
    met: dict[int, set[int]] = field(default_factory=dict)
    """By team, the dragons that it cannot have missed."""
    halted: set[int] = field(default_factory=set)
    """Dragons that fly no further this month."""
    searching: set[int] = field(default_factory=set)
    """Searchers that have reached the area that they meant to search."""
    dealings: defaultdict[int, int] = field(default_factory=lambda: defaultdict(int))
    """Each seat's gold from gifts, less what it gave away or paid to visitors."""
    bewitched: set[tuple[str, object]] = field(default_factory=set)
    """A spell, and something that it has taken effect on."""
    fallen: dict[int, PlayerOut] = field(default_factory=dict)
    """Seats that have lost their home, or that a scenario has put out."""
    partings: dict[int, Parting] = field(default_factory=dict)
    """By dragon, and only its first of the month."""
