"""Offers and crates, as a seat knows them."""

from typing import Literal, Self

from msgspec import Struct

from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.stores import Commodity, Stores
from shared.games.newworld.trade.orders import Side, Trade, Ware
from shared.grid.geometry import Area

Source = Literal["colony", "mother", "tribe", "market", "tariff", "prize"]
"""Where a crate comes from. A ``prize`` was seized from an enemy."""


class Port(Struct, frozen=True):
    """A colony, as much as trade with it needs."""

    id: int
    name: str
    area: Area
    level: int
    docks: tuple[Area, ...]

    @classmethod
    def of(cls, colony: Colony) -> Self:
        docks = tuple(each.area for each in colony.buildings if each.kind == "dock")
        return cls(colony.id, colony.name, colony.area, colony.level, docks)


class Offer(Struct, frozen=True, kw_only=True):
    id: int
    seat: int
    port: Port | None
    """None in war or under an embargo, and if neither its centre nor a dock is on the seat's chart."""
    side: Side
    """The poster's."""
    ware: Ware
    quantity: int
    """What is still to be had."""
    price: int
    until: int
    """The last turn in which it can be answered."""
    escrow: Stores = Stores()
    """What the market holds for it. Told to its owner alone."""


class Crate(Struct, frozen=True, kw_only=True):
    seat: int
    colony: int
    """Where it is bound."""
    commodity: Commodity
    quantity: int
    arrives: int
    """The first turn that begins with it in the stores."""
    source: Source
    sender: str = ""
    """The name of the seat's own colony, or of the tribe, that sent it."""
    other: int | None = None
    """The player who sold it, paid it or lost it."""
    way: tuple[Area, ...] = ()
    """From where it is now to the end of its route. Empty if it has none, or it is on another's chart."""
    afloat: bool = False

    @property
    def cargo(self) -> Stores:
        return Stores.of(self.commodity, self.quantity)


class TradeSeen(Struct, frozen=True, kw_only=True):
    home: Area | None = None
    """Where the first ship began, and routes to the mother country end."""
    offers: tuple[Offer, ...] = ()
    """Everybody's, oldest first."""
    crates: tuple[Crate, ...] = ()
    """Those bound for the seat's colonies, soonest first."""
    standing: tuple[Trade, ...] = ()
    """The trades that repeat."""
    tariffs: tuple[int, ...] = ()
    """As in the plan."""

    def offer(self, key: int) -> Offer | None:
        return next((offer for offer in self.offers if offer.id == key), None)
