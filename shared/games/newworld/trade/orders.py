"""The trades that a plan can hold. ``colony`` is always the seat's own, and pays as the turn begins."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from shared.games.newworld.bounds import Id
from shared.games.newworld.colonies.stores import Commodity

Ware = Literal["metals", "wood", "crops", "goods"]
"""What is bought and sold for gold."""
WARES: tuple[Ware, ...] = get_args(Ware)
Side = Literal["buy", "sell"]

LOT = 10
"""Every price is the gold for this many."""
MOST_TRADES = 120
MOST_QUANTITY = 10_000
MOST_PRICE = 1000

Quantity = Annotated[int, Meta(ge=1, le=MOST_QUANTITY)]
Price = Annotated[int, Meta(ge=1, le=MOST_PRICE)]


class _Trade(Struct, frozen=True, tag_field="trade", tag=str.lower, forbid_unknown_fields=True):
    colony: Id


class Send(_Trade, frozen=True):
    """To another of the seat's colonies, for nothing."""

    to: Id
    commodity: Commodity
    quantity: Quantity
    repeat: bool = False


class Ship(_Trade, frozen=True):
    """With the mother country."""

    side: Side
    ware: Ware
    quantity: Quantity
    repeat: bool = False


class Barter(_Trade, frozen=True):
    """With a tribe."""

    tribe: Id
    side: Side
    ware: Ware
    quantity: Quantity
    repeat: bool = False


class Post(_Trade, frozen=True):
    """An offer on the market, which others can answer from the next turn."""

    side: Side
    ware: Ware
    quantity: Quantity
    price: Price


class Answer(_Trade, frozen=True):
    """Takes up some or all of another's offer, at its price."""

    offer: Id
    quantity: Quantity


Trade = Send | Ship | Barter | Post | Answer


def repeats(trade: Trade) -> bool:
    """Whether it stays in the plan, to be made each turn as far as the stores allow."""
    return isinstance(trade, Send | Ship | Barter) and trade.repeat


def opposite(side: Side) -> Side:
    return "sell" if side == "buy" else "buy"
