"""The plans' trades are made, before any unit moves or any colony works, so each is as its quote said."""

from collections.abc import Sequence
from typing import Literal

from dragons_server.games.newworld.trade.crates import dispatch
from dragons_server.games.newworld.trade.market import close_offers, post_offer, settle_offers
from dragons_server.games.newworld.views import view_of
from dragons_server.games.newworld.world import World
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.events import TradeFailed, TradeMade
from shared.games.newworld.trade.orders import Answer, Barter, Post, Send, Ship, repeats
from shared.games.newworld.trade.quotes import Books, Quote
from shared.games.newworld.view import View


def make_trades(world: World, plans: Sequence[Plan]) -> None:
    views = {seat: view_of(world, seat) for seat, _ in world.living() if plans[seat].trades}
    answers = []
    for seat, nation in world.living():
        nation.commerce.tariffs, standing = plans[seat].tariffs, []
        for quote in Books(views[seat], plans[seat].trades).quotes if seat in views else ():
            trade = quote.trade
            stands = repeats(trade) and quote.fault not in faults.LASTING
            if stands:
                standing.append(trade)
            if quote.fault:
                _fail(world, seat, quote, quote.fault, stands)
            elif isinstance(trade, Answer):
                answers.append(quote)
            elif isinstance(trade, Post):
                post_offer(world, trade, quote.gives)
            else:
                _trade_directly(world, views[seat], trade, quote)
        nation.commerce.standing = tuple(standing)
    settle_offers(world, answers)
    close_offers(world, plans)


def _trade_directly(world: World, view: View, trade: Send | Ship | Barter, quote: Quote) -> None:
    colony, arrives = world.colonies[trade.colony], quote.arrives or world.turn
    colony.stores -= quote.gives
    partner: Literal["colony", "mother", "tribe"]
    if isinstance(trade, Send):
        other = world.colonies[trade.to]
        dispatch(world, other, quote.gets, arrives, "colony", quote.route, sender=colony.name)
        partner, name = "colony", other.name
    elif isinstance(trade, Ship):
        dispatch(world, colony, quote.gets, arrives, "mother", quote.route and quote.route.back())
        partner, name = "mother", ""
    else:
        partner, name = "tribe", next(tribe.name for tribe in view.tribes if tribe.id == trade.tribe)
        dispatch(world, colony, quote.gets, arrives, "tribe", sender=name)
    made = TradeMade(colony.name, colony.area, partner, name, quote.gives, quote.gets, arrives, trade.repeat)
    world.tell(colony.seat, made)


def _fail(world: World, seat: int, quote: Quote, reason: str, stands: bool) -> None:
    colony = world.colonies.get(quote.trade.colony)
    if colony and colony.seat == seat:
        world.tell(seat, TradeFailed(colony.name, colony.area, quote.trade, reason, stands))
