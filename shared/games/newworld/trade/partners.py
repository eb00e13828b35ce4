"""Whom a colony can trade with, by what route and up to what quantity, whatever is in its stores."""

from typing import Literal

from msgspec import Struct

from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.diplomacy.checking import NO_SUCH_PLAYER
from shared.games.newworld.diplomacy.ladder import may_levy, may_trade
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.orders import MOST_QUANTITY
from shared.games.newworld.trade.routes import Route, route_between, route_from_home
from shared.games.newworld.trade.seen import Offer, Port
from shared.games.newworld.tribes.tribe import TribeSeen
from shared.games.newworld.view import View
from shared.grid.geometry import distance

Limit = Literal["centre", "their_centre", "tribe", "offer", "stock", "gold", "none"]
"""What keeps a trade from being larger."""


class Link(Struct, frozen=True):
    """If there is a ``fault``, the rest may say nothing."""

    fault: str | None = None
    route: Route | None = None
    """From the colony to its partner. A tribe needs none."""
    turns: int = 1
    cap: int = 0
    limit: Limit = "none"


def link_to_colony(view: View, colony: Colony, other: Port) -> Link:
    if other.id == colony.id:
        return Link(faults.WITH_ITSELF)
    rules = view.rules.trade
    route = route_between(rules, view.chart, Port.of(colony), other)
    if route is None:
        return Link(faults.NO_ROUTE)
    cap = rules.at_level(min(colony.level, other.level)).quantity
    return Link(None, route, route.turns, cap, "centre" if colony.level <= other.level else "their_centre")


def link_to_mother(view: View, colony: Colony) -> Link:
    if view.is_independent:
        return Link(faults.INDEPENDENT)
    port, home = Port.of(colony), view.trade.home
    if not port.docks:
        return Link(faults.NO_DOCK)
    route = route_from_home(view.rules.trade, view.chart, home, port) if home else None
    return Link(None, route.back(), route.turns, MOST_QUANTITY) if route else Link(faults.NO_WAY_HOME)


def link_to_tribe(view: View, colony: Colony, tribe: TribeSeen) -> Link:
    """Its cap is for all of the colony's trades with the tribe in one turn."""
    rules = view.rules.trade
    if distance(colony.area, tribe.area) > tribe.range + rules.tribe_reach:
        return Link(faults.TOO_FAR)
    if tribe.attitude == "hostile":
        return Link(faults.HOSTILE)
    level = rules.converted_level if tribe.attitude == "converted" else rules.tribe_level
    cap = rules.at_level(min(colony.level, level)).quantity
    return Link(cap=cap, limit="centre" if colony.level < level else "tribe")


def link_to_offer(view: View, colony: Colony, offer: Offer) -> Link:
    if offer.seat == colony.seat:
        return Link(faults.OWN_OFFER)
    if not may_trade(view.players[offer.seat].level):
        return Link(faults.AT_WAR if view.is_at_war(offer.seat) else faults.EMBARGO)
    if offer.port is None:
        return Link(faults.UNCHARTED)
    link = link_to_colony(view, colony, offer.port)
    if not link.fault and offer.quantity <= link.cap:
        return Link(None, link.route, link.turns, offer.quantity, "offer")
    return link


def tariff_fault(view: View, other: int) -> str | None:
    if not view.is_playing(other):
        return NO_SUCH_PLAYER
    return None if may_levy(view.players[other].level) else faults.NO_TARIFF


def withdrawal_fault(view: View, offer: int) -> str | None:
    own = any(each.id == offer and each.seat == view.seat for each in view.trade.offers)
    return None if own else faults.NOT_OWN_OFFER
