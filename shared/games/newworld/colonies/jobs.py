"""The jobs of a colony's queue: why one is impossible, what it costs, and what it leaves standing.

A fault is a sentence, translated under the context ``Orders``. Want of stores is no fault: the job waits.
"""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from shared.games.newworld.colonies.colony import (
    Assay,
    Build,
    Building,
    BuildingKind,
    Colony,
    Demolish,
    Job,
    Prospect,
    Recruit,
    Upgrade,
)
from shared.games.newworld.colonies.rules import ColonyRules
from shared.games.newworld.colonies.sites import Country, building_at, site_fault, square_fault, unprospected
from shared.games.newworld.colonies.stores import Stores
from shared.grid.geometry import Area
from shared.translatable import QT_TRANSLATE_NOOP

GoldAt = Callable[[Area], int]


def no_gold(_area: Area) -> int:
    """What a seat must reckon with before the prospectors are back."""
    return 0


def job_fault(country: Country, colony: Colony, job: Job) -> str | None:
    rules = country.rules
    if isinstance(job, Build):
        return site_fault(country, colony, job.building, job.area)
    if isinstance(job, Prospect):
        if fault := square_fault(country, colony, job.area):
            return fault
        if not unprospected(country, colony, job.area):
            return QT_TRANSLATE_NOOP("Orders", "No flat land is left to prospect there.")
        return None
    building = building_at(rules, colony, job.area)
    if building is None:
        return QT_TRANSLATE_NOOP("Orders", "The colony has no building there.")
    if isinstance(job, Recruit) and rules.recruits[job.unit].at != building.kind:
        return QT_TRANSLATE_NOOP("Orders", "That building does not recruit that unit.")
    if isinstance(job, Demolish) and building.kind == "centre":
        return QT_TRANSLATE_NOOP("Orders", "A colony cannot do without its centre.")
    if isinstance(job, Upgrade) and building.level >= len(rules.levels):
        return QT_TRANSLATE_NOOP("Orders", "That building is at the highest level.")
    if isinstance(job, Upgrade) and building.kind != "centre" and building.level >= colony.level:
        return QT_TRANSLATE_NOOP("Orders", "No building can rise above the centre. Raise the centre first.")
    return None


def queue_fault(country: Country, colony: Colony, queue: Iterable[Job]) -> str | None:
    """Each job is judged as if those before it were done."""
    for job in queue:
        if fault := job_fault(country, colony, job):
            return fault
        colony = after(country, colony, job)
    return None


def as_planned(country: Country, colony: Colony, queue: Iterable[Job]) -> Colony:
    """The buildings once the queue is done, against which a screen offers the next job."""
    for job in queue:
        if not job_fault(country, colony, job):
            colony = after(country, colony, job)
    return colony


def building_price(rules: ColonyRules, kind: BuildingKind, level: int) -> Stores:
    """To reach ``level`` from the one below."""
    goods = rules.goods_a_level * max(0, level - rules.goods_from_level + 1)
    return rules.buildings[kind].cost * level + Stores(goods=goods)


def subject_of(rules: ColonyRules, colony: Colony, job: Upgrade | Demolish | Recruit) -> Building:
    """The building that a job without a fault is about."""
    building = building_at(rules, colony, job.area)
    assert building is not None
    return building


def price_of(rules: ColonyRules, colony: Colony, job: Job) -> Stores:
    """Of a job without a fault. Below zero for what a demolition salvages."""
    if isinstance(job, Build):
        return building_price(rules, job.building, 1)
    if isinstance(job, Prospect):
        return rules.prospecting
    building = subject_of(rules, colony, job)
    if isinstance(job, Recruit):
        return rules.recruits[job.unit].cost * building.level
    if isinstance(job, Upgrade):
        return building_price(rules, building.kind, building.level + 1)
    return building_price(rules, building.kind, building.level).share(rules.salvage) * -1


def after(country: Country, colony: Colony, job: Job, gold_at: GoldAt = no_gold) -> Colony:
    """The colony's land once a job without a fault is done. Nothing is paid."""
    if isinstance(job, Build):
        return replace(colony, buildings=(*colony.buildings, Building(job.building, job.area)))
    if isinstance(job, Prospect):
        assays = (Assay(area, gold_at(area)) for area in unprospected(country, colony, job.area))
        return replace(colony, prospected=(*colony.prospected, *assays))
    if isinstance(job, Recruit):
        return colony
    old = subject_of(country.rules, colony, job)
    if isinstance(job, Demolish):
        return replace(colony, buildings=tuple(each for each in colony.buildings if each != old))
    new = replace(old, level=old.level + 1)
    return replace(colony, buildings=tuple(new if each == old else each for each in colony.buildings))
