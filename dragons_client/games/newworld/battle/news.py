"""News of fighting. A click on a battle's line plays it again."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span, Tone
from dragons_client.games.newworld.battle.words import army_name
from dragons_client.games.newworld.links import ToColony
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.vocabulary import units_listed
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.battle.events import AssaultWaits, BattleFought, ColonyFell, UnitsLost
from shared.games.newworld.battle.record import ATTACKER, DEFENDER
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.glory.points import with_bonus
from shared.games.newworld.view import SeenUnit


def fought(event: BattleFought, reader: Reader) -> Entry:
    record = event.record
    attacked = record.armies[ATTACKER].seat == reader.view.seat
    won = (record.winner == ATTACKER) == attacked
    enemy = army_name(record.armies[DEFENDER if attacked else ATTACKER], reader.seats)
    if event.place is None:
        words = (
            QCoreApplication.translate("Log", "*You won a battle* against {enemy}.")
            if won
            else QCoreApplication.translate("Log", "*You lost a battle* against {enemy}.")
        )
    elif attacked:
        words = (
            QCoreApplication.translate("Log", "*You won the battle* for {place}.")
            if won
            else QCoreApplication.translate("Log", "*You lost the battle* for {place}.")
        )
    elif won:
        words = QCoreApplication.translate("Log", "*{place} beat off an assault* by {enemy}.")
    else:
        words = QCoreApplication.translate("Log", "*The defence of {place} was broken* by {enemy}.")
    return entry(
        Weight.GAIN if won else Weight.LOSS,
        "sword",
        event,
        words + " {watch}",
        enemy=enemy,
        place=event.place or "",
        watch=Span(QCoreApplication.translate("Log", "Watch it."), Tone.NAME),
    )


def units_lost(group: Sequence[UnitsLost], reader: Reader) -> Entry:
    first, fallen = group[0], [unit for each in group for unit in each.units]
    units = units_listed(kind for kind, _ in fallen)
    if first.seat == reader.view.seat:
        return entry(
            Weight.LOSS,
            "skull",
            first.area,
            QCoreApplication.translate("Log", "*You have lost:* {units}."),
            units=units,
        )
    points = sum(level for _, level in fallen) * reader.view.rules.points.level_destroyed
    points = with_bonus(reader.view.charter, "combat", points)
    words = QCoreApplication.translate("Log", "{nation} has lost: {units}. You gain *{points} points*.")
    return entry(
        Weight.GAIN, "skull", first.area, words, nation=reader.name(first.seat), units=units, points=points
    )


def colony_fell(event: ColonyFell, reader: Reader) -> Entry:
    if event.from_seat == reader.view.seat:
        weight, other = Weight.LOSS, event.to_seat
        words = (
            QCoreApplication.translate("Log", "*{nation} has razed {colony}.*")
            if event.razed
            else QCoreApplication.translate("Log", "*{nation} has taken {colony}.*")
        )
    else:
        weight, other = Weight.GAIN, event.from_seat
        words = QCoreApplication.translate("Log", "*You have taken {colony}* from {nation}.")
        if event.razed:
            words = QCoreApplication.translate("Log", "*You have razed {colony}*, a colony of {nation}.")
    icon = "flame" if event.razed else "flag"
    return entry(weight, icon, ToColony(event.area), words, colony=event.colony, nation=reader.name(other))


def assault_waits(event: AssaultWaits, reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "The assault on {place} waits for one more unit.")
    if event.coming != 1:
        words = QCoreApplication.translate("Log", "The assault on {place} waits for {n} more units.")
    return entry(Weight.NEWS, "hourglass", event.area, words, place=event.place, n=event.coming)


def enemy_near(colony: Colony, enemies: Sequence[SeenUnit]) -> Entry:
    words, units = (
        QCoreApplication.translate("Log", "*The enemy is near {colony}:* {units}."),
        units_listed(each.kind for each in enemies),
    )
    return entry(Weight.DANGER, "warn", colony.area, words, colony=colony.name, units=units)
