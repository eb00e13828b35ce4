"""The words for cargoes, crates and journeys, so that the log and every screen say the same."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.vocabulary import stores_text
from dragons_client.theme.wording import plural
from shared.games.newworld.colonies.stores import Commodity, Stores
from shared.games.newworld.trade.seen import Crate
from shared.translatable import QT_TRANSLATE_NOOP

_ORIGINS = {
    "colony": QT_TRANSLATE_NOOP("Trade", "From {sender}"),
    "mother": QT_TRANSLATE_NOOP("Trade", "From the mother country"),
    "tribe": QT_TRANSLATE_NOOP("Trade", "From the {sender}"),
    "market": QT_TRANSLATE_NOOP("Trade", "From {nation}, by the market"),
    "tariff": QT_TRANSLATE_NOOP("Trade", "A tariff paid by {nation}"),
    "prize": QT_TRANSLATE_NOOP("Trade", "Seized from {nation}"),
}
_SENDERS = {
    "colony": "{sender}",
    "mother": QT_TRANSLATE_NOOP("Trade", "Mother country"),
    "tribe": "{sender}",
    "market": "{nation}",
    "tariff": QT_TRANSLATE_NOOP("Trade", "Tariff on {nation}"),
    "prize": _ORIGINS["prize"],
}


def cargo(commodity: Commodity, quantity: int) -> str:
    """``20 wood``"""
    return goods_text(Stores.of(commodity, quantity))


def goods_text(stores: Stores) -> str:
    return stores_text(stores) or QCoreApplication.translate("Trade", "nothing")


def origin(crate: Crate, seats: Sequence[Seat]) -> str:
    return _filled(_ORIGINS[crate.source], crate, seats)


def passage(crate: Crate, seats: Sequence[Seat], colony: str) -> str:
    """``Mother country → Ashby``"""
    return f"{_filled(_SENDERS[crate.source], crate, seats)} → {colony}"


def _filled(words: str, crate: Crate, seats: Sequence[Seat]) -> str:
    nation = "" if crate.other is None else seats[crate.other].name
    return QCoreApplication.translate("Trade", words).format(sender=crate.sender, nation=nation)


def journey(turns: int, *, afloat: bool) -> str:
    if afloat:
        return plural(
            turns,
            QCoreApplication.translate("Trade", "One turn by sea"),
            QCoreApplication.translate("Trade", "{n} turns by sea"),
        )
    return plural(
        turns,
        QCoreApplication.translate("Trade", "One turn by land"),
        QCoreApplication.translate("Trade", "{n} turns by land"),
    )
