"""Everyone whom a colony might trade with, whether it can or not, and the order that a draft comes to."""

from dataclasses import dataclass
from typing import Literal

from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.stores import Commodity
from shared.games.newworld.trade import partners
from shared.games.newworld.trade.orders import Answer, Barter, Post, Send, Ship, Side, Trade, Ware, opposite
from shared.games.newworld.trade.partners import Link
from shared.games.newworld.trade.seen import Offer, Port
from shared.games.newworld.view import View
from shared.grid.geometry import Area, distance

Kind = Literal["colony", "mother", "tribe", "post", "offer"]
Key = tuple[Kind, int]


@dataclass(frozen=True)
class Partner:
    kind: Kind
    id: int
    name: str
    """A colony's or a tribe's, if it is known."""
    area: Area | None
    link: Link
    offer: Offer | None = None

    @property
    def key(self) -> Key:
        return self.kind, self.id


@dataclass(frozen=True)
class Draft:
    """What the form holds. With an own colony, to sell is to send and to buy is to fetch."""

    side: Side = "sell"
    commodity: Commodity = "wood"
    quantity: int = 20
    price: int | None = None
    """None until the player sets one."""
    repeat: bool = False

    @property
    def ware(self) -> Ware:
        return "wood" if self.commodity == "gold" else self.commodity


def direct_partners(view: View, colony: Colony) -> list[Partner]:
    """The possible ones first. Among them the mother country, then colonies and tribes by distance."""
    others = [
        Partner("colony", each.id, each.name, each.area, partners.link_to_colony(view, colony, Port.of(each)))
        for each in sorted(view.colonies, key=lambda each: distance(each.area, colony.area))
        if each.id != colony.id and each.seat == colony.seat
    ]
    tribes = [
        Partner("tribe", each.id, each.name, each.area, partners.link_to_tribe(view, colony, each))
        for each in sorted(view.tribes, key=lambda each: distance(each.area, colony.area))
    ]
    mother = Partner("mother", 0, "", view.trade.home, partners.link_to_mother(view, colony))
    return sorted([mother, *others, *tribes], key=lambda partner: bool(partner.link.fault))


def market_partners(view: View, colony: Colony) -> list[Partner]:
    """A new offer, the seat's own, those that can be answered, and the rest."""
    offers = [
        Partner(
            "offer",
            offer.id,
            offer.port.name if offer.port else "",
            offer.port.area if offer.port else None,
            partners.link_to_offer(view, colony, offer),
            offer,
        )
        for offer in sorted(view.trade.offers, key=lambda offer: (offer.ware, offer.side, offer.price))
    ]
    offers.sort(
        key=lambda each: (each.offer is None or each.offer.seat != colony.seat, bool(each.link.fault))
    )
    return [Partner("post", 0, "", None, Link()), *offers]


def better_placed(view: View, partner: Partner) -> Colony | None:
    """The nearest of the seat's colonies that can trade with an outside partner."""
    tribe = next((each for each in view.tribes if partner.key == ("tribe", each.id)), None)

    def can_trade(colony: Colony) -> bool:
        if partner.offer:
            return not partners.link_to_offer(view, colony, partner.offer).fault
        if tribe:
            return not partners.link_to_tribe(view, colony, tribe).fault
        return partner.kind == "mother" and not partners.link_to_mother(view, colony).fault

    own = (each for each in view.colonies if each.seat == view.seat)
    return next(
        filter(can_trade, sorted(own, key=lambda each: distance(each.area, partner.area or each.area))), None
    )


def fair_price(view: View, ware: Ware) -> int:
    """Halfway between what the mother country pays and asks, where both sides gain by the market."""
    prices = view.rules.trade.mother
    return max(1, (prices.of("buy", ware) + prices.of("sell", ware)) // 2)


def order_of(view: View, colony: int, partner: Partner, draft: Draft) -> Trade:
    side, ware, quantity = draft.side, draft.ware, draft.quantity
    if partner.kind == "colony":
        sender, receiver = (colony, partner.id) if side == "sell" else (partner.id, colony)
        return Send(sender, receiver, draft.commodity, quantity, draft.repeat)
    if partner.kind == "mother":
        return Ship(colony, side, ware, quantity, draft.repeat)
    if partner.kind == "tribe":
        return Barter(colony, partner.id, side, ware, quantity, draft.repeat)
    if partner.kind == "post":
        return Post(colony, side, ware, quantity, draft.price or fair_price(view, ware))
    return Answer(colony, partner.id, quantity)


def draft_of(view: View, trade: Trade) -> tuple[Key, Draft]:
    if isinstance(trade, Send):
        return ("colony", trade.to), Draft("sell", trade.commodity, trade.quantity, None, trade.repeat)
    if isinstance(trade, Post):
        return ("post", 0), Draft(trade.side, trade.ware, trade.quantity, trade.price)
    if isinstance(trade, Answer):
        offer = view.trade.offer(trade.offer)
        draft = Draft(opposite(offer.side), offer.ware, trade.quantity) if offer else Draft()
        return ("offer", trade.offer), draft
    key: Key = ("tribe", trade.tribe) if isinstance(trade, Barter) else ("mother", 0)
    return key, Draft(trade.side, trade.ware, trade.quantity, None, trade.repeat)
