"""One turn of a colony: its queue, then its work. The screens foresee with the code that the server runs."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from shared.games.newworld.colonies import jobs
from shared.games.newworld.colonies.colony import Assay, Building, Colony, Job, Prospect, Recruit, Upgrade
from shared.games.newworld.colonies.economy import Accounts, accounts_of, berths_in, lived
from shared.games.newworld.colonies.rules import ColonyRules
from shared.games.newworld.colonies.sites import Country, building_at
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.units.unit import Unit

Want = Literal["time", "stores", "people", "berths", "units"]
"""``units`` means that the nation has as many as it may."""


class Done(Struct, frozen=True):
    job: Job
    building: Building | None
    """What stands on the job's square afterwards."""
    assays: tuple[Assay, ...]


class Wait(Struct, frozen=True):
    """Why the first job that is left was not done."""

    want: Want
    lacking: Stores = Stores()


class Forecast(Struct, frozen=True):
    colony: Colony
    """As the next turn finds it, with what is left of its queue."""
    done: list[Done]
    refused: list[tuple[Job, str]]
    """Jobs that have become impossible, and why. They are struck off."""
    wait: Wait | None
    spent: Stores
    accounts: Accounts
    traded: Stores = Stores()
    """What trade adds to the stores, or takes from them. Only a forecast from a view knows it."""


def lodgers_in(colony: Colony, units: Iterable[Unit]) -> int:
    return sum(unit.area == colony.area and unit.seat == colony.seat for unit in units)


def forecast(
    country: Country,
    colony: Colony,
    queue: Sequence[Job],
    *,
    lodgers: int = 0,
    most_recruits: int | None = None,
    gold_at: jobs.GoldAt = jobs.no_gold,
) -> Forecast:
    rules, before = country.rules, colony
    done: list[Done] = []
    refused: list[tuple[Job, str]] = []
    wait = None
    for job in queue:
        if fault := jobs.job_fault(country, colony, job):
            refused.append((job, fault))
            continue
        price = jobs.price_of(rules, colony, job)
        if len(done) >= rules.at_level(before.level).jobs:
            wait = Wait("time")
        elif want := want_of(rules, colony, job, done, lodgers, most_recruits):
            wait = Wait(want)
        elif not colony.stores.covers(price):
            wait = Wait("stores", colony.stores.lacking(price))
        if wait:
            break
        leaving = rules.recruits[job.unit].people if isinstance(job, Recruit) else 0
        assayed = len(colony.prospected)
        colony = jobs.after(country, colony, job, gold_at)
        colony = replace(colony, stores=colony.stores - price, people=colony.people - leaving)
        done.append(Done(job, building_at(rules, colony, job.area), colony.prospected[assayed:]))
    accounts = accounts_of(country, colony)
    left = tuple(queue[len(done) + len(refused) :])
    later = replace(lived(rules, colony, accounts), queue=left)
    return Forecast(later, done, refused, wait, before.stores - colony.stores, accounts)


def _is_busy(rules: ColonyRules, colony: Colony, job: Job, done: list[Done]) -> bool:
    """A building is put up, is raised or recruits only once in a turn."""
    return isinstance(job, Upgrade | Recruit) and any(
        each.building == jobs.subject_of(rules, colony, job) and not isinstance(each.job, Prospect)
        for each in done
    )


def want_of(
    rules: ColonyRules, colony: Colony, job: Job, done: list[Done], lodgers: int, most_recruits: int | None
) -> Want | None:
    """What a job must wait for besides its price, in a colony that has ``done`` these this turn."""
    if _is_busy(rules, colony, job, done):
        return "time"
    if isinstance(job, Upgrade) and job.area == colony.area:
        return "people" if colony.people < rules.at_level(colony.level + 1).people else None
    if not isinstance(job, Recruit):
        return None
    recruited = [each.job.unit for each in done if isinstance(each.job, Recruit)]
    if most_recruits is not None and len(recruited) >= most_recruits:
        return "units"
    if colony.people - rules.recruits[job.unit].people < rules.least_people:
        return "people"
    ashore = lodgers + sum(unit != "ship" for unit in recruited)
    return "berths" if job.unit != "ship" and ashore >= berths_in(rules, colony) else None
