"""Offers and their answers. The market holds what an offer promises, so an answer is always honoured."""

from collections.abc import Sequence
from typing import Literal

from dragons_server.games.newworld.trade.crates import dispatch
from dragons_server.games.newworld.trade.state import Listing
from dragons_server.games.newworld.world import World
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.events import DealStruck, OfferClosed, TradeFailed
from shared.games.newworld.trade.orders import Answer, Post, opposite
from shared.games.newworld.trade.prices import exchange
from shared.games.newworld.trade.quotes import Quote


def post_offer(world: World, post: Post, escrow: Stores) -> None:
    colony = world.colonies[post.colony]
    colony.stores -= escrow
    # Offers are public, so counting them tells no secret.
    world.offers_posted += 1
    world.offers.append(
        Listing(
            id=world.offers_posted,
            seat=colony.seat,
            colony=colony.id,
            name=colony.name,
            area=colony.area,
            side=post.side,
            ware=post.ware,
            quantity=post.quantity,
            price=post.price,
            until=world.turn + world.rules.trade.offer_turns,
            escrow=escrow,
        )
    )


def settle_offers(world: World, answers: Sequence[Quote]) -> None:
    """Those who ask for more than there is share it equally, and the dice give out what cannot be divided."""
    for offer in world.offers:
        asking = [each for each in answers if isinstance(each.trade, Answer) and each.trade.offer == offer.id]
        asking = sorted(world.dice.shuffled(asking), key=lambda quote: quote.quantity)
        for quote, share in zip(asking, _shares(offer.quantity, [q.quantity for q in asking]), strict=True):
            _strike(world, offer, quote, share)


def _shares(supply: int, asked: Sequence[int]) -> list[int]:
    """``asked`` is in rising order. Nobody gains by asking for more than an equal share of the rest."""
    shares = []
    for index, wanted in enumerate(asked):
        shares.append(min(wanted, supply // (len(asked) - index)))
        supply -= shares[-1]
    return shares


def _strike(world: World, offer: Listing, quote: Quote, quantity: int) -> None:
    poster, answerer = world.colonies[offer.colony], world.colonies[quote.trade.colony]
    side, arrives = opposite(offer.side), quote.arrives or world.turn
    gives, gets = exchange(side, offer.ware, quantity, offer.price)
    if gets == Stores():
        world.tell(
            answerer.seat, TradeFailed(answerer.name, answerer.area, quote.trade, faults.OUTBID, False)
        )
        return
    answerer.stores -= gives
    offer.escrow, offer.quantity = offer.escrow - gets, offer.quantity - quantity
    dispatch(world, poster, gives, arrives, "market", quote.route, other=answerer.seat, charted=False)
    dispatch(world, answerer, gets, arrives, "market", quote.route and quote.route.back(), other=poster.seat)
    gold = (gives + gets).gold
    for own, other, does, missed in (
        (poster, answerer.seat, offer.side, 0),
        (answerer, poster.seat, side, quote.quantity - quantity),
    ):
        world.nations[own.seat].commerce.count_deal(other, does, offer.ware, quantity)
        deal = DealStruck(own.name, own.area, other, does, offer.ware, quantity, gold, arrives, missed)
        world.tell(own.seat, deal)


def close_offers(world: World, plans: Sequence[Plan]) -> None:
    """After the answers, as those were given to an offer that stood."""
    for offer in list(world.offers):
        if not offer.quantity:
            close_offer(world, offer, "filled")
        elif offer.id in plans[offer.seat].withdrawn:
            close_offer(world, offer, "withdrawn")
        elif offer.until <= world.turn:
            close_offer(world, offer, "lapsed")


def close_offer(
    world: World, offer: Listing, why: Literal["filled", "lapsed", "withdrawn", "fallen"]
) -> None:
    """The escrow lies in the colony, and shares its fate."""
    world.offers.remove(offer)
    colony = world.colonies.get(offer.colony)
    if colony:
        colony.stores += offer.escrow
        if colony.seat != offer.seat:
            world.nations[colony.seat].commerce.plundered += offer.escrow.total
    name = colony.name if colony and colony.seat == offer.seat else offer.name
    world.tell(offer.seat, OfferClosed(name, offer.area, offer.side, offer.ware, offer.quantity, why))
