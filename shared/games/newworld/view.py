"""All that one seat may know. It is built up from knowledge, and is never the world less some fields."""

from typing import Literal

from msgspec import Struct

from shared.games.declaration import Outcome
from shared.games.newworld.chart import Chart, KnownLandmark
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.rules import Rules, Terms
from shared.games.newworld.tribes import TribeSeen
from shared.games.newworld.units import Kind, Unit
from shared.grid.geometry import Area

Standing = Literal["team", "peace", "war", "peace_offered", "peace_asked"]
"""The last two are still war: this seat has offered peace, or has been asked for it."""
AT_WAR: tuple[Standing, ...] = ("war", "peace_offered", "peace_asked")


class Points(Struct, frozen=True):
    colonies: int = 0
    exploration: int = 0
    combat: int = 0

    @property
    def total(self) -> int:
        return self.colonies + self.exploration + self.combat


class Player(Struct, frozen=True):
    team: int
    score: int
    out_at: int | None
    standing: Standing | None
    """Towards the seat whose view this is. None for a watcher."""


class SeenUnit(Struct, frozen=True):
    """Another's unit, in sight as the turn began. What it holds is hidden."""

    id: int
    seat: int
    kind: Kind
    level: int
    area: Area


class SeenColony(Struct, frozen=True):
    """Another's colony, as it was in turn ``seen``."""

    id: int
    seat: int
    name: str
    level: int
    area: Area
    seen: int


class View(Struct, frozen=True, kw_only=True):
    rules: Rules
    terms: Terms
    turn: int
    seat: int | None
    """None for a watcher."""
    players: tuple[Player, ...]
    chart: Chart
    landmarks: tuple[KnownLandmark, ...] = ()
    points: Points = Points()
    units: tuple[Unit, ...] = ()
    colonies: tuple[Colony, ...] = ()
    seen_units: tuple[SeenUnit, ...] = ()
    seen_colonies: tuple[SeenColony, ...] = ()
    tribes: tuple[TribeSeen, ...] = ()
    halted: bool = False
    war: tuple[int, ...] = ()
    """As in the plan."""
    map_code: str = ""
    """Told once the game is over, as it gives away the land."""
    outcome: Outcome | None = None

    def is_at_war(self, other: int) -> bool:
        return self.players[other].standing in AT_WAR
