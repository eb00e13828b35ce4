"""Flagship's news in New World's log."""

from PySide6.QtCore import QCoreApplication, QLocale

from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.vocabulary import commodity_name
from dragons_client.games.turns.entry import Entry
from dragons_client.scenarios.flagship import news
from dragons_client.theme.wording import number, plural
from shared.games.newworld.colonies.stores import COMMODITIES
from shared.games.newworld.events import Event, PlayerOut
from shared.scenarios.flagship import events


def spoils(event: events.SpoilsGained, reader: Reader) -> Entry:
    return news.spoils(event, reader, gains(event))


def gains(event: events.SpoilsGained) -> str:
    kinds = {
        "colonies": (
            QCoreApplication.translate("Log", "one colony"),
            QCoreApplication.translate("Log", "{n} colonies"),
        ),
        "units": (
            QCoreApplication.translate("Log", "one unit"),
            QCoreApplication.translate("Log", "{n} units"),
        ),
    }
    counted = [plural(count, *words) for kind, words in kinds.items() if (count := event.gains.get(kind))]
    counted += [
        f"{commodity_name(each)} {number(count)}" for each in COMMODITIES if (count := event.gains.get(each))
    ]
    return QLocale().createSeparatedList(counted) or QCoreApplication.translate("Log", "nothing")


def without_repeats(happened: list[Event]) -> list[Event]:
    """The fall of a flagship already says that its nation is out."""
    fallen = [PlayerOut(each.fall.seat) for each in happened if isinstance(each, events.FlagshipFell)]
    return [each for each in happened if each not in fallen]
