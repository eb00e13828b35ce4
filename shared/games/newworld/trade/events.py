"""What a seat is told of trade. ``colony`` names its own, and ``area`` is where to look."""

from typing import Literal

from shared.games.event import Tagged
from shared.games.newworld.colonies.stores import Commodity, Stores
from shared.games.newworld.trade.orders import Side, Trade, Ware
from shared.games.newworld.trade.seen import Source
from shared.grid.geometry import Area


class TradeMade(Tagged, frozen=True):
    """A direct trade. ``gets`` is on its way, to the other colony if the partner is one."""

    colony: str
    area: Area
    partner: Literal["colony", "mother", "tribe"]
    name: str
    """The other colony's or the tribe's."""
    gave: Stores
    gets: Stores
    arrives: int
    repeats: bool


class TradeFailed(Tagged, frozen=True):
    colony: str
    area: Area
    trade: Trade
    reason: str
    """A sentence, which the client translates under the context ``Orders``."""
    stands: bool
    """Whether it will be tried again next turn."""


class DealStruck(Tagged, frozen=True):
    """On the market. Both sides are told, each with its own ``side``."""

    colony: str
    area: Area
    other: int
    side: Side
    ware: Ware
    quantity: int
    gold: int
    arrives: int
    missed: int = 0
    """How many more the seat asked for, which went to others who answered at once."""


class OfferClosed(Tagged, frozen=True):
    colony: str
    area: Area
    side: Side
    ware: Ware
    left: int
    why: Literal["filled", "lapsed", "withdrawn", "fallen"]
    """Its escrow is back in the stores, unless the colony has ``fallen``."""


class CrateArrived(Tagged, frozen=True):
    colony: str
    area: Area
    commodity: Commodity
    quantity: int
    source: Source


class CrateTaken(Tagged, frozen=True):
    """All of it if ``seized``, and otherwise a tariff. Both ``owner`` and ``taker`` are told."""

    colony: str
    """The owner is told where it was bound, and the taker where it now goes."""
    area: Area
    owner: int
    taker: int
    commodity: Commodity
    quantity: int
    seized: bool


class CrateDiverted(Tagged, frozen=True):
    """The colony that it was bound for has fallen. With no ``colony`` left to go to, it is lost."""

    colony: str | None
    area: Area
    commodity: Commodity
    quantity: int


TradeEvent = TradeMade | TradeFailed | DealStruck | OfferClosed | CrateArrived | CrateTaken | CrateDiverted
