"""Spells on an area and what lies around it."""

from dragons_server.games.talisman.births import found_city, new_id
from dragons_server.games.talisman.effects.casting import UNERRING, Casting, Fizzle
from dragons_server.games.talisman.effects.on_dragons import wound
from dragons_server.games.talisman.guises import apparent
from dragons_server.games.talisman.month import Watch
from dragons_server.games.talisman.names import dragon_name
from shared.games.talisman.plan import CityOrders
from shared.games.talisman.rules import BREEDS
from shared.games.talisman.view import KnownDragon
from shared.grid.geometry import Area, distance
from shared.grid.terrain import Terrain


def reveal(casting: Casting, area: Area) -> None:
    casting.month.watches.append(Watch(casting.seat, area, casting.spell.radius, UNERRING))


def scorch(casting: Casting, area: Area) -> None:
    world = casting.world
    casting.month.watches.append(Watch(casting.seat, area, casting.spell.radius, 0))
    for dragon in world.dragons.values():
        caught = (
            distance(dragon.area, area) <= casting.spell.radius
            and world.terrain_at(dragon.area) == Terrain.FOREST
        )
        if caught and casting.can_harm(dragon) and casting.is_first_on(dragon.id):
            wound(casting, dragon)
            casting.charm(dragon, "stealth", -UNERRING)
            casting.tell_victim(dragon.seat, dragon.name, dragon.area)


def quake(casting: Casting, area: Area) -> None:
    for city in casting.world.cities.values():
        if (
            distance(city.area, area) <= casting.spell.radius
            and casting.can_harm(city)
            and casting.is_first_on(city.id)
        ):
            city.defence -= city.defence * casting.spell.power // 100
            casting.tell_victim(city.seat, city.name, city.area)


def linger(casting: Casting, area: Area) -> None:
    """A mist or a storm. Sight and flight do the rest."""
    casting.leave_sign(area, casting.spell.months)


def phantom(casting: Casting, area: Area) -> None:
    """It passes for a twin of the caster's eldest dragon, only larger."""
    world = casting.world
    name = dragon_name(world.dice, {dragon.name for dragon in world.dragons.values()})
    age = max((apparent(dragon).age for dragon in world.dragons_of(casting.seat)), default=0)
    casting.leave_sign(area, casting.spell.months).phantom = KnownDragon(
        new_id(world), casting.seat, name, world.dice.pick(BREEDS), age, "old", "huge", area, world.month
    )


def found(casting: Casting, area: Area) -> None:
    world = casting.world
    if any(distance(city.area, area) <= 1 for city in world.cities.values()):
        raise Fizzle
    rules = world.rules.cities
    population = max(rules.least_population, min(rules.most_population, casting.spell.power))
    city = found_city(world, area, population, tech=0)
    city.seat, city.orders = casting.seat, CityOrders(world.rules.start.tax)
