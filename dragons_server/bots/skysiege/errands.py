"""What a dragon sets out to do. Team-mates agree without a word, because they weigh the same sky alike."""

from typing import Literal

from msgspec import Struct

from dragons_server.bots.skysiege.skills import Skill
from dragons_server.bots.skysiege.survey import Survey, count_near
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.flight import Flight
from shared.games.skysiege.formulas import cost, may_start, most_health, price
from shared.games.skysiege.names import SiteKind
from shared.games.skysiege.view import WHOLE, Work

Task = Literal["heal", "defend", "build", "fetch", "raid"]
"""To build is also to mend, and what is fetched is a relic."""

_TO_BUILD: dict[SiteKind, int] = {"mine": 900, "village": -300, "tower": 100, "roost": 0}
_TO_RAID: dict[SiteKind, int] = {"mine": 500, "village": 0, "tower": 200, "roost": 500}
"""Each is the detour that a kind is worth."""
_BESIEGED = 750
"""An enemy this near to a building threatens it."""
_RECALL, _NEARBY = 1500, 700
"""How far it goes to defend a roost, and any other building."""
_BOLDNESS = 100
"""Each minute adds this to the worth of a raid on a roost that must fall, so that a game comes to a head."""
_TOP_UP = 30
"""This much gold is worth a trip to a site that is begun."""


class Errand(Struct, frozen=True, array_like=True):
    task: Task
    site: int


def choose_errand(survey: Survey, flight: Flight, skill: Skill, last: Errand | None) -> Errand | None:
    return (
        _save_a_roost(survey, flight)
        or _heal(survey, flight, skill, last)
        or _fetch(survey, flight)
        or _build(survey, flight, skill, last)
        or _defend(survey, flight)
        or _raid(survey, flight, skill, last)
    )


def spare_gold(survey: Survey) -> float:
    """What is left once the cheapest dragon is put by for each who shares the purse."""
    cheapest = min(price(survey.setting, breed, survey.own.unlocked) for breed in survey.rules.breeds)
    return survey.own.gold / survey.sharers - cheapest


def _nearest(survey: Survey, flight: Flight, task: Task, sites: list[int]) -> Errand | None:
    if not sites:
        return None
    return Errand(task, min(sites, key=lambda site: abs(survey.places[site] - flight.place)))


def _save_a_roost(survey: Survey, flight: Flight) -> Errand | None:
    """As many go as there are raiders, and one more: the nearest."""
    sites = []
    for work in survey.standing("roost"):
        place = survey.places[work.site]
        raiders, distance = count_near(survey.foes, place, _BESIEGED), abs(flight.place - place)
        if raiders and distance < _RECALL and count_near(survey.flock, place, distance - 2) <= raiders:
            sites.append(work.site)
    return _nearest(survey, flight, "defend", sites)


def _defend(survey: Survey, flight: Flight) -> Errand | None:
    sites = [
        work.site
        for work in survey.moment.works
        if work.team == survey.team
        and work.health < work.most_health
        and abs(survey.places[work.site] - flight.place) < _NEARBY
        and count_near(survey.foes, survey.places[work.site], _BESIEGED)
    ]
    return _nearest(survey, flight, "defend", sites)


def _heal(survey: Survey, flight: Flight, skill: Skill, last: Errand | None) -> Errand | None:
    enough = 0.95 if last and last.task == "heal" else skill.retreat
    if survey.health >= enough * most_health(survey.rules, flight.breed, flight.relics):
        return None
    return _nearest(survey, flight, "heal", [work.site for work in survey.standing("village")])


def _fetch(survey: Survey, flight: Flight) -> Errand | None:
    for relic in survey.moment.relics:
        place = survey.places[relic.site]
        distance = abs(place - flight.place)
        is_nearest = not count_near(survey.flock, place, distance - 2)
        if distance < 1000 and is_nearest and not survey.guns_over(place):
            return Errand("fetch", relic.site)
    return None


def _build(survey: Survey, flight: Flight, skill: Skill, last: Errand | None) -> Errand | None:
    """It sets out with a fair sum, and then spends it all. Only a good site draws it from a siege."""
    sums = [0 if last and last.task == "build" else survey.rules.gold.purse * skill.savings] + [
        min(_TOP_UP, cost(survey.rules, survey.kind(work.site)) * (1 - work.built / WHOLE))
        for work in survey.moment.works
        if work.team == survey.team and work.built < WHOLE
    ]
    if spare_gold(survey) < max(3, min(sums)):
        return None
    merits = {
        site: merit - abs(survey.places[site] - flight.place) + 200 * (last == Errand("build", site))
        for site in range(len(survey.places))
        if (merit := _merit_of_building(survey, skill, site)) is not None
    }
    least = 0 if last and last.task == "raid" and survey.guns_over(flight.place) else -1500
    for site in sorted(merits, key=lambda site: -merits[site]):
        place = survey.places[site]
        if merits[site] > least and not survey.guns_over(place) and not count_near(survey.foes, place, 500):
            return Errand("build", site)
    return None


def _merit_of_building(survey: Survey, skill: Skill, site: int) -> float | None:
    kind = survey.kind(site)
    if work := survey.works.get(site):
        if work.team != survey.team:
            return None
        if work.built < WHOLE:
            return 1200 + work.built / 2
        return 0 if skill.mends and kind == "roost" and work.health < work.most_health / 2 else None
    if survey.sky.sites[site].reserved:
        return 300 if may_start(survey.sky, site, survey.team, survey.moment.holders()) else None
    if kind == "village" and not any(
        each.team == survey.team and survey.kind(each.site) == kind for each in survey.moment.works
    ):
        return 700
    return _TO_BUILD[kind]


def _raid(survey: Survey, flight: Flight, skill: Skill, last: Errand | None) -> Errand | None:
    early = survey.tick < ticks(skill.truce)
    roosts = [
        survey.places[work.site] for work in survey.moment.standing(survey.sky, 1 - survey.team, "roost")
    ]
    merits = {}
    for work in survey.moment.works:
        place = survey.places[work.site]
        if work.team == survey.team or (early and any(abs(place - roost) < 300 for roost in roosts)):
            continue
        kind = survey.kind(work.site)
        guns = survey.guns_over(place) - (kind == "tower" and work.built == WHOLE)
        merit = _TO_RAID[kind] + _BOLDNESS * survey.tick / ticks(60) * _must_fall(survey, work)
        merit += 500 * (1 - work.health / (work.most_health or 1)) - abs(place - flight.place) - 150 * guns
        merits[work.site] = merit + 200 * (last is not None and last.site == work.site)
    return Errand("raid", max(merits, key=lambda site: merits[site])) if merits else None


def _must_fall(survey: Survey, work: Work) -> bool:
    if survey.setting.terms.victory == "home":
        return work.site == survey.sky.home(work.team)
    return survey.kind(work.site) == "roost"
