"""What a dragon sets out to do. Teammates agree without a word, because they weigh the same sky alike."""

from typing import Literal

from msgspec import Struct

from dragons_server.bots.skysiege.skills import Skill
from dragons_server.bots.skysiege.survey import Survey, count_near, place_of
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.flight import Flight
from shared.games.skysiege.formulas import most_health, price
from shared.games.skysiege.names import SiteKind
from shared.games.skysiege.view import WHOLE

_TO_BUILD: dict[SiteKind, int] = {"mine": 900, "village": -300, "tower": 100, "roost": 0}
_TO_RAID: dict[SiteKind, int] = {"mine": 500, "village": 0, "tower": 200, "roost": 500}
"""Each is the detour that a kind is worth."""
_BESIEGED = 750
"""An enemy this near to a building threatens it."""
_COMPANY = 600


class Errand(Struct, frozen=True, array_like=True):
    task: Literal["heal", "defend", "build", "fetch", "gather", "raid"]
    """To build is also to mend."""
    site: int


def choose_errand(survey: Survey, flight: Flight, skill: Skill, last: Errand | None) -> Errand | None:
    return (
        _save_a_roost(survey, flight)
        or _heal(survey, flight, skill, last)
        or _fetch(survey, flight)
        or _build(survey, flight, last)
        or _defend(survey, flight)
        or _raid(survey, flight, skill, last)
    )


def spare_gold(survey: Survey) -> float:
    """What is left once the cheapest dragon is put by."""
    own = survey.own
    return own.gold - min(price(survey.setting, breed, own.unlocked) for breed in survey.rules.breeds)


def _save_a_roost(survey: Survey, flight: Flight) -> Errand | None:
    """As many go as there are raiders, and one more: the nearest."""
    for work in survey.standing("roost"):
        place = survey.places[work.site]
        if raiders := count_near(survey.foes, place, _BESIEGED):
            distance = abs(flight.place - place)
            if distance < 1500 and count_near(survey.flock, place, distance - 2) <= raiders:
                return Errand("defend", work.site)
    return None


def _defend(survey: Survey, flight: Flight) -> Errand | None:
    for work in survey.moment.works:
        place = survey.places[work.site]
        hurt = work.team == survey.team and work.health < work.most_health
        if hurt and abs(place - flight.place) < 700 and count_near(survey.foes, place, _BESIEGED):
            return Errand("defend", work.site)
    return None


def _heal(survey: Survey, flight: Flight, skill: Skill, last: Errand | None) -> Errand | None:
    enough = 0.95 if last and last.task == "heal" else skill.retreat
    if survey.health >= enough * most_health(survey.rules, flight.breed, flight.relics):
        return None
    villages = [work.site for work in survey.standing("village")]
    if not villages:
        return None
    return Errand("heal", min(villages, key=lambda site: abs(survey.places[site] - flight.place)))


def _fetch(survey: Survey, flight: Flight) -> Errand | None:
    for relic in survey.moment.relics:
        place = survey.places[relic.site]
        distance = abs(place - flight.place)
        if distance < 1000 and not count_near(survey.flock, place, distance - 2):
            if not survey.guns_over(place):
                return Errand("fetch", relic.site)
    return None


def _build(survey: Survey, flight: Flight, last: Errand | None) -> Errand | None:
    """It sets out with a fair sum, and then spends it all. It does not leave a siege for that."""
    begun = last is not None and last.task == "build"
    if spare_gold(survey) < (3 if begun else survey.rules.gold.purse * 0.5):
        return None
    merits = {
        site: merit - abs(survey.places[site] - flight.place) + 200 * (last == Errand("build", site))
        for site in range(len(survey.places))
        if (merit := _merit_of_building(survey, site)) is not None
    }
    least = 0 if last and last.task == "raid" and survey.guns_over(flight.place) else -1500
    for site in sorted(merits, key=lambda site: -merits[site]):
        place = survey.places[site]
        if merits[site] > least and not survey.guns_over(place) and not count_near(survey.foes, place, 500):
            return Errand("build", site)
    return None


def _merit_of_building(survey: Survey, site: int) -> float | None:
    kind = survey.kind(site)
    if work := survey.works.get(site):
        if work.team != survey.team:
            return None
        if work.built < WHOLE:
            return 1200 + work.built / 2
        return (600 if kind == "roost" else 0) if work.health < work.most_health * 0.6 else None
    if survey.sky.sites[site].reserved and (parent := survey.sky.parent(site)) is not None:
        roost = survey.works.get(parent)
        return 300 if roost and roost.team == survey.team else None
    if kind == "village" and not any(
        each.team == survey.team and survey.kind(each.site) == kind for each in survey.moment.works
    ):
        return 700
    return _TO_BUILD[kind]


def _raid(survey: Survey, flight: Flight, skill: Skill, last: Errand | None) -> Errand | None:
    flock = survey.flock
    start = sum(map(place_of, flock)) / len(flock) if skill.flocks else flight.place
    early = survey.tick < ticks(skill.peace)
    roosts = [
        survey.places[work.site]
        for work in survey.moment.works
        if work.team != survey.team and work.built == WHOLE and survey.kind(work.site) == "roost"
    ]
    merits = {}
    for work in survey.moment.works:
        place = survey.places[work.site]
        if work.team == survey.team or (early and any(abs(place - roost) < 300 for roost in roosts)):
            continue
        kind = survey.kind(work.site)
        guns = survey.guns_over(place) - (kind == "tower" and work.built == WHOLE)
        merit = (
            _TO_RAID[kind]
            - abs(place - start)
            - 350 * guns
            + 500 * (1 - work.health / (work.most_health or 1))
        )
        merits[work.site] = merit + 200 * (last is not None and last.site == work.site)
    if not merits:
        return None
    site = max(merits, key=lambda site: merits[site])
    return Errand("gather" if skill.flocks and _is_ahead(survey, flight, site) else "raid", site)


def _is_ahead(survey: Survey, flight: Flight, site: int) -> bool:
    """Of its team, on the way to a place that towers guard."""
    place = survey.places[site]
    distance = abs(place - flight.place)
    if not 800 < distance < 1300 or not survey.guns_over(place):
        return False
    return 2 * count_near(survey.flock, place, distance + _COMPANY) <= len(survey.flock)
