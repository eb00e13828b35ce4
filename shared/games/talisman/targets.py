"""What a spell can be cast on, by what the caster knows."""

from typing import NamedTuple

from shared.games.talisman.plan import Cast, Plan
from shared.games.talisman.rules import Spell
from shared.games.talisman.view import View
from shared.grid.geometry import Area, distance


class Target(NamedTuple):
    id: int
    name: str
    """Empty for an egg."""
    area: Area


def in_range(view: View, spell: Spell, area: Area) -> bool:
    return not spell.range or any(
        distance(piece.area, area) <= spell.range
        for pieces in (view.cities, view.dragons)
        for piece in pieces
    )


def valid_targets(view: View, plan: Plan, spell: Spell) -> list[Target]:
    """Empty for a spell that is cast on an area: any area ``in_range`` will do for that."""
    match spell.target:
        case "egg":
            found = [Target(nest.egg, "", view.home) for nest in plan.nests if nest]
        case "own_dragon":
            found = [Target(dragon.id, dragon.name, dragon.area) for dragon in view.dragons]
        case "own_city":
            found = [Target(city.id, city.name, city.area) for city in view.cities]
        case "rival_dragon":
            found = [
                Target(dragon.id, dragon.name, dragon.area)
                for dragon in view.known_dragons
                if dragon.seen == view.month and view.is_hostile(dragon.seat)
            ]
        case "rival_city":
            found = [
                Target(city.id, city.name, city.area)
                for city in view.known_cities
                if city.seat is not None
                and view.is_hostile(city.seat)
                and not (city.home and (spell.spares_homes or view.homes_are_safe))
            ]
        case "area":
            found = []
    return [target for target in found if in_range(view, spell, target.area)]


def is_valid(view: View, plan: Plan, cast: Cast) -> bool:
    """Whether a cast of a known spell has a target that it may have."""
    spell = view.rules.spells[cast.spell]
    if spell.target == "area":
        if cast.target is not None or cast.area is None:
            return False
        return view.chart.contains(cast.area) and in_range(view, spell, cast.area)
    return cast.area is None and any(target.id == cast.target for target in valid_targets(view, plan, spell))
