"""All that one seat may know. It is built up from knowledge, and is never the world less some fields."""

from typing import Literal

from msgspec import Struct

from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.diplomacy.crown import LandedArmy, RoyalArmy, landed
from shared.games.newworld.diplomacy.ladder import NEUTRAL
from shared.games.newworld.glory.charter import Charter
from shared.games.newworld.glory.points import Points, Reckoning
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.landmarks import KnownLandmark
from shared.games.newworld.rules import Rules, Terms
from shared.games.newworld.trade.seen import TradeSeen
from shared.games.newworld.tribes.tribe import TribeSeen
from shared.games.newworld.units.unit import Unit
from shared.games.outcome import Outcome
from shared.grid.geometry import Area
from shared.scenarios.flagship.sight import FlagshipSight

Standing = Literal["team", "peace", "war", "peace_offered", "peace_asked"]
"""The last two are still war: this seat has offered peace, or has been asked for it."""
AT_WAR: tuple[Standing, ...] = ("war", "peace_offered", "peace_asked")


class Player(Struct, frozen=True):
    team: int
    score: int
    """The public total, but the whole one for the viewer's own seat and once the game is over."""
    out_at: int | None
    standing: Standing | None
    """Towards the seat whose view this is. None for a watcher."""
    level: int = NEUTRAL
    """Of that standing, from war to alliance. A team is allied."""
    offered_until: int | None = None
    """The last turn in which it can accept this seat's offer of the next level."""
    asking_until: int | None = None
    """The same for its offer to this seat."""
    independent: bool = False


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


class Sights(Struct, frozen=True):
    """The part of each scenario that New World offers, or None where it is off."""

    flagship: FlagshipSight | None = None


class View(Struct, frozen=True, kw_only=True):
    rules: Rules
    terms: Terms
    turn: int
    seat: int | None
    """None for a watcher."""
    players: tuple[Player, ...]
    chart: Chart
    landmarks: tuple[KnownLandmark, ...] = ()
    charter: Charter = Charter()
    points: Points = Points()
    reckonings: tuple[Reckoning, ...] = ()
    """One for each seat, once the game is over."""
    units: tuple[Unit, ...] = ()
    colonies: tuple[Colony, ...] = ()
    seen_units: tuple[SeenUnit, ...] = ()
    seen_colonies: tuple[SeenColony, ...] = ()
    tribes: tuple[TribeSeen, ...] = ()
    trade: TradeSeen = TradeSeen()
    halted: bool = False
    by_hand: bool = False
    war: tuple[int, ...] = ()
    """As in the plan."""
    royal_armies: tuple[RoyalArmy, ...] = ()
    may_rebel_from: int = 0
    """The first turn in which a nation whose rising was put down may declare independence again."""
    scenarios: Sights = Sights()
    moorings: tuple[Area, ...] = ()
    """The squares of ocean that the flagship's leash is measured from. The first is its home."""
    map_code: str = ""
    """Told once the game is over, as it gives away the land."""
    outcome: Outcome | None = None

    @property
    def is_independent(self) -> bool:
        return self.seat is not None and self.players[self.seat].independent

    @property
    def invaders(self) -> list[LandedArmy]:
        return landed(self.royal_armies, self.seat)

    def is_playing(self, other: int) -> bool:
        """Whether there is such a seat, and it is not out."""
        return other < len(self.players) and self.players[other].out_at is None

    def is_at_war(self, other: int) -> bool:
        return self.players[other].standing in AT_WAR
