"""What a seat is told of a turn. Plain data: the client words it."""

from typing import Literal

from shared.games.event import Tagged
from shared.games.newworld.battle.events import BattleEvent
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.events import ColonyEvent
from shared.games.newworld.diplomacy.events import DiplomacyEvent
from shared.games.newworld.land.landmarks import LandmarkKind
from shared.games.newworld.trade.events import TradeEvent
from shared.games.newworld.tribes.events import TribeEvent
from shared.grid.geometry import Area
from shared.scenarios.flagship.events import FlagshipEvent


class GameBegan(Tagged, frozen=True):
    area: Area


class OrderFailed(Tagged, frozen=True):
    """An order that was legal when given, and could not be carried out."""

    unit: int
    unit_kind: Kind
    area: Area
    reason: str
    """A sentence, which the client translates under the context ``Orders``."""


class Arrived(Tagged, frozen=True):
    unit: int
    unit_kind: Kind
    area: Area


class Thwarted(Tagged, frozen=True):
    """The enemy ``other`` held ``area``, so the unit stopped beside it. It keeps its mission."""

    unit: int
    unit_kind: Kind
    area: Area
    other: int


class LandmarkFound(Tagged, frozen=True):
    landmark: LandmarkKind
    area: Area
    points: int
    may_name: bool


class ColonySighted(Tagged, frozen=True):
    name: str
    area: Area
    other: int


class StandingChanged(Tagged, frozen=True):
    other: int
    change: Literal["war_declared", "war_received", "peace_asked", "peace_made"]


class PlayerOut(Tagged, frozen=True):
    seat: int


class GameEnded(Tagged, frozen=True):
    ended_by: str
    winners: tuple[int, ...]


Event = (
    GameBegan
    | OrderFailed
    | Arrived
    | Thwarted
    | LandmarkFound
    | ColonySighted
    | StandingChanged
    | PlayerOut
    | GameEnded
    | BattleEvent
    | TribeEvent
    | DiplomacyEvent
    | FlagshipEvent
    | ColonyEvent
    | TradeEvent
)  # fmt: skip
