"""The survivors of a lost battle fall back by one square."""

from dragons_server.games.newworld.world import World
from shared.games.newworld.units.moves import costs_for
from shared.games.newworld.units.unit import Unit
from shared.grid.geometry import Area


def fall_back(world: World, party: list[Unit], enemy: Area) -> None:
    """Passengers stay in their ship, and whoever has no free square behind it stands where it is."""
    for unit in party:
        if unit.id in world.units and unit.holder is None and (area := _refuge(world, unit, enemy)):
            world.move_unit(unit, area)


def _refuge(world: World, unit: Unit, enemy: Area) -> Area | None:
    def remoteness(area: Area) -> int:
        return (area[0] - enemy[0]) ** 2 + (area[1] - enemy[1]) ** 2

    if any(colony.area == unit.area for colony in world.colonies_of(unit.seat)):
        return None
    held = world.held_against(unit.seat) | {tribe.area for tribe in world.tribes}
    costs = costs_for(world.rules, unit)
    free = [
        area
        for area in world.land.around(unit.area, 1)
        if costs[world.land.terrain_at(area)]
        and area not in held
        and remoteness(area) > remoteness(unit.area)
    ]
    return max(free, key=remoteness, default=None)
