"""News of the other nations and of the tribes."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.links import ToUnit
from dragons_client.games.newworld.log.reader import Reader, listed
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.events import GameEnded, PlayerOut, StandingChanged
from shared.games.newworld.plan import Plan
from shared.games.newworld.tribes.events import (
    TribeConverted,
    TribeForgave,
    TribeMet,
    TurnedBack,
    VillageTaken,
)


def standing_changed(event: StandingChanged, reader: Reader) -> Entry:
    weight, icon, words = {
        "war_declared": (
            Weight.NEWS,
            "sword",
            QCoreApplication.translate("Log", "*You are at war* with {nation}, and may attack."),
        ),
        "war_received": (
            Weight.DANGER,
            "warn",
            QCoreApplication.translate("Log", "*{nation} has declared war on you*, and may attack at once."),
        ),
        "peace_asked": (
            Weight.NEWS,
            "peace",
            QCoreApplication.translate("Log", "{nation} *asks for peace*. Click to answer."),
        ),
        "peace_made": (
            Weight.GAIN,
            "peace",
            QCoreApplication.translate("Log", "*You are at peace* with {nation}."),
        ),
    }[event.change]
    return entry(weight, icon, "nations", words, nation=reader.name(event.other))


def changed_wishes(reader: Reader, before: Plan, after: Plan) -> list[Entry]:
    """Told at once while planning, as war can also be wished for from the map, and by an undo."""
    told = []
    for seat in sorted({*before.war} ^ {*after.war}):
        if seat not in after.war:
            words = QCoreApplication.translate("Log", "You no longer want war with {nation}.")
        elif reader.view.is_at_war(seat):
            words = QCoreApplication.translate("Log", "You *fight on* against {nation}.")
        else:
            words = QCoreApplication.translate(
                "Log", "You *declare war* on {nation}. It begins as the turn ends."
            )
        icon = "sword" if seat in after.war else "peace"
        told.append(entry(Weight.NEWS, icon, "nations", words, nation=reader.name(seat)))
    return told


def player_out(event: PlayerOut, reader: Reader) -> Entry:
    if event.seat == reader.view.seat:
        return entry(
            Weight.LOSS,
            "skull",
            "score",
            QCoreApplication.translate("Log", "*You are out:* no colony, settler or soldier is left."),
        )
    words = QCoreApplication.translate("Log", "*{nation} is out*, with no colony, settler or soldier left.")
    return entry(Weight.NEWS, "skull", "score", words, nation=reader.name(event.seat))


def game_ended(event: GameEnded, reader: Reader) -> Entry:
    words = (
        QCoreApplication.translate("Log", "*The game is over.* Victory goes to {nations}.")
        if event.winners
        else QCoreApplication.translate("Log", "*The game is over.*")
    )
    return entry(Weight.NEWS, "crown", "score", words, nations=listed(map(reader.name, event.winners)))


def tribe_met(event: TribeMet, reader: Reader) -> Entry:
    if event.attitude == "hostile":
        words = QCoreApplication.translate(
            "Log", "You have met the {tribe}. *They defend their range* against all who enter."
        )
        return entry(Weight.DANGER, "village", event.area, words, tribe=event.tribe)
    words = QCoreApplication.translate("Log", "You have met *the {tribe}*, who let you pass in peace.")
    return entry(Weight.PRIZE, "village", event.area, words, tribe=event.tribe)


def turned_back(group: Sequence[TurnedBack], reader: Reader) -> Entry:
    first, words = (
        group[0],
        QCoreApplication.translate("Log", "The {tribe} *led your party out* of their range."),
    )
    if len(group) > 1:
        words = QCoreApplication.translate("Log", "The {tribe} *led {n} of your parties out* of their range.")
    link = ToUnit(first.unit, first.area)
    return entry(Weight.DANGER, "village", link, words, tribe=first.tribe, n=len(group))


def village_taken(event: VillageTaken, reader: Reader) -> Entry:
    words = QCoreApplication.translate(
        "Log", "*The village of the {tribe} has fallen*, and its people have left their range."
    )
    if event.gold:
        words += " " + QCoreApplication.translate("Log", "You take {gold} gold.")
    return entry(Weight.NEWS, "village", event.area, words, tribe=event.tribe, gold=event.gold)


def tribe_converted(event: TribeConverted, reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "*The {tribe} have joined the church* of {colony}.")
    return entry(Weight.GAIN, "village", event.area, words, tribe=event.tribe, colony=event.colony)


def tribe_forgave(event: TribeForgave, reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "The {tribe} *no longer hold your attack against you*.")
    return entry(Weight.NEWS, "peace", event.area, words, tribe=event.tribe)
