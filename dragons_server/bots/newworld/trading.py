"""A bot's trades: it fetches what its colonies are waiting for, and sells what they are glutted with."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from dragons_server.bots.newworld.leanings import Leaning
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.stores import COMMODITIES, Commodity, Stores
from shared.games.newworld.trade.orders import (
    LOT,
    MOST_PRICE,
    MOST_QUANTITY,
    MOST_TRADES,
    WARES,
    Answer,
    Barter,
    Post,
    Send,
    Ship,
    Side,
    Trade,
    Ware,
    opposite,
)
from shared.games.newworld.trade.quotes import Books
from shared.games.newworld.view import View
from shared.grid.geometry import distance

_KEPT = Stores(gold=60, metals=30, wood=60, crops=150, goods=15)
"""Besides what it is saving for, a colony gives none of this away."""
_PLENTY = Stores(gold=250, metals=120, wood=220, crops=350, goods=60)
"""It sells what it has beyond this, and buys no bargain beyond it."""
_LEAST = 10
_NEIGHBOURS = 2
_LONGEST_WAIT = 5
_LAST_TURNS = 8


class Budget(NamedTuple):
    """Of one colony."""

    left: Stores
    """Once this turn's jobs are paid for."""
    wished: Stores
    """The price of the next jobs, which had to wait."""


class Merchant:
    """Only colonies with a budget trade, and never at a worse price than the mother country's."""

    def __init__(self, view: View, leaning: Leaning, budgets: dict[int, Budget]) -> None:
        self._view, self._leaning, self._books = view, leaning, Books(view)
        self._colonies = [colony for colony in view.colonies if colony.id in budgets]
        self._left = {key: budget.left for key, budget in budgets.items()}
        self._wished = {key: budget.wished for key, budget in budgets.items()}
        self._coming = dict.fromkeys(budgets, Stores())
        for crate in view.trade.crates:
            if crate.colony in budgets:
                self._coming[crate.colony] += crate.cargo
        self._posted = {(each.side, each.ware) for each in view.trade.offers if each.seat == view.seat}
        self._turns_left = view.terms.last_turn - view.turn if view.terms.last_turn else MOST_QUANTITY
        self._cashes_in = leaning.hoards and self._turns_left <= _LAST_TURNS

    def trades(self) -> tuple[Trade, ...]:
        for colony in self._colonies if not self._cashes_in else ():
            for commodity in COMMODITIES:
                self._fetch(colony, commodity)
        for colony in self._colonies:
            for ware in WARES:
                self._sell(colony, ware)
                self._stock_up(colony, ware)
        return tuple(each.trade for each in self._books.quotes)

    def _fetch(self, colony: Colony, commodity: Commodity) -> None:
        if self._short(colony, commodity) <= 0:
            return
        givers = [each for each in self._colonies if self._beyond(each, commodity, _KEPT) >= _LEAST]
        for giver in sorted(givers, key=lambda each: distance(each.area, colony.area))[:_NEIGHBOURS]:
            if (short := self._short(colony, commodity)) > 0:
                most = min(max(short, 2 * _LEAST), self._beyond(giver, commodity, _KEPT))
                self._make(Send(giver.id, colony.id, commodity, 1), most)
        if commodity == "gold":
            return
        limit = self._view.rules.trade.mother.of("buy", commodity)
        for price, trade in self._dealers(colony, "buy", commodity):
            if (short := self._short(colony, commodity)) > 0 and price <= limit:
                gold = self._beyond(colony, "gold", Stores())
                self._make(trade, min(max(short, 2 * _LEAST), gold * LOT // price))
        if self._short(colony, commodity) >= _LEAST:
            self._post(colony, "buy", commodity, self._beyond(colony, "gold", _PLENTY) * LOT // max(1, limit))

    def _sell(self, colony: Colony, ware: Ware) -> None:
        kept = Stores(crops=_KEPT.crops) if self._cashes_in else _PLENTY
        if self._beyond(colony, ware, min(kept, _KEPT, key=lambda each: each[ware])) < _LEAST:
            return
        limit, fair = self._view.rules.trade.mother.of("sell", ware), self._fair(ware)
        for price, trade in self._dealers(colony, "sell", ware):
            is_keen = isinstance(trade, Answer) and (price >= fair or self._leaning.peddles)
            # The market pays better, so a glut goes there first.
            if isinstance(trade, Ship):
                self._post(colony, "sell", ware, self._beyond(colony, ware, kept))
            if price >= limit:
                self._make(trade, self._beyond(colony, ware, _KEPT if is_keen else kept))
        self._post(colony, "sell", ware, self._beyond(colony, ware, _KEPT if self._leaning.peddles else kept))

    def _stock_up(self, colony: Colony, ware: Ware) -> None:
        """A rich colony takes a fair offer before it is in need."""
        peddles, fair = self._leaning.peddles, self._fair(ware)
        room = _PLENTY[ware] - self._left[colony.id][ware] - self._coming[colony.id][ware]
        if room < _LEAST or self._beyond(colony, "gold", _PLENTY) <= 0 or (self._cashes_in and not peddles):
            return
        for price, trade in self._dealers(colony, "buy", ware):
            if isinstance(trade, Answer) and price <= fair:
                room -= self._make(trade, min(room, self._beyond(colony, "gold", _PLENTY) * LOT // price))
        if peddles:
            self._post(colony, "buy", ware, min(room, self._beyond(colony, "gold", _PLENTY) * LOT // fair))

    def _dealers(self, colony: Colony, side: Side, ware: Ware) -> Iterator[tuple[int, Trade]]:
        """Each with its price, the best first."""
        view, rules = self._view, self._view.rules.trade
        deals: list[tuple[int, Trade]] = [
            (offer.price, Answer(colony.id, offer.id, 1))
            for offer in view.trade.offers
            if offer.ware == ware and offer.side == opposite(side) and offer.seat != view.seat and offer.port
        ]
        deals += [
            (rules.tribes.of(side, ware), Barter(colony.id, tribe.id, side, ware, 1))
            for tribe in view.tribes
            if tribe.attitude != "hostile"
            and distance(tribe.area, colony.area) <= tribe.range + rules.tribe_reach
        ]
        if not view.is_independent and colony.levels("dock"):
            deals.append((rules.mother.of(side, ware), Ship(colony.id, side, ware, 1)))
        deals.sort(key=lambda deal: deal[0], reverse=side == "sell")
        return (deal for deal in deals if deal[0])

    def _post(self, colony: Colony, side: Side, ware: Ware, most: int) -> None:
        """One offer for each ware at a time, and none that the end of the game would find unanswered."""
        is_listed = (side, ware) in self._posted or (opposite(side), ware) in self._posted
        if is_listed or most < 2 * _LEAST or self._turns_left <= self._view.rules.trade.offer_turns:
            return
        if self._make(Post(colony.id, side, ware, 1, self._fair(ware)), most):
            self._posted.add((side, ware))

    def _make(self, trade: Trade, most: int) -> int:
        """As much of it as the rules allow, up to ``most``. Returns how much."""
        books = self._books
        if most < _LEAST // 2 or len(books.quotes) >= MOST_TRADES:
            return 0
        if not isinstance(trade, Barter) and any(
            each.id == trade.colony and books.operations_left(each) <= 0 for each in self._colonies
        ):
            return 0
        quoted = books.quote(trade)
        if (quantity := min(most, quoted.most)) <= 0:
            return 0
        quoted = books.sized(
            replace(quoted, trade=replace(trade, quantity=quantity)), books.stores[trade.colony]
        )
        if quoted.fault or (quoted.arrives or 0) - self._view.turn > min(_LONGEST_WAIT, self._turns_left + 1):
            return 0
        books.enter(quoted)
        self._left[trade.colony] -= quoted.gives
        if not isinstance(trade, Post):
            self._coming[trade.to if isinstance(trade, Send) else trade.colony] += quoted.gets
        return quantity

    def _fair(self, ware: Ware) -> int:
        prices = self._view.rules.trade.mother
        return min(MOST_PRICE, max(1, (prices.of("buy", ware) + prices.of("sell", ware)) // 2))

    def _short(self, colony: Colony, commodity: Commodity) -> int:
        return -self._beyond(colony, commodity, Stores()) - self._coming[colony.id][commodity]

    def _beyond(self, colony: Colony, commodity: Commodity, kept: Stores) -> int:
        return self._left[colony.id][commodity] - self._wished[colony.id][commodity] - kept[commodity]
