"""The scenarios' news in Talisman's log."""

from PySide6.QtCore import QCoreApplication, QLocale

from dragons_client.games.interface import Span
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.scenarios.advice import flagship_concern
from dragons_client.games.talisman.vocabulary import date
from dragons_client.games.turns.entry import Entry, Weight, entry
from dragons_client.scenarios.flagship import news
from dragons_client.scenarios.flagship.news import BRIEFING
from dragons_client.theme.wording import plural
from shared.games.talisman.plan import Plan
from shared.games.talisman.scenarios.flagship import own_flagship
from shared.games.talisman.view import View
from shared.scenarios.flagship import events as flagship
from shared.scenarios.winter import events as winter

translate = QCoreApplication.translate


def spoils(event: flagship.SpoilsGained, reader: Reader) -> Entry:
    return news.spoils(event, reader, gains(event))


def gains(event: flagship.SpoilsGained) -> str:
    kinds = {
        "cities": (translate("Log", "one city"), translate("Log", "{n} cities")),
        "dragons": (translate("Log", "one dragon"), translate("Log", "{n} dragons")),
        "eggs": (translate("Log", "one egg"), translate("Log", "{n} eggs")),
        "gold": (translate("Log", "{n} gold"),) * 2,
        "parts": (translate("Log", "one Talisman part"), translate("Log", "{n} Talisman parts")),
    }
    counted = [plural(count, *words) for kind, words in kinds.items() if (count := event.gains.get(kind))]
    return QLocale().createSeparatedList(counted) or translate("Log", "nothing")


def alarms(view: View, plan: Plan) -> list[Entry]:
    """As a month begins, for a flagship in grave danger."""
    concern, own = flagship_concern(view, plan), own_flagship(view)
    if not (own and concern and concern.grave):
        return []
    words = translate("Log", "*{danger}.* {detail}")
    return [
        entry(Weight.DANGER, "warn", own.area, words, danger=concern.headline, detail=Span(concern.detail))
    ]


def foretold(event: winter.WinterForetold, reader: Reader) -> Entry:
    words = translate("Log", "*A long winter comes* in {first}. The game ends with {last}.")
    return entry(
        Weight.NEWS, "snow", BRIEFING, words, first=date(event.first_turn), last=date(event.last_turn)
    )


def advanced(event: winter.FrostAdvanced, reader: Reader) -> Entry:
    words = (
        translate("Log", "*The frost has come* to the edge of the world. {left}")
        if event.depth == 1
        else translate("Log", "*The frost advances,* and lies {n} areas deep. {left}")
    )
    return entry(Weight.NEWS, "snow", "map", words, n=event.depth, left=_left(event.turns_left))


def hearths_failed(event: winter.HearthsFailed, reader: Reader) -> Entry:
    words = translate("Log", "*The hearths have failed:* no home gives shelter now. {left}")
    return entry(Weight.DANGER, "snow", "map", words, left=_left(event.turns_left))


def bit(event: winter.FrostBit, reader: Reader) -> Entry:
    cities = plural(event.cities, translate("Log", "one city"), translate("Log", "{n} cities"))
    dragons = plural(event.pieces, translate("Log", "one dragon"), translate("Log", "{n} dragons"))
    if not event.cities:
        return entry(
            Weight.ROUTINE,
            "snow",
            "map",
            translate("Log", "The frost tired {dragons}."),
            dragons=Span(dragons),
        )
    words = (
        translate("Log", "*The frost took {people} people* in {cities}, and tired {dragons}.")
        if event.pieces
        else translate("Log", "*The frost took {people} people* in {cities}.")
    )
    return entry(
        Weight.NEWS, "snow", "realm", words, people=event.people, cities=Span(cities), dragons=Span(dragons)
    )


def _left(months: int) -> Span:
    return Span(
        plural(months, translate("Log", "This is the last month."), translate("Log", "{n} months are left."))
    )
