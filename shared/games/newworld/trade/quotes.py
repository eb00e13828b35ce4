"""What each trade of a plan comes to, or why it cannot be made. The server makes them by the same quotes."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade import faults, partners
from shared.games.newworld.trade.orders import (
    Answer,
    Barter,
    Post,
    Send,
    Ship,
    Side,
    Trade,
    Ware,
    opposite,
    repeats,
)
from shared.games.newworld.trade.partners import Limit, Link
from shared.games.newworld.trade.prices import exchange, most_for
from shared.games.newworld.trade.routes import Route
from shared.games.newworld.trade.seen import Port
from shared.games.newworld.view import View

_TOO_MUCH: dict[Limit, str] = {
    "centre": faults.OVER_CAP,
    "their_centre": faults.OVER_CAP,
    "none": faults.OVER_CAP,
    "tribe": faults.OVER_TRIBE,
    "offer": faults.OVER_OFFER,
    "stock": faults.NO_STOCK,
    "gold": faults.NO_GOLD,
}


class Quote(Struct, frozen=True, kw_only=True):
    """With a ``fault`` nothing is traded, and the rest says as much as is known."""

    trade: Trade
    fault: str | None = None
    quantity: int = 0
    """As ordered, or less for a trade that repeats."""
    most: int = 0
    limit: Limit = "none"
    """What sets ``most``."""
    cap: int = 0
    """What ``most`` would be with full stores."""
    price: int = 0
    """For a lot."""
    gives: Stores = Stores()
    """Leaves the stores as the turn begins."""
    gets: Stores = Stores()
    """Comes in a crate, to the other colony for a Send. For a Post, it comes if all is taken up."""
    route: Route | None = None
    """From the colony to its partner."""
    arrives: int | None = None
    """The first turn that begins with ``gets`` in the stores. None for a Post."""


class Books:
    """A seat's stores and capacity as its trades are made, in order."""

    def __init__(self, view: View, trades: Iterable[Trade] = ()) -> None:
        self._view = view
        self._colonies = {colony.id: colony for colony in view.colonies}
        self._bartered: Counter[tuple[int, int]] = Counter()
        self._answered: set[int] = set()
        self._offers = sum(offer.seat == view.seat for offer in view.trade.offers)
        self.stores = {colony.id: colony.stores for colony in view.colonies}
        """What each colony has left."""
        self.used: Counter[int] = Counter()
        """The operations of each colony."""
        self.quotes: list[Quote] = []
        for trade in trades:
            self.enter(self.quote(trade))

    def operations_left(self, colony: Colony) -> int:
        return capacity(self._view, colony) - self.used[colony.id]

    def quote(self, trade: Trade) -> Quote:
        """For a trade made after all those entered."""
        colony = self._colonies.get(trade.colony)
        if colony is None:
            return Quote(trade=trade, fault=faults.NOT_YOURS)
        link = self._link(colony, trade)
        if link.fault:
            return Quote(trade=trade, fault=link.fault)
        arrives = None if isinstance(trade, Post) else self._view.turn + link.turns
        blank = Quote(trade=trade, cap=link.cap, limit=link.limit, route=link.route, arrives=arrives)
        quoted = self.sized(blank, self.stores[colony.id])
        fault = self._busy(colony, trade)
        return refused(replace(quoted, most=0), fault) if fault else quoted

    def sized(self, blank: Quote, stores: Stores) -> Quote:
        """The quote's trade as these stores allow it, its partner, route and cap being settled."""
        trade, limit = blank.trade, blank.limit
        if isinstance(trade, Send):
            price, means, buys = 0, stores[trade.commodity], False
        else:
            side, ware, price = self._terms(trade)
            if not price:
                return refused(blank, faults.NOT_SOLD if side == "buy" else faults.NOT_BOUGHT)
            means, buys = most_for(stores, side, ware, price), side == "buy"
        if means < blank.cap:
            limit = "gold" if buys else "stock"
        most = min(means, blank.cap)
        quantity = min(trade.quantity, most) if repeats(trade) else trade.quantity
        if isinstance(trade, Send):
            gives = gets = Stores.of(trade.commodity, quantity)
        else:
            gives, gets = exchange(side, ware, quantity, price)
        fault = (
            _TOO_MUCH[limit] if not 0 < quantity <= most else faults.WORTHLESS if gets == Stores() else None
        )
        quoted = replace(
            blank, fault=None, quantity=quantity, most=most, limit=limit, price=price, gives=gives, gets=gets
        )
        return refused(quoted, fault) if fault else quoted

    def enter(self, quote: Quote) -> None:
        self.quotes.append(quote)
        if quote.fault:
            return
        trade = quote.trade
        self.stores[trade.colony] -= quote.gives
        if isinstance(trade, Barter):
            self._bartered[trade.colony, trade.tribe] += quote.quantity
            return
        self.used[trade.colony] += 1
        if isinstance(trade, Send):
            self.used[trade.to] += 1
        elif isinstance(trade, Post):
            self._offers += 1
        elif isinstance(trade, Answer):
            self._answered.add(trade.offer)

    def admit(self, trade: Trade) -> str | None:
        """Enters it, and says why if it may not be in a plan."""
        self.enter(quoted := self.quote(trade))
        return order_fault(self._view, quoted)

    def _link(self, colony: Colony, trade: Trade) -> Link:
        view = self._view
        if isinstance(trade, Send):
            other = self._colonies.get(trade.to)
            return partners.link_to_colony(view, colony, Port.of(other)) if other else Link(faults.NOT_YOURS)
        if isinstance(trade, Ship):
            return partners.link_to_mother(view, colony)
        if isinstance(trade, Post):
            return Link(cap=view.rules.trade.at_level(colony.level).quantity, limit="centre")
        if isinstance(trade, Answer):
            offer = view.trade.offer(trade.offer)
            return partners.link_to_offer(view, colony, offer) if offer else Link(faults.NO_OFFER)
        tribe = next((tribe for tribe in view.tribes if tribe.id == trade.tribe), None)
        link = partners.link_to_tribe(view, colony, tribe) if tribe else Link(faults.NO_TRIBE)
        if link.fault or not (bartered := self._bartered[colony.id, trade.tribe]):
            return link
        left = link.cap - bartered
        return replace(link, cap=left, limit="tribe") if left else Link(faults.TRIBE_SATED)

    def _terms(self, trade: Ship | Barter | Post | Answer) -> tuple[Side, Ware, int]:
        if isinstance(trade, Answer):
            offer = next(offer for offer in self._view.trade.offers if offer.id == trade.offer)
            return opposite(offer.side), offer.ware, offer.price
        if isinstance(trade, Post):
            return trade.side, trade.ware, trade.price
        rules = self._view.rules.trade
        prices = rules.mother if isinstance(trade, Ship) else rules.tribes
        return trade.side, trade.ware, prices.of(trade.side, trade.ware)

    def _busy(self, colony: Colony, trade: Trade) -> str | None:
        if isinstance(trade, Barter):
            return None
        if isinstance(trade, Answer) and trade.offer in self._answered:
            return faults.ANSWERED
        if isinstance(trade, Post) and self._offers >= self._view.rules.trade.most_offers:
            return faults.TOO_MANY_OFFERS
        if self.operations_left(colony) <= 0:
            return faults.NO_CAPACITY
        if isinstance(trade, Send) and self.operations_left(self._colonies[trade.to]) <= 0:
            return faults.NO_CAPACITY_THERE
        return None


def refused(quote: Quote, fault: str) -> Quote:
    return replace(quote, fault=fault, quantity=0, gives=Stores(), gets=Stores())


def capacity(view: View, colony: Colony) -> int:
    """Its operations in a turn."""
    return view.rules.trade.at_level(colony.level).operations


def quote(view: View, plan: Plan, trade: Trade, row: int | None = None) -> Quote:
    """For a trade that is added to the plan, or takes the place of the one at ``row``, harming no other."""
    return Books(view, (each for index, each in enumerate(plan.trades) if index != row)).quote(trade)


def order_fault(view: View, quoted: Quote) -> str | None:
    """Why a trade may not be in a plan at all. One that repeats may wait, and is kept once it stands."""
    trade = quoted.trade
    waits = repeats(trade) and (quoted.fault in faults.SHORTAGES or trade in view.trade.standing)
    return None if waits else quoted.fault
