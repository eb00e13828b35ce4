"""News of war and peace, of treaties, of independence and of the royal army."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.diplomacy.words import LEVEL_ICONS, treaty_name
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.vocabulary import amounts
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.diplomacy.events import (
    ColonySacked,
    IndependenceChanged,
    RoyalArmyMoved,
    TreatyChanged,
)
from shared.games.newworld.diplomacy.ladder import NEUTRAL
from shared.games.newworld.events import StandingChanged
from shared.games.newworld.plan import Plan


def treaty_changed(event: TreatyChanged, reader: Reader) -> Entry:
    weight, words = {
        "offered": (
            Weight.PRIZE,
            QCoreApplication.translate("Log", "*{nation} offers a treaty:* {level}. Click to answer."),
        ),
        "agreed": (
            Weight.GAIN,
            QCoreApplication.translate("Log", "*You have a treaty with {nation}:* {level}."),
        ),
        "refused": (
            Weight.NEWS,
            QCoreApplication.translate("Log", "*{nation} has refused your offer:* {level}."),
        ),
        "withdrawn": (
            Weight.NEWS,
            QCoreApplication.translate("Log", "{nation} has withdrawn the offer: {level}."),
        ),
        "lapsed": (
            Weight.NEWS,
            QCoreApplication.translate(
                "Log", "{nation} has left your offer unanswered, and it has lapsed: {level}."
            ),
        ),
        "lowered": (
            Weight.NEWS,
            QCoreApplication.translate("Log", "You have lowered your standing with {nation} to: {level}."),
        ),
        "lowered_by_them": (
            Weight.DANGER,
            QCoreApplication.translate("Log", "*{nation} has lowered your standing* to: {level}."),
        ),
    }[event.change]
    if event.level == NEUTRAL:
        words = {
            "offered": QCoreApplication.translate(
                "Log", "*{nation} offers to end the embargo.* Click to answer."
            ),
            "agreed": QCoreApplication.translate("Log", "*The embargo is over* between you and {nation}."),
            "refused": QCoreApplication.translate("Log", "*{nation} has refused your offer.*"),
            "lowered": QCoreApplication.translate("Log", "You have ended your treaty with {nation}."),
            "lowered_by_them": QCoreApplication.translate("Log", "*{nation} has ended your treaty.*"),
        }.get(event.change, words)
    icon = LEVEL_ICONS[event.level]
    return entry(
        weight, icon, "nations", words, nation=reader.name(event.other), level=treaty_name(event.level)
    )


def independence_changed(event: IndependenceChanged, reader: Reader) -> Entry:
    if event.seat == reader.view.seat:
        weight, words = {
            "declared": (
                Weight.GAIN,
                QCoreApplication.translate(
                    "Log",
                    "*You have declared independence*, and gain {points} points. The mother country "
                    "musters an army.",
                ),
            ),
            "won": (
                Weight.GAIN,
                QCoreApplication.translate("Log", "*The royal army is beaten.* You are free for good."),
            ),
            "lost": (
                Weight.LOSS,
                QCoreApplication.translate(
                    "Log", "*Your rising is put down.* You are a subject again, and lose {points} points."
                ),
            ),
        }[event.change]
    else:
        weight, words = (
            Weight.NEWS,
            {
                "declared": QCoreApplication.translate(
                    "Log", "*{nation} has declared independence.* The mother country musters an army."
                ),
                "won": QCoreApplication.translate(
                    "Log", "*{nation} has beaten the royal army*, and is free for good."
                ),
                "lost": QCoreApplication.translate(
                    "Log", "*The royal army has put down the rising* of {nation}."
                ),
            }[event.change],
        )
    points = reader.view.rules.diplomacy.independence.points
    return entry(weight, "crown", "nations", words, nation=reader.name(event.seat), points=points)


def army_moved(event: RoyalArmyMoved, reader: Reader) -> Entry:
    words = {
        "sighted": QCoreApplication.translate(
            "Log", "*The royal army is sighted*, {n} strong, and bound for {colony}."
        ),
        "landed": QCoreApplication.translate(
            "Log", "*The royal army has landed*, {n} strong, and marches on {colony}."
        ),
        "repulsed": QCoreApplication.translate(
            "Log", "*The royal army will storm {colony} again*, now {n} strong."
        ),
    }[event.change]
    return entry(Weight.DANGER, "crown", event.area, words, n=event.soldiers, colony=event.colony)


def colony_sacked(event: ColonySacked, reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "*The royal army has sacked {colony}*, and taken: {plunder}.")
    return entry(Weight.LOSS, "flame", event.area, words, colony=event.colony, plunder=amounts(event.plunder))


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
