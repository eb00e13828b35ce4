"""News of cities, of the treasury, and of wizards who fall."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.talisman import events
from shared.scenarios.stack import only_flagships_win

translate = QCoreApplication.translate


def began(event: events.GameBegan, reader: Reader) -> Entry:
    if only_flagships_win(reader.view):
        words = translate("Log", "You rule from {city}. *The last flagship* wins.")
    else:
        words = translate("Log", "You rule from {city}. Gather the three parts of *the Talisman* to win.")
    return entry(Weight.PRIZE, "crown", event.area, words, city=event.city)


def treasury_dry(event: events.TreasuryDry, reader: Reader) -> Entry:
    words = {
        0: translate("Log", "*The treasury ran dry,* {gold} gold short of the bills."),
        1: translate("Log", "*The treasury ran dry,* {gold} gold short. An egg went cold and is lost."),
    }.get(
        event.eggs_lost,
        translate("Log", "*The treasury ran dry,* {gold} gold short. {n} eggs went cold and are lost."),
    )
    return entry(Weight.LOSS, "warn", "realm", words, gold=event.unpaid, n=event.eggs_lost)


def running_dry(months: int) -> Entry:
    """``months`` counts the one being planned."""
    words = (
        translate("Log", "*You cannot pay this month’s bills.* Spend less: any warm egg would be lost.")
        if months == 1
        else translate("Log", "*The treasury will run dry in {n} months.* Spend less, or tax more.")
    )
    return entry(Weight.DANGER, "warn", "realm", words, n=months)


def assault_barred(event: events.AssaultBarred, reader: Reader) -> Entry:
    words = translate("Log", "{city} is a home, safe through month {month}. Your dragons wait there.")
    return entry(Weight.NEWS, "lock", event.area, words, city=event.city, month=event.until)


def taken(event: events.CityTaken, reader: Reader) -> Entry:
    if event.from_seat is None:
        words = translate("Log", "*{city} is yours.* Its people are angry: guard it, or tax it lightly.")
        return entry(Weight.GAIN, "city", event.area, words, city=event.city)
    words = translate("Log", "*You have taken {city}* from {wizard}.")
    return entry(Weight.GAIN, "city", event.area, words, city=event.city, wizard=reader.name(event.from_seat))


def lost(event: events.CityLost, reader: Reader) -> Entry:
    words = translate("Log", "*{city} has fallen* to {wizard}.")
    return entry(Weight.LOSS, "warn", event.area, words, city=event.city, wizard=reader.name(event.to_seat))


def rebelled(event: events.CityRebelled, reader: Reader) -> Entry:
    words = translate("Log", "*{city} has rebelled,* and is a free city.")
    return entry(Weight.LOSS, "warn", event.area, words, city=event.city)


def home_restless(event: events.HomeRestless, reader: Reader) -> Entry:
    words = translate("Log", "*Your home may rebel ({chance}%).* Keep a dragon in {city}, and cut its tax.")
    return entry(Weight.LOSS, "warn", event.area, words, city=event.city, chance=event.uprising)


def founded(event: events.CityFounded, reader: Reader) -> Entry:
    words = translate("Log", "Settlers have founded the free city of {city}.")
    return entry(Weight.NEWS, "city", event.area, words, city=event.city)


def player_out(event: events.PlayerOut, reader: Reader) -> Entry | list[Entry]:
    if event.cause == "scenario":
        return []
    if event.seat == reader.view.seat:
        words = translate("Log", "*Your realm has fallen.* {cause}")
        return entry(Weight.LOSS, "warn", reader.view.home, words, cause=Span(downfall(event, reader)))
    wizard, victor = reader.name(event.seat), "" if event.by is None else reader.name(event.by)
    if event.by == reader.view.seat:
        words = translate("Log", "*You have overthrown {wizard},* who is out of the game.")
        return entry(Weight.GAIN, "crown", "realm", words, wizard=wizard)
    if event.cause == "no_dragons":
        words = translate("Log", "{wizard} has neither eggs nor dragons, and is out of the game.")
    elif victor:
        words = translate("Log", "{wizard} is out of the game, overthrown by {victor}.")
    else:
        words = translate("Log", "{wizard} is out of the game, overthrown by rebels at home.")
    return entry(Weight.ELIMINATION, "skull", "realm", words, wizard=wizard, victor=victor)


def downfall(event: events.PlayerOut, reader: Reader) -> str:
    """Why the reader is out."""
    if event.cause == "no_dragons":
        return translate("Log", "You have neither eggs nor dragons left.")
    if event.by is None:
        return translate("Log", "Your home city rose against you.")
    return translate("Log", "{victor} has taken your home city.").format(victor=reader.name(event.by))
