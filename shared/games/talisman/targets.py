"""What a spell can be cast on, by what the caster knows."""

from typing import NamedTuple, TypeVar

from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import Cast, Plan
from shared.games.talisman.rules import Spell
from shared.games.talisman.view import KnownCity, KnownDragon, View
from shared.grid.geometry import Area, distance, least_distance
from shared.grid.terrain import Terrain

_Piece = TypeVar("_Piece", City, Dragon, KnownCity, KnownDragon)


class Target(NamedTuple):
    id: int
    name: str
    """Empty for an egg."""
    area: Area


def in_range(view: View, spell: Spell, area: Area) -> bool:
    if not spell.range:
        return True
    own = [piece.area for pieces in (view.cities, view.dragons) for piece in pieces]
    return bool(own) and least_distance(area, own) <= spell.range


def valid_targets(view: View, plan: Plan, spell: Spell) -> list[Target]:
    """Empty for a spell that needs none, or only an area: ``is_valid_area`` judges those."""
    return _targets(view, plan, spell, only=None)


def _targets(view: View, plan: Plan, spell: Spell, only: int | None) -> list[Target]:
    def asked(pieces: list[_Piece]) -> list[_Piece]:
        return pieces if only is None else [piece for piece in pieces if piece.id == only]

    match spell.target:
        case "egg":
            found = [
                Target(nest.egg, "", view.home) for nest in plan.nests if nest and only in (None, nest.egg)
            ]
        case "own_dragon" | "dragon_to_area":
            found = [Target(d.id, d.name, d.area) for d in asked(view.dragons) if _suits(view, spell, d)]
        case "dead_dragon":
            found = [Target(dragon.id, dragon.name, view.home) for dragon in asked(view.graves)]
        case "own_piece":
            found = [Target(city.id, city.name, city.area) for city in asked(view.cities)]
            found += [Target(dragon.id, dragon.name, dragon.area) for dragon in asked(view.dragons)]
        case "own_city":
            found = [Target(city.id, city.name, city.area) for city in asked(view.cities)]
        case "rival_dragon":
            found = [
                Target(dragon.id, dragon.name, dragon.area)
                for dragon in asked(view.known_dragons)
                if dragon.seen == view.month and view.is_hostile(dragon.seat)
            ]
        case "rival_city":
            found = [
                Target(city.id, city.name, city.area)
                for city in asked(view.known_cities)
                if city.seat is not None
                and view.is_hostile(city.seat)
                and not (city.home and (spell.spares_homes or view.homes_are_safe))
            ]
        case "area" | "none":
            found = []
    return [target for target in found if in_range(view, spell, target.area)] if spell.range else found


def _suits(view: View, spell: Spell, dragon: Dragon) -> bool:
    if spell.effect == "move":
        return not dragon.parts
    return spell.effect != "lay" or dragon.area == view.home


def needs_area(spell: Spell) -> bool:
    return spell.target in ("area", "dragon_to_area")


def is_valid_area(view: View, spell: Spell, area: Area) -> bool:
    """Whatever is put down there needs known land, and a city needs room."""
    if not (view.chart.contains(area) and in_range(view, spell, area)):
        return False
    if spell.effect in ("move", "found") and view.chart.terrain_at(area) in (Terrain.UNKNOWN, Terrain.WATER):
        return False
    return spell.effect != "found" or all(
        distance(city.area, area) > 1 for cities in (view.cities, view.known_cities) for city in cities
    )


def has_purpose(view: View, spell: Spell) -> bool:
    """False for a spell that seeks a part while there is none that it could find."""
    if spell.effect == "dowse":
        return any(part.state in ("hidden", "dropped") for part in view.parts)
    if spell.effect == "locate":
        return any(part.state != "asleep" and not view.is_ally(part.holder) for part in view.parts)
    return True


def is_valid(view: View, plan: Plan, cast: Cast) -> bool:
    """Whether a cast of a known spell has the target and the area that it needs, and no other."""
    spell = view.rules.spells[cast.spell]
    if needs_area(spell) != (cast.area is not None) or (
        cast.area and not is_valid_area(view, spell, cast.area)
    ):
        return False
    if spell.target in ("area", "none"):
        return cast.target is None
    return cast.target is not None and bool(_targets(view, plan, spell, only=cast.target))
