"""Reads a map file, and refuses one that could not be played under the given rules."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

from shared.games.skysiege.clearance import Unsettled, arms_of, first_beyond, first_within
from shared.games.skysiege.names import TEAMS
from shared.games.skysiege.rules import Rules
from shared.games.skysiege.sky_map import Site, SkyMap
from shared.mistake import Mistake
from shared.rule_file import Fault, fitted
from shared.toml_file import read_toml


def load_map(path: Path, rules: Rules) -> SkyMap:
    """Raises Mistake, naming the file, the site, the key and the cause."""
    data = read_toml(path)
    if isinstance(sites := data.get("sites"), list):
        for number, site in enumerate(sites):
            if isinstance(site, dict):
                fitted(site, Site, f"{path}: {_called(number, site.get('name'))}")
    sky = fitted(data, SkyMap, path)
    for faults in (_misnamed(sky), _misplanned(sky), _crowded(sky, rules)):
        for key, problem in faults:
            raise Mistake(f"{path}: {key}: {problem}")
    return sky


def _called(number: int, name: Any) -> str:
    return f"site {number + 1} ({name!r:.42})" if isinstance(name, str) else f"site {number + 1}"


def _misnamed(sky: SkyMap) -> Iterator[Fault]:
    if not (sky.title.isprintable() and sky.title.strip()):
        yield "title", f"expected one line of visible text, not {sky.title!r}"
    names = [site.name for site in sky.sites]
    for number, site in enumerate(sky.sites):
        called, earlier = _called(number, site.name), names[:number]
        if site.name in earlier:
            yield f"{called}: name", f"site {earlier.index(site.name) + 1} has the same name"
        if not site.around or site.around in earlier:
            continue
        if site.around == site.name:
            problem = "a site cannot circle itself"
        elif site.around in names:
            problem = f"{site.around!r} must come earlier in the list than what circles it"
        elif site.around.lower() == "sun":
            problem = "leave this key out for a site that circles the sun"
        else:
            hint = "".join(f"; did you mean {near!r}?" for near in get_close_matches(site.around, earlier, 1))
            problem = f"there is no site {site.around!r:.42}{hint}"
        yield f"{called}: around", problem


def _misplanned(sky: SkyMap) -> Iterator[Fault]:
    for team in TEAMS:
        if not any(site.kind == "roost" and site.team == team for site in sky.sites):
            yield "sites", f'team {team} has no starting roost; add a site with kind = "roost", team = {team}'
    for number, site in enumerate(sky.sites):
        called, parent = _called(number, site.name), sky.parent(number)
        if site.relics and site.kind not in ("mine", "village"):
            yield f"{called}: relics", f"they appear only over a mine or a village, not a {site.kind}"
        if not site.reserved:
            continue
        if site.kind != "tower" or parent is None or sky.sites[parent].kind != "roost":
            yield f"{called}: reserved", "only a tower that circles a roost can be reserved"
        elif site.team not in (None, sky.sites[parent].team):
            yield f"{called}: team", f"it is reserved, and team {site.team} does not hold {site.around!r}"


def _crowded(sky: SkyMap, rules: Rules) -> Iterator[Fault]:
    sites = [
        (_called(number, site.name), arms_of(sky, number), rules.buildings[site.kind].build_radius)
        for number, site in enumerate(sky.sites)
    ]
    trials = []
    for called, arms, radius in sites:
        in_sun = f"its build radius of {radius} meets the sun, whose radius is {rules.sun.radius}"
        trials.append((called, in_sun, partial(first_within, arms, {}, radius + rules.sun.radius)))
        outside = f"its build radius of {radius} crosses the edge, which reach puts at {sky.reach}"
        trials.append((called, outside, partial(first_beyond, arms, sky.reach - radius)))
    for (other, others, its_radius), (called, arms, radius) in combinations(sites, 2):
        overlap = f"its build radius overlaps that of {other}, as they come within {radius + its_radius}"
        trials.append((called, overlap, partial(first_within, arms, others, radius + its_radius)))
    for called, problem, first_time in trials:
        try:
            if (second := first_time()) is not None:
                yield (
                    f"{called}: orbit",
                    f"{f'at second {second:.1f}' if second else 'at the start'} {problem}",
                )
        except Unsettled:
            advice = "leave more room, or choose periods that divide into each other"
            yield f"{called}: orbit", f"it cannot be ruled out that in time {problem}; {advice}"
