"""What a quantity comes to. Part of a piece of gold is never in favour of whoever chose the quantity."""

from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.trade.orders import LOT, Side, Ware


def gold_for(side: Side, quantity: int, price: int) -> int:
    """``side`` is that of the one who takes the price as it is given."""
    return -(-quantity * price // LOT) if side == "buy" else quantity * price // LOT


def exchange(side: Side, ware: Ware, quantity: int, price: int) -> tuple[Stores, Stores]:
    """What that side gives, and what it gets."""
    gold, wares = Stores(gold=gold_for(side, quantity, price)), Stores.of(ware, quantity)
    return (gold, wares) if side == "buy" else (wares, gold)


def most_for(stores: Stores, side: Side, ware: Ware, price: int) -> int:
    return stores.gold * LOT // price if side == "buy" else stores[ware]
