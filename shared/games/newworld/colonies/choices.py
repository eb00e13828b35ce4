"""The sensible job of each sort, for a player who would rather not pick the square."""

from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import (
    BUILDING_KINDS,
    BuildingKind,
    Colony,
    Prospect,
    Recruit,
    Upgrade,
)
from shared.games.newworld.colonies.jobs import job_fault
from shared.games.newworld.colonies.prospects import odds_of_gold
from shared.games.newworld.colonies.sites import Country, footprint
from shared.games.newworld.colonies.yields import sites_for, yield_of
from shared.grid.geometry import Area


def best_site(country: Country, colony: Colony, kind: BuildingKind) -> Area | None:
    """The richest. Of equals, the one that takes the least good land from others, then the nearest."""
    sites = sites_for(country, colony, kind)
    worth = _worth_of_squares(country, colony, but=kind) if sites else {}

    def rank(area: Area) -> tuple[int, int]:
        return -sites[area].total, sum(
            worth.get(square, 0) for square in footprint(country.rules, kind, area)
        )

    return min(sites, key=rank, default=None)


def prospects_of(country: Country, colony: Colony) -> dict[Area, int]:
    """Every square that may be prospected from, nearest first, with the percent chance of a find."""
    return {
        area: odds_of_gold(country, colony, area)
        for area in country.squares.around(colony.area, country.rules.at_level(colony.level).reach)
        if not job_fault(country, colony, Prospect(area))
    }


def best_recruit(country: Country, colony: Colony, unit: Kind) -> Recruit | None:
    """At the highest building that raises it."""
    places = [each for each in colony.buildings if each.kind == country.rules.recruits[unit].at]
    return Recruit(max(places, key=lambda each: each.level).area, unit) if places else None


def best_upgrade(country: Country, colony: Colony) -> Upgrade | None:
    """Of the lowest buildings that may rise, the one that makes most. Never the centre."""
    able = [each for each in colony.buildings[1:] if not job_fault(country, colony, Upgrade(each.area))]
    able.sort(key=lambda each: (each.level, -yield_of(country, colony, each).total))
    return Upgrade(able[0].area) if able else None


def _worth_of_squares(country: Country, colony: Colony, but: BuildingKind) -> dict[Area, int]:
    """For each kind that gathers, up to 100 for lying under its best site. Known gold outweighs them all."""
    worth: dict[Area, int] = {}
    for kind in BUILDING_KINDS:
        if kind == but or not country.rules.buildings[kind].gathers:
            continue
        sites = {area: made.total for area, made in sites_for(country, colony, kind).items()}
        most, shares = max([1, *sites.values()]), dict[Area, int]()
        for area, made in sites.items():
            for square in footprint(country.rules, kind, area):
                shares[square] = max(
                    shares.get(square, 0), 1000 if kind == "gold_mine" else 100 * made // most
                )
        for square, share in shares.items():
            worth[square] = worth.get(square, 0) + share
    return worth
