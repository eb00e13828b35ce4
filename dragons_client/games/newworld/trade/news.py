"""News of trades, of the market and of crates."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span, Tone
from dragons_client.games.newworld.links import ToTrade
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.trade.words import cargo, goods_text
from dragons_client.games.newworld.vocabulary import refusal
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.trade.events import (
    CrateArrived,
    CrateDiverted,
    CrateTaken,
    DealStruck,
    OfferClosed,
    TradeFailed,
    TradeMade,
)
from shared.games.newworld.trade.orders import LOT


def made(event: TradeMade, reader: Reader) -> Entry:
    words = {
        "colony": QCoreApplication.translate(
            "Log", "{colony} has sent *{gave}* to {name}, due in turn {turn}."
        ),
        "mother": QCoreApplication.translate(
            "Log", "{colony} gave the mother country {gave} for *{gets}*, due in turn {turn}."
        ),
        "tribe": QCoreApplication.translate(
            "Log", "{colony} gave the {name} {gave} for *{gets}*, due in turn {turn}."
        ),
    }[event.partner]
    return entry(
        Weight.ROUTINE,
        "scales",
        ToTrade(event.area),
        words,
        colony=event.colony,
        name=event.name,
        gave=goods_text(event.gave),
        gets=goods_text(event.gets),
        turn=event.arrives,
    )


def failed(event: TradeFailed, reader: Reader) -> Entry:
    words = (
        QCoreApplication.translate("Log", "A standing trade of {colony} *waits*. {reason}")
        if event.stands
        else QCoreApplication.translate("Log", "A trade of {colony} *fell through*. {reason}")
    )
    weight, reason = (
        Weight.ROUTINE if event.stands else Weight.DANGER,
        Span(refusal(event.reason), Tone.PLAIN),
    )
    return entry(weight, "scales", ToTrade(event.area), words, colony=event.colony, reason=reason)


def struck(event: DealStruck, reader: Reader) -> Entry:
    words = (
        QCoreApplication.translate(
            "Log", "{colony} *bought {cargo}* from {nation} for {gold} gold. It is due in turn {turn}."
        )
        if event.side == "buy"
        else QCoreApplication.translate(
            "Log", "{colony} *sold {cargo}* to {nation} for {gold} gold, which is due in turn {turn}."
        )
    )
    if event.missed:
        words += " " + QCoreApplication.translate("Log", "Others took {missed} that you asked for.")
    return entry(
        Weight.GAIN,
        "scales",
        ToTrade(event.area, "market"),
        words,
        colony=event.colony,
        cargo=cargo(event.ware, event.quantity),
        nation=reader.name(event.other),
        gold=event.gold,
        turn=event.arrives,
        missed=event.missed,
    )


def closed(event: OfferClosed, reader: Reader) -> Entry:
    weight, words = {
        "filled": (
            Weight.GAIN,
            QCoreApplication.translate("Log", "An offer of {colony} is *taken up in full*."),
        ),
        "lapsed": (
            Weight.NEWS,
            QCoreApplication.translate("Log", "An offer of {colony} *has lapsed*, with {cargo} untraded."),
        ),
        "withdrawn": (
            Weight.ROUTINE,
            QCoreApplication.translate("Log", "{colony} has *withdrawn its offer*, with {cargo} untraded."),
        ),
        "fallen": (
            Weight.LOSS,
            QCoreApplication.translate("Log", "An offer for {cargo} *was lost* with {colony}."),
        ),
    }[event.why]
    link = ToTrade(event.area, "market")
    return entry(weight, "scroll", link, words, colony=event.colony, cargo=cargo(event.ware, event.left))


def arrived(group: Sequence[CrateArrived], reader: Reader) -> Entry:
    total = sum((Stores.of(each.commodity, each.quantity) for each in group), Stores())
    words = QCoreApplication.translate("Log", "Crates have reached {colony}: *{cargo}*.")
    link = ToTrade(group[0].area)
    return entry(Weight.ROUTINE, "goods", link, words, colony=group[0].colony, cargo=goods_text(total))


def taken(group: Sequence[CrateTaken], reader: Reader) -> Entry:
    first = group[0]
    lost = first.owner == reader.view.seat
    weight, words = {
        (True, True): (
            Weight.LOSS,
            QCoreApplication.translate("Log", "{nation} *has seized {cargo}* bound for {colony}."),
        ),
        (True, False): (
            Weight.NEWS,
            QCoreApplication.translate(
                "Log", "{nation} took *a tariff of {cargo}* from crates for {colony}."
            ),
        ),
        (False, True): (
            Weight.GAIN,
            QCoreApplication.translate(
                "Log", "*You have seized {cargo}* from {nation}. It goes to {colony}."
            ),
        ),
        (False, False): (
            Weight.GAIN,
            QCoreApplication.translate("Log", "{nation} paid *a tariff of {cargo}*. It goes to {colony}."),
        ),
    }[lost, first.seized]
    return entry(
        weight,
        "skull" if first.seized else "coin",
        first.area,
        words,
        nation=reader.name(first.taker if lost else first.owner),
        cargo=goods_text(sum((Stores.of(each.commodity, each.quantity) for each in group), Stores())),
        colony=first.colony,
    )


def diverted(event: CrateDiverted, reader: Reader) -> Entry:
    load = cargo(event.commodity, event.quantity)
    if event.colony is None:
        words = QCoreApplication.translate("Log", "A crate of {cargo} *is lost*, with no colony to go to.")
        return entry(Weight.LOSS, "goods", event.area, words, cargo=load)
    words = QCoreApplication.translate("Log", "A crate of {cargo} for a fallen colony *goes to {colony}*.")
    return entry(Weight.NEWS, "goods", ToTrade(event.area), words, cargo=load, colony=event.colony)


def new_offers(reader: Reader) -> list[Entry]:
    """Of those that others posted last turn, as the market would otherwise go unwatched."""
    view = reader.view
    until = view.turn - 1 + view.rules.trade.offer_turns
    offers = [
        each for each in view.trade.offers if each.until == until and each.seat != view.seat and each.port
    ]
    if not offers or not view.colonies:
        return []
    first, link = offers[0], ToTrade(view.colonies[0].area, "market")
    if len(offers) > 1:
        words = QCoreApplication.translate("Log", "There are *{n} new offers* on the market.")
    elif first.side == "sell":
        words = QCoreApplication.translate(
            "Log", "{nation} *offers {cargo}* on the market, at {price} gold for {lot}."
        )
    else:
        words = QCoreApplication.translate(
            "Log", "{nation} *asks for {cargo}* on the market, at {price} gold for {lot}."
        )
    nation, load = reader.name(first.seat), cargo(first.ware, first.quantity)
    return [
        entry(
            Weight.ROUTINE,
            "scroll",
            link,
            words,
            n=len(offers),
            nation=nation,
            cargo=load,
            price=first.price,
            lot=LOT,
        )
    ]


WORDINGS: dict[Any, Callable[[Any, Reader], Entry]] = {
    CrateTaken: taken,
    CrateDiverted: diverted,
    DealStruck: struck,
    OfferClosed: closed,
    TradeFailed: failed,
    CrateArrived: arrived,
    TradeMade: made,
}
ALIKE: dict[Any, Callable[[Any], Hashable]] = {
    CrateArrived: lambda event: event.area,
    CrateTaken: lambda event: (event.owner, event.taker, event.seized, event.colony),
}
