"""Whether dragons that share an area come to blows."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from dragons_server.games.talisman.battle import fight
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.world import World
from shared.games.talisman.formulas.dragons import (
    concealment,
    full_health_of,
    loses_heart,
    perception_of,
    spotting_chance,
)
from shared.games.talisman.pieces import Dragon
from shared.grid.geometry import Area

_SEAT = attrgetter("seat")


def meet(
    world: World, month: Month, area: Area, present: dict[int, Dragon], newcomers: Iterable[Dragon]
) -> None:
    """Each pair with a newcomer in it gets one look. Those who fall or flee are taken out of ``present``."""
    if len(set(map(_SEAT, present.values()))) < 2:
        return
    if world.homes_are_safe and any(realm.home == area for _, realm in world.living()):
        return
    # Those who came to assault the city here fight when all have arrived.
    aloft = [dragon for dragon in present.values() if not is_storming(dragon)]
    if teams := _teams_that_clash(world, aloft, {dragon.id for dragon in newcomers}):
        sides = [dragon for dragon in aloft if world.team_of(dragon.seat) in teams]
        seats = {dragon.seat for dragon in sides}
        at_war = {seat for seat in seats if any(world.are_hostile(seat, other) for other in seats)}
        fight(world, month, area, [dragon for dragon in sides if dragon.seat in at_war], None)
        for dragon in sides:
            if dragon.health <= 0 or dragon.area != area:
                del present[dragon.id]


def _teams_that_clash(world: World, aloft: Sequence[Dragon], new: set[int]) -> set[int]:
    team_of = {seat: world.realms[seat].team for seat in map(_SEAT, aloft)}
    everyone, teams = set(team_of.values()), set[int]()
    rivals: dict[tuple[int, bool], list[Dragon]] = {}
    for looker in aloft:
        seat, is_new = looker.seat, looker.id in new
        if (others := rivals.get((seat, is_new))) is None:
            others = rivals[seat, is_new] = [
                other
                for other in aloft
                if (is_new or other.id in new) and other.seat != seat and world.are_hostile(seat, other.seat)
            ]
        if not (others and _picks_fights(world, looker)):
            continue
        for looked, other in enumerate(others):
            if teams == everyone:
                world.dice.skip(len(others) - looked)
                break
            if team_of[seat] in teams and team_of[other.seat] in teams:
                world.dice.skip(1)
            elif _spots(world, looker, other):
                teams |= {team_of[seat], team_of[other.seat]}
    return teams


def is_storming(dragon: Dragon) -> bool:
    orders = dragon.orders
    return orders.mission == "conquer" and dragon.area == orders.goal and not orders.waypoints


def _picks_fights(world: World, dragon: Dragon) -> bool:
    if dragon.parts or dragon.orders.mission in ("search", "rest"):
        return False
    full = full_health_of(world.rules, dragon)
    return world.is_at_home(dragon) or not loses_heart(dragon.health, full, dragon.orders.courage)


def _spots(world: World, looker: Dragon, other: Dragon) -> bool:
    rules = world.rules
    hidden = concealment(rules, other, other.orders.stealth)
    perception = perception_of(rules, looker)
    return world.dice.chance(spotting_chance(rules, perception, hidden, world.terrain_at(other.area)))
