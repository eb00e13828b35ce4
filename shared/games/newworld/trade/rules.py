"""The schema of the rule file's ``trade`` table, where each number is explained."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from shared.games.newworld.bounds import MOST_LEVEL, Few, Level, Percent, Positive, Radius
from shared.games.newworld.trade.orders import WARES, Price, Quantity, Side, Ware
from shared.rule_file import Fault


class Capacity(Struct, frozen=True):
    operations: Few
    quantity: Quantity


class Prices(Struct, frozen=True):
    """Gold for a lot, as the colony pays it or is paid it. 0 where there is no such trade."""

    buy: dict[Ware, Annotated[int, Meta(ge=0, le=1000)]]
    sell: dict[Ware, Annotated[int, Meta(ge=0, le=1000)]]

    def of(self, side: Side, ware: Ware) -> Price:
        return (self.buy if side == "buy" else self.sell).get(ware, 0)


class TradeRules(Struct, frozen=True):
    levels: Annotated[tuple[Capacity, ...], Meta(min_length=MOST_LEVEL, max_length=MOST_LEVEL)]
    land_speed: Positive
    sea_speed: Positive
    crossing: Few
    tribe_reach: Radius
    tribe_level: Level
    converted_level: Level
    offer_turns: Positive
    most_offers: Few
    tariff: Percent
    unit_reach: Radius
    fort_reach: Radius
    mother: Prices
    tribes: Prices

    def at_level(self, level: int) -> Capacity:
        return self.levels[level - 1]


def trade_faults(rules: TradeRules) -> Iterator[Fault]:
    """Nobody may pay more for a ware than anybody asks for it."""
    partners = {"mother": rules.mother, "tribes": rules.tribes}
    for ware in WARES:
        asked = [price for prices in partners.values() if (price := prices.of("buy", ware))]
        for name, prices in partners.items():
            if asked and prices.of("sell", ware) > min(asked):
                yield (
                    f"trade.{name}.sell.{ware}",
                    f"expected at most the lowest price to buy it ({min(asked)}), or gold would be free",
                )
