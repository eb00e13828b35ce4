"""A seat's plan: its standing orders, and this turn's one-time actions. All of it is frozen."""

from msgspec import Struct

from shared.games.newworld.bounds import Id, Name, Place, Seat
from shared.games.newworld.colonies.colony import ColonyOrders
from shared.games.newworld.diplomacy.ladder import Proposal
from shared.games.newworld.trade.orders import Trade
from shared.games.newworld.units.unit import UnitOrders


class Transfer(Struct, frozen=True):
    """A unit joins ``holder``, or else leaves its own for ``area``. Either is at most a square away."""

    unit: Id
    holder: Id | None = None
    area: Place | None = None


class Step(Struct, frozen=True):
    """A unit enters a neighbouring square for good, and leaves its holder."""

    unit: Id
    area: Place


class Naming(Struct, frozen=True):
    """For the landmark at ``area``."""

    area: Place
    name: Name


class Plan(Struct, frozen=True, kw_only=True):
    units: dict[int, UnitOrders] = {}
    colonies: dict[int, ColonyOrders] = {}
    steps: tuple[Step, ...] = ()
    """Made first, in order. They can be added to, and never taken back."""
    namings: tuple[Naming, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    """Made in order, before any mission."""
    halted: bool = False
    """All missions wait, and are kept."""
    by_hand: bool | None = None
    """Whether its player wants to fight the seat's battles. None keeps the standing wish."""
    war: tuple[Seat, ...] = ()
    """The seats with which war is wanted. One side's wish begins it, and it ends when neither has one."""
    proposals: tuple[Proposal, ...] = ()
    independence: bool = False
    """It is declared as this turn ends."""
    trades: tuple[Trade, ...] = ()
    """Made in order, before any unit moves or any colony works."""
    withdrawn: tuple[Id, ...] = ()
    """The seat's offers that leave the market, once this turn's answers have been met."""
    tariffs: tuple[Seat, ...] = ()
    """The seats on whose passing crates a tariff is levied."""
