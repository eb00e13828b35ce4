"""What the world holds of trade. All that is in an offer's escrow or a crate has left somebody's stores."""

from msgspec import Struct

from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.trade.orders import Side, Trade, Ware
from shared.games.newworld.trade.seen import Crate
from shared.grid.geometry import Area


class Listing(Struct, kw_only=True):
    """An offer on the market."""

    id: int
    seat: int
    colony: int
    name: str
    area: Area
    """The colony's name and centre, for the news if it falls."""
    side: Side
    ware: Ware
    quantity: int
    price: int
    until: int
    escrow: Stores


class Consignment(Struct):
    crate: Crate
    goal: Area
    """The centre of the colony that it is bound for."""
    charted: bool = True
    """Whether its route is from its owner's chart. Another's would tell of land that they have not seen."""
    levied: tuple[int, ...] = ()
    """The seats that have had their tariff, or are party to the trade."""


class Balance(Struct):
    """Of one ware with one player: all bought less all sold, and the extremes that this has reached."""

    other: int
    ware: Ware
    net: int = 0
    highest: int = 0
    lowest: int = 0


class Commerce(Struct):
    """One nation's."""

    standing: tuple[Trade, ...] = ()
    tariffs: tuple[int, ...] = ()
    balances: list[Balance] = []
    plundered: int = 0
    """Commodities taken from other players: tariffs, seized crates, and the stores of colonies taken."""

    @property
    def traded(self) -> int:
        """Units bought or sold on the market. What only goes back where it came from adds nothing."""
        return sum(each.highest - each.lowest for each in self.balances)

    def count_deal(self, other: int, side: Side, ware: Ware, quantity: int) -> None:
        balance = next((each for each in self.balances if (each.other, each.ware) == (other, ware)), None)
        if balance is None:
            self.balances.append(balance := Balance(other, ware))
        balance.net += quantity if side == "buy" else -quantity
        balance.highest, balance.lowest = max(balance.highest, balance.net), min(balance.lowest, balance.net)
