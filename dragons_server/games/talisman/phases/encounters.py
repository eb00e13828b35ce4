"""Whether dragons that share an area come to blows."""

from collections.abc import Sequence

from dragons_server.games.talisman.battle import fight
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.world import World
from shared.games.talisman.formulas.dragons import concealment, loses_heart, spotting_chance, traits
from shared.games.talisman.pieces import Dragon
from shared.grid.geometry import Area


def meet(world: World, month: Month, area: Area, present: list[Dragon], newcomers: Sequence[Dragon]) -> None:
    """Each pair with a newcomer in it gets one look. Those who fall or flee are taken out of ``present``."""
    if len(present) < 2 or all(dragon.seat == present[0].seat for dragon in present):
        return
    if world.homes_are_safe and any(realm.home == area for _, realm in world.living()):
        return
    # Those who came to assault the city here fight when all have arrived.
    aloft = [dragon for dragon in present if not is_storming(dragon)]
    new = {dragon.id for dragon in newcomers}
    teams: set[int] = set()
    for looker in aloft:
        if not _picks_fights(world, looker):
            continue
        for other in aloft:
            looks = world.are_hostile(looker.seat, other.seat) and (looker.id in new or other.id in new)
            if looks and _spots(world, looker, other):
                teams |= {world.team_of(looker.seat), world.team_of(other.seat)}
    if teams:
        sides = [dragon for dragon in aloft if world.team_of(dragon.seat) in teams]
        seats = {dragon.seat for dragon in sides}
        fight(
            world, month, area, [d for d in sides if any(world.are_hostile(d.seat, s) for s in seats)], None
        )
        present[:] = [dragon for dragon in present if dragon.health > 0 and dragon.area == area]


def is_storming(dragon: Dragon) -> bool:
    orders = dragon.orders
    return orders.mission == "conquer" and dragon.area == orders.goal and not orders.waypoints


def _picks_fights(world: World, dragon: Dragon) -> bool:
    if dragon.parts or dragon.orders.mission in ("search", "rest"):
        return False
    full = traits(world.rules, dragon).full_health
    return world.is_at_home(dragon) or not loses_heart(dragon.health, full, dragon.orders.courage)


def _spots(world: World, looker: Dragon, other: Dragon) -> bool:
    rules = world.rules
    hidden = concealment(rules, other, other.orders.stealth)
    perception = traits(rules, looker).perception
    return world.dice.chance(spotting_chance(rules, perception, hidden, world.terrain_at(other.area)))
