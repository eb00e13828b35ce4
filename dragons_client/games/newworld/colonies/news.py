"""News from the colonies. A function that takes a list tells one colony's like events in one line."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span
from dragons_client.games.newworld.links import ToColony
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.vocabulary import building_name, listed, refusal, unit_name
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.colonies import events
from shared.games.newworld.colonies.colony import Build, Demolish, Job, Recruit, Upgrade


def founded(event: events.ColonyFounded, reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "*{colony} is founded.* Click to choose what it builds.")
    return entry(Weight.GAIN, "colony", ToColony(event.area), words, colony=event.colony)


def raised(group: Sequence[events.BuildingRaised], reader: Reader) -> Entry:
    first = group[0]
    link = ToColony(first.area)
    if first.building == "centre":
        words = QCoreApplication.translate("Log", "*{colony} has grown* to level {level}.")
        return entry(Weight.GAIN, "colony", link, words, colony=first.colony, level=first.level)
    built = listed(_levelled(building_name(each.building), each.level) for each in group)
    words = QCoreApplication.translate("Log", "{colony} has built: {buildings}.")
    return entry(Weight.ROUTINE, "hammer", link, words, colony=first.colony, buildings=Span(built))


def demolished(group: Sequence[events.BuildingDemolished], reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "{colony} has pulled down a building.")
    if len(group) > 1:
        words = QCoreApplication.translate("Log", "{colony} has pulled down {n} buildings.")
    return entry(
        Weight.ROUTINE, "hammer", ToColony(group[0].area), words, colony=group[0].colony, n=len(group)
    )


def recruited(group: Sequence[events.UnitRecruited], reader: Reader) -> Entry:
    first, units = group[0], listed(_levelled(unit_name(each.unit), each.level) for each in group)
    words = QCoreApplication.translate("Log", "{colony} has recruited: *{units}*.")
    return entry(Weight.GAIN, first.unit, first.area, words, colony=first.colony, units=units)


def prospected(group: Sequence[events.LandProspected], reader: Reader) -> Entry:
    finds, first = sum(len(each.finds) for each in group), group[0]
    if not finds:
        weight, words = (
            Weight.ROUTINE,
            QCoreApplication.translate("Log", "The prospectors of {colony} found no gold."),
        )
    elif finds == 1:
        weight, words = (
            Weight.GAIN,
            QCoreApplication.translate("Log", "*Gold!* The prospectors of {colony} found a site for a mine."),
        )
    else:
        weight, words = (
            Weight.GAIN,
            QCoreApplication.translate(
                "Log", "*Gold!* The prospectors of {colony} found {n} sites for mines."
            ),
        )
    return entry(
        weight, "coin" if finds else "search", ToColony(first.area), words, colony=first.colony, n=finds
    )


def job_dropped(group: Sequence[events.JobDropped], reader: Reader) -> Entry:
    first, jobs = group[0], Span(listed(_job_name(each.job) for each in group))
    words = QCoreApplication.translate("Log", "{colony} *struck from its queue:* {jobs}. {reason}")
    reason = Span(refusal(first.reason))
    return entry(
        Weight.DANGER, "hammer", ToColony(first.area), words, colony=first.colony, jobs=jobs, reason=reason
    )


def hungry(event: events.ColonyHungry, reader: Reader) -> Entry:
    words = QCoreApplication.translate(
        "Log", "*{colony} is hungry:* crops were lacking for {n} of its people. It needs a farm."
    )
    return entry(Weight.DANGER, "warn", ToColony(event.area), words, colony=event.colony, n=event.unfed)


def full(event: events.ColonyFull, reader: Reader) -> Entry:
    words = QCoreApplication.translate("Log", "{colony} *is full*, and needs housing to grow.")
    return entry(Weight.NEWS, "people", ToColony(event.area), words, colony=event.colony)


def _levelled(name: str, level: int) -> str:
    return (
        name
        if level == 1
        else QCoreApplication.translate("Log", "{name} (level {level})").format(name=name, level=level)
    )


def _job_name(job: Job) -> str:
    if isinstance(job, Build):
        return building_name(job.building)
    if isinstance(job, Recruit):
        return unit_name(job.unit)
    if isinstance(job, Upgrade):
        return QCoreApplication.translate("Log", "Raising a building")
    return (
        QCoreApplication.translate("Log", "Demolition")
        if isinstance(job, Demolish)
        else QCoreApplication.translate("Log", "Prospecting")
    )
