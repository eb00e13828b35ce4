"""News of discoveries."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.links import ToLandmark
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.events import (
    ColonySighted,
    LandmarkFound,
)
from shared.games.newworld.glory.points import with_bonus


def landmark_found(event: LandmarkFound, reader: Reader) -> Entry:
    words = {
        "river": QCoreApplication.translate(
            "Log", "You have discovered *a long river*, for {points} points."
        ),
        "peak": QCoreApplication.translate("Log", "You have discovered *a high peak*, for {points} points."),
        "lake": QCoreApplication.translate("Log", "You have discovered *a great lake*, for {points} points."),
    }[event.landmark]
    if event.may_name:
        words += " " + QCoreApplication.translate("Log", "Click to name it.")
    points = with_bonus(reader.view.charter, "exploration", event.points)
    return entry(Weight.PRIZE, event.landmark, ToLandmark(event.area), words, points=points)


def colony_sighted(event: ColonySighted, reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "You have sighted *{colony}*, a colony of {nation}.")
    return entry(Weight.PRIZE, "eye", event.area, words, colony=event.name, nation=reader.name(event.other))
