"""The lines of trade's lists: partners, offers, orders, crates and the market's results."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.trade.obstacles import obstacle
from dragons_client.games.newworld.trade.partners import Partner, draft_of
from dragons_client.games.newworld.trade.words import cargo, goods_text, journey, origin, passage
from dragons_client.games.newworld.vocabulary import commodity_icon, due
from dragons_client.theme import palette
from dragons_client.theme.widgets.listing import Entry
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.events import DealStruck, OfferClosed
from shared.games.newworld.trade.orders import LOT, Answer, Barter, Post, Send, Side, Ware, repeats
from shared.games.newworld.trade.quotes import Quote
from shared.games.newworld.trade.seen import Crate, Offer
from shared.games.newworld.view import View

_ICONS = {"colony": "colony", "mother": "crown", "tribe": "village", "post": "plus", "offer": "scroll"}


def rate(price: int) -> str:
    return QCoreApplication.translate("Trade", "{price} for {lot}").format(price=price, lot=LOT)


def partner_title(partner: Partner, seats: Sequence[Seat]) -> str:
    if offer := partner.offer:
        words = (
            QCoreApplication.translate("Trade", "{nation} sells {cargo}")
            if offer.side == "sell"
            else QCoreApplication.translate("Trade", "{nation} buys {cargo}")
        )
        return words.format(nation=seats[offer.seat].name, cargo=cargo(offer.ware, offer.quantity))
    return {
        "mother": QCoreApplication.translate("Trade", "The mother country"),
        "tribe": QCoreApplication.translate("Trade", "The {tribe}").format(tribe=partner.name),
        "post": QCoreApplication.translate("Trade", "Post an offer"),
    }.get(partner.kind, partner.name)


def way_to(partner: Partner) -> str:
    if route := partner.link.route:
        return journey(route.turns, afloat=route.afloat)
    if partner.kind == "post":
        return QCoreApplication.translate("Trade", "To buy or sell, at your price")
    return QCoreApplication.translate("Trade", "Nearby, and takes no operation")


def partner_row(view: View, plan: Plan, seats: Sequence[Seat], partner: Partner, busy: str | None) -> Entry:
    """``busy`` is a fault that lasts only for this turn."""
    fault = partner.link.fault or busy
    detail = obstacle(view, fault).brief if fault else way_to(partner)
    if offer := partner.offer:
        if offer.seat == view.seat:
            return _own_offer_row(plan, seats, partner, offer)
        title = deed_text(offer.side, offer.ware, offer.quantity, theirs=True)
        detail = f"{seats[offer.seat].name} · {detail}"
        return Entry(
            partner.key,
            seats[offer.seat].arms,
            title,
            detail,
            rate(offer.price),
            palette.DISABLED if fault else None,
        )
    title = partner_title(partner, seats)
    closed = QCoreApplication.translate("Trade", "closed") if fault else ""
    return Entry(partner.key, _ICONS[partner.kind], title, detail, closed, palette.WARNING)


def _own_offer_row(plan: Plan, seats: Sequence[Seat], partner: Partner, offer: Offer) -> Entry:
    detail = (
        QCoreApplication.translate("Trade", "Yours, and being withdrawn")
        if offer.id in plan.withdrawn
        else QCoreApplication.translate("Trade", "Yours, until turn {turn}").format(turn=offer.until)
    )
    title = deed_text(offer.side, offer.ware, offer.quantity, theirs=True)
    return Entry(partner.key, seats[offer.seat].arms, title, detail, rate(offer.price), palette.GOOD)


def deed_text(side: Side, ware: Ware, quantity: int, *, theirs: bool = False) -> str:
    words = {
        ("sell", True): QCoreApplication.translate("Trade", "Sells {cargo}"),
        ("buy", True): QCoreApplication.translate("Trade", "Buys {cargo}"),
        ("sell", False): QCoreApplication.translate("Trade", "Sell {cargo}"),
        ("buy", False): QCoreApplication.translate("Trade", "Buy {cargo}"),
    }[side, theirs]
    return words.format(cargo=cargo(ware, quantity))


def order_row(view: View, seats: Sequence[Seat], row: int, quote: Quote) -> Entry:
    trade, names = quote.trade, {each.id: each.name for each in view.colonies}
    _, draft = draft_of(view, trade)
    title, icon = deed_text(draft.side, draft.ware, trade.quantity), commodity_icon(draft.commodity)
    if isinstance(trade, Send):
        title = QCoreApplication.translate("Trade", "Send {cargo}").format(
            cargo=cargo(trade.commodity, trade.quantity)
        )
        other = names.get(trade.to, "?")
    elif isinstance(trade, Barter):
        other = next((tribe.name for tribe in view.tribes if tribe.id == trade.tribe), "?")
    elif isinstance(trade, Post):
        other = QCoreApplication.translate("Trade", "market, {rate}").format(rate=rate(trade.price))
    elif isinstance(trade, Answer):
        offer = view.trade.offer(trade.offer)
        other = seats[offer.seat].name if offer else "?"
    else:
        other = QCoreApplication.translate("Trade", "mother country")
    own, arrow = names.get(trade.colony, "?"), "→" if draft.side == "sell" else "←"
    if quote.fault:
        waits = QCoreApplication.translate("Trade", "waits")
        return Entry(row, icon, title, f"{own}: {obstacle(view, quote.fault).brief}", waits, palette.WARNING)
    aside, ink = QCoreApplication.translate("Trade", "once"), palette.DIM
    if quote.quantity < trade.quantity:
        aside, ink = (
            QCoreApplication.translate("Trade", "only {n} now").format(n=quote.quantity),
            palette.WARNING,
        )
    elif isinstance(trade, Post):
        aside = QCoreApplication.translate("Trade", "offer")
    elif repeats(trade):
        aside, ink = QCoreApplication.translate("Trade", "every turn"), palette.GOOD
    return Entry(row, icon, title, f"{own} {arrow} {other}", aside, ink)


def crate_rows(view: View, seats: Sequence[Seat], crates: Sequence[Crate], *, bound: bool) -> list[Entry]:
    """``bound`` names the colony that each goes to."""
    names = {each.id: each.name for each in view.colonies}
    rows = []
    for row, crate in enumerate(crates):
        detail = passage(crate, seats, names.get(crate.colony, "?")) if bound else origin(crate, seats)
        turns = crate.arrives - view.turn
        when, ink = due(turns), palette.GOOD if turns == 1 else None
        if is_too_late(view, crate.arrives):
            when, ink = QCoreApplication.translate("Trade", "too late"), palette.WARNING
        rows.append(Entry(row, commodity_icon(crate.commodity), goods_text(crate.cargo), detail, when, ink))
    return rows


def is_too_late(view: View, arrives: int) -> bool:
    """A crate is unloaded as the turn before its own ends."""
    return 0 < view.terms.last_turn < arrives - 1


def result_row(seats: Sequence[Seat], row: int, turn: int, event: DealStruck | OfferClosed) -> Entry:
    when = QCoreApplication.translate("Trade", "turn {turn}").format(turn=turn)
    if isinstance(event, DealStruck):
        words = (
            QCoreApplication.translate("Trade", "Bought {cargo}")
            if event.side == "buy"
            else QCoreApplication.translate("Trade", "Sold {cargo}")
        )
        title = words.format(cargo=cargo(event.ware, event.quantity))
        detail = f"{cargo('gold', event.gold)} · {seats[event.other].name} · {event.colony}"
        return Entry(row, commodity_icon(event.ware), title, detail, when, palette.GOOD)
    title = {
        "filled": QCoreApplication.translate("Trade", "Offer taken up"),
        "lapsed": QCoreApplication.translate("Trade", "Offer lapsed"),
        "withdrawn": QCoreApplication.translate("Trade", "Offer withdrawn"),
        "fallen": QCoreApplication.translate("Trade", "Offer lost"),
    }[event.why]
    detail = QCoreApplication.translate("Trade", "{colony}, with {cargo} left").format(
        colony=event.colony, cargo=cargo(event.ware, event.left)
    )
    return Entry(row, "scroll", title, detail, when, palette.DIM)
