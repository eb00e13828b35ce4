"""News of visitors, gifts and truces."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.vocabulary import month_name, word
from dragons_client.games.turns.entry import Entry, Weight, entry
from dragons_client.theme.wording import number
from shared.games.talisman import events

translate = QCoreApplication.translate


def visitor_came(event: events.VisitorCame, reader: Reader) -> Entry:
    words = translate("Log", "*A visitor offers an egg* ({breed}) for {gold} gold, until the end of {month}.")
    breed, month = Span(word(event.breed)), Span(month_name(event.until))
    return entry(Weight.NEWS, "egg", "eggs", words, breed=breed, gold=event.price, month=month)


def egg_bought(event: events.EggBought, reader: Reader) -> Entry:
    words = translate("Log", "*A new egg* ({breed}) lies in your rack, bought for {gold} gold.")
    return entry(Weight.GAIN, "egg", "eggs", words, breed=Span(word(event.breed)), gold=event.price)


def gift_given(event: events.GiftGiven, reader: Reader) -> Entry:
    gift = gift_name(event.gold, "" if event.what == "egg" else event.name)
    if event.from_seat == reader.view.seat:
        words = translate("Log", "{wizard} has received your gift: {gift}.")
        weight, other = Weight.ROUTINE, event.to_seat
    else:
        words = translate("Log", "*{wizard} has sent you a gift:* {gift}.")
        weight, other = Weight.GAIN, event.from_seat
    link = event.area or ("eggs" if event.what == "egg" else "council")
    return entry(weight, "gift", link, words, wizard=reader.name(other), gift=gift)


def gift_name(gold: int, name: str) -> str:
    """What is neither gold nor named is an egg."""
    if gold:
        return translate("Log", "{n} gold").format(n=number(gold))
    return name or translate("Log", "an egg")


def passed_over(seat: int, reader: Reader) -> Entry:
    words = translate(
        "Log", "*{wizard} has not accepted your truce.* The offer stands until you withdraw it."
    )
    return entry(Weight.NEWS, "scales", "council", words, wizard=reader.name(seat))


def truce_changed(event: events.TruceChanged, reader: Reader) -> Entry:
    weight, words = {
        "asked": (
            Weight.NEWS,
            translate("Log", "*{wizard} offers you a truce.* Answer in the Council."),
        ),
        "began": (Weight.GAIN, translate("Log", "*Your truce with {wizard} has begun.*")),
        "notice_given": (
            Weight.NEWS,
            translate("Log", "Your truce with {wizard} holds for *one last month.*"),
        ),
        "notice_received": (
            Weight.DANGER,
            translate("Log", "*{wizard} is ending your truce.* It holds for one last month."),
        ),
        "ended": (Weight.DANGER, translate("Log", "*Your truce with {wizard} is over.*")),
    }[event.change]
    return entry(weight, "scales", "council", words, wizard=reader.name(event.seat))
