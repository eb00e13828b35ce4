"""News of the player's dragons, from the egg to the grave."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.vocabulary import word
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.talisman import events

translate = QCoreApplication.translate


def hatched(event: events.EggHatched, reader: Reader) -> Entry:
    words = translate("Log", "*An egg has hatched:* {dragon} ({breed}, {quality}%) awaits your orders.")
    breed = Span(word(event.breed))
    return entry(
        Weight.GAIN, "egg", event.area, words, dragon=event.dragon, breed=breed, quality=event.quality
    )


def hungry(event: events.DragonHungry, reader: Reader) -> Entry:
    words = (
        translate("Log", "*{dragon} is starving,* and will desert unless fed this month.")
        if event.months_left <= 1
        else translate("Log", "*{dragon} went unfed,* and will desert after {n} more such months.")
    )
    return entry(Weight.DANGER, "warn", "realm", words, dragon=event.dragon, n=event.months_left)


def deserted(event: events.DragonDeserted, reader: Reader) -> Entry:
    words = translate("Log", "*{dragon} has deserted you* for want of food.")
    return entry(Weight.LOSS, "warn", event.area, words, dragon=event.dragon)


def arrived(event: events.DragonArrived, reader: Reader) -> Entry:
    city = reader.view.city_at(event.area)
    if city is None:
        words = translate("Log", "{dragon} has arrived, and stands guard.")
        return entry(Weight.ROUTINE, "shield", event.area, words, dragon=event.dragon)
    words = translate("Log", "{dragon} now stands guard at {city}.")
    return entry(Weight.ROUTINE, "shield", event.area, words, dragon=event.dragon, city=city.name)


def goal_moved(event: events.GoalMoved, reader: Reader) -> Entry:
    words = translate("Log", "{dragon} found only water at the goal, and makes for the shore.")
    return entry(Weight.ROUTINE, "compass", event.area, words, dragon=event.dragon)


def grew(event: events.DragonGrew, reader: Reader) -> Entry:
    words = {
        "old": translate("Log", "{dragon} has grown *old and mighty.*"),
        "elder": translate("Log", "{dragon} is now *an elder,* famous and feared."),
    }.get(event.stage, translate("Log", "{dragon} is now *fully grown.*"))
    return entry(Weight.GAIN, "dragon", event.area, words, dragon=event.dragon)


def fled(event: events.DragonFled, reader: Reader) -> Entry:
    words = translate("Log", "*{dragon} fled the battle,* and is flying home.")
    return entry(Weight.DANGER, "wing", event.area, words, dragon=event.dragon)


def slain(event: events.DragonSlain, reader: Reader) -> Entry:
    if event.by is None:
        words = translate("Log", "*{dragon} has been slain.*")
        return entry(Weight.LOSS, "skull", event.area, words, dragon=event.dragon)
    words = translate("Log", "*{dragon} has been slain* by the forces of {wizard}.")
    return entry(Weight.LOSS, "skull", event.area, words, dragon=event.dragon, wizard=reader.name(event.by))


def reborn(event: events.DragonReborn, reader: Reader) -> Entry:
    words = translate("Log", "*{dragon} lives again,* and has risen at your home.")
    return entry(Weight.GAIN, "heart", event.area, words, dragon=event.dragon)


def enthralled(event: events.DragonEnthralled, reader: Reader) -> Entry:
    if event.to_seat == reader.view.seat:
        words = translate("Log", "*{dragon} is in your thrall,* and has forsaken {wizard}.")
        weight, other = Weight.GAIN, event.from_seat
    else:
        words = translate("Log", "*{dragon} has been enthralled,* and now serves {wizard}.")
        weight, other = Weight.LOSS, event.to_seat
    return entry(weight, "spell", event.area, words, dragon=event.dragon, wizard=reader.name(other))


def rested(event: events.DragonRested, reader: Reader) -> Entry:
    words = translate("Log", "{dragon} is rested and whole, and takes up its mission.")
    return entry(Weight.ROUTINE, "moon", event.area, words, dragon=event.dragon)


def turned_back(event: events.DragonTurnedBack, reader: Reader) -> Entry:
    words = translate("Log", "*A storm has stopped {dragon}* for the month.")
    return entry(Weight.DANGER, "air", event.area, words, dragon=event.dragon)


def quarry_lost(event: events.QuarryLost, reader: Reader) -> Entry:
    words = translate("Log", "*{dragon} has no quarry left to hunt,* and stands guard.")
    return entry(Weight.NEWS, "eye", event.area, words, dragon=event.dragon)
