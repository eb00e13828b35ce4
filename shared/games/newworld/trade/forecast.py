"""What trade takes from one colony's stores and brings to them, turn by turn, for its forecast."""

from collections import defaultdict

from msgspec.structs import replace

from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.faults import SHORTAGES
from shared.games.newworld.trade.orders import Send, repeats
from shared.games.newworld.trade.quotes import Books, Quote
from shared.games.newworld.view import View


class TradeForecast:
    """Call ``opened`` and then ``closed`` for each turn in order, from the view's.

    It is hoped that no crate is stopped, that answers are met in full, that nobody answers the colony's own
    offers, and that other colonies go on sending what they send now. With no plan, the standing trades count.
    """

    def __init__(self, view: View, colony: int, plan: Plan | None = None) -> None:
        self._view, self._colony = view, colony
        trades = view.trade.standing if plan is None else plan.trades
        self._books = Books(view, trades)
        self._withdrawn = () if plan is None else plan.withdrawn
        self._due: defaultdict[int, Stores] = defaultdict(Stores)
        for crate in view.trade.crates:
            if crate.colony == colony:
                self._due[crate.arrives] += crate.cargo

    def opened(self, colony: Colony, turn: int) -> Colony:
        """As its jobs find it: it has paid for its trades, and has back what its closed offers held."""
        stores, later = colony.stores, turn - self._view.turn
        for quote in self._books.quotes:
            trade = quote.trade
            if later and not repeats(trade):
                continue
            if trade.colony == self._colony:
                if later and quote.fault in (None, *SHORTAGES):
                    quote = self._books.sized(quote, stores)
                stores -= quote.gives
            if quote.arrives is not None and _bound_for(quote) == self._colony:
                self._due[quote.arrives + later] += quote.gets
        for offer in self._view.trade.offers:
            closes = self._view.turn if offer.id in self._withdrawn else offer.until
            if offer.port and offer.port.id == self._colony and closes == turn:
                stores += offer.escrow
        return replace(colony, stores=stores)

    def closed(self, colony: Colony, turn: int) -> Colony:
        """As the next turn finds it, with the crates that have come."""
        return replace(colony, stores=colony.stores + self._due[turn + 1])


def _bound_for(quote: Quote) -> int:
    return quote.trade.to if isinstance(quote.trade, Send) else quote.trade.colony
