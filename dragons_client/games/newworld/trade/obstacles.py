"""Why a trade is not possible, in a few words for a list, and what would mend it."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.trade.partners import Partner
from dragons_client.games.newworld.vocabulary import refusal
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.colonies.yields import sites_for
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.quotes import Quote
from shared.games.newworld.view import View
from shared.translatable import QT_TRANSLATE_NOOP

Place = Literal["colony", "map", "nations"]

_RAISE = QT_TRANSLATE_NOOP("Trade", "Cancel another trade, or raise the city centre.")
_NO_ROUTE = QT_TRANSLATE_NOOP("Trade", "No explored route")
_OBSTACLES: dict[str, tuple[str, str, Place | None]] = {
    faults.NO_ROUTE: (
        _NO_ROUTE,
        QT_TRANSLATE_NOOP(
            "Trade", "Explore the land between them, or give both a dock and explore the sea between."
        ),
        "map",
    ),
    faults.NO_DOCK: (
        QT_TRANSLATE_NOOP("Trade", "Needs a dock"),
        QT_TRANSLATE_NOOP("Trade", "Build one on the ocean beside the colony."),
        "colony",
    ),
    faults.NO_WAY_HOME: (
        _NO_ROUTE,
        QT_TRANSLATE_NOOP("Trade", "Sail a ship from the dock to the marked square, to chart the way."),
        "map",
    ),
    faults.INDEPENDENT: (
        QT_TRANSLATE_NOOP("Trade", "You are independent"),
        QT_TRANSLATE_NOOP("Trade", "The tribes and the market are still open to you."),
        None,
    ),
    faults.TOO_FAR: (
        QT_TRANSLATE_NOOP("Trade", "Too far away"),
        QT_TRANSLATE_NOOP(
            "Trade", "Trade from a colony within {reach} squares of their range, or found one."
        ),
        "map",
    ),
    faults.HOSTILE: (
        QT_TRANSLATE_NOOP("Trade", "Hostile"),
        QT_TRANSLATE_NOOP("Trade", "A church nearby may win them over, and an attack is forgiven in time."),
        "colony",
    ),
    faults.AT_WAR: (
        QT_TRANSLATE_NOOP("Trade", "At war"),
        QT_TRANSLATE_NOOP("Trade", "Make peace with them first."),
        "nations",
    ),
    faults.EMBARGO: (
        QT_TRANSLATE_NOOP("Trade", "Under embargo"),
        QT_TRANSLATE_NOOP("Trade", "Agree with them to lift it."),
        "nations",
    ),
    faults.UNCHARTED: (
        QT_TRANSLATE_NOOP("Trade", "Not on your map"),
        QT_TRANSLATE_NOOP("Trade", "Explore until you find their colony, or share charts as friends."),
        "map",
    ),
    faults.NO_CAPACITY: (QT_TRANSLATE_NOOP("Trade", "No operations left"), _RAISE, None),
    faults.NO_CAPACITY_THERE: (QT_TRANSLATE_NOOP("Trade", "No operations left there"), _RAISE, None),
    faults.NO_STOCK: (
        QT_TRANSLATE_NOOP("Trade", "Nothing in store"),
        QT_TRANSLATE_NOOP("Trade", "Choose another commodity."),
        None,
    ),
    faults.NO_GOLD: (
        QT_TRANSLATE_NOOP("Trade", "No gold"),
        QT_TRANSLATE_NOOP("Trade", "Sell something, or fetch gold from another colony."),
        None,
    ),
    faults.WORTHLESS: (
        QT_TRANSLATE_NOOP("Trade", "Too little to sell"),
        QT_TRANSLATE_NOOP("Trade", "Sell more at once."),
        None,
    ),
    faults.TOO_MANY_OFFERS: (
        QT_TRANSLATE_NOOP("Trade", "Too many offers"),
        QT_TRANSLATE_NOOP("Trade", "Withdraw one, and post this next turn."),
        None,
    ),
    faults.ANSWERED: (
        QT_TRANSLATE_NOOP("Trade", "Answered"),
        QT_TRANSLATE_NOOP("Trade", "Click your answer among the orders to change it."),
        None,
    ),
}


class Obstacle(NamedTuple):
    brief: str
    reason: str
    remedy: str
    place: Place | None
    """Where it can be seen to."""


def obstacle(view: View, fault: str) -> Obstacle:
    if fault not in _OBSTACLES:
        return Obstacle(refusal(fault), refusal(fault), "", None)
    brief, remedy, place = _OBSTACLES[fault]
    mend = QCoreApplication.translate("Trade", remedy).format(reach=view.rules.trade.tribe_reach)
    return Obstacle(QCoreApplication.translate("Trade", brief), refusal(fault), mend, place)


def obstacle_to(view: View, colony: Colony, partner: Partner) -> Obstacle:
    """Of a partner whose link has a fault. It promises no remedy that would not be enough."""
    fault = partner.link.fault or ""
    found = obstacle(view, fault)
    if fault == faults.NO_DOCK and not sites_for(known_country(view), colony, "dock"):
        words = QCoreApplication.translate(
            "Trade", "{colony} has no site for one, but can send its wares to a colony on the coast."
        )
        return found._replace(remedy=words.format(colony=colony.name), place="map")
    if fault == faults.TOO_FAR and any(
        each.id == partner.id and each.attitude == "hostile" for each in view.tribes
    ):
        reason = QCoreApplication.translate(
            "Trade", "That tribe is both hostile and too far from the colony."
        )
        return found._replace(reason=reason, remedy=f"{obstacle(view, faults.HOSTILE).remedy} {found.remedy}")
    return found


def why_no_more(quote: Quote) -> str:
    """What sets the most that can be traded, with ``{most}`` to fill in."""
    return {
        "centre": QCoreApplication.translate(
            "Trade", "At most {most}: the city centre handles no more at once."
        ),
        "their_centre": QCoreApplication.translate(
            "Trade", "At most {most}: the other colony has the smaller city centre."
        ),
        "tribe": QCoreApplication.translate("Trade", "At most {most}: the tribe trades no more this turn."),
        "offer": QCoreApplication.translate("Trade", "At most {most}: that is the whole offer."),
        "stock": QCoreApplication.translate("Trade", "At most {most}: that is all that is left in store."),
        "gold": QCoreApplication.translate("Trade", "At most {most}: the gold goes no further."),
        "none": QCoreApplication.translate("Trade", "At most {most} in one trade."),
    }[quote.limit]
