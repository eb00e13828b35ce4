"""How eggs, dragons and cities come into the world."""

from dragons_server.games.talisman.missions import stand_guard
from dragons_server.games.talisman.names import city_name, dragon_name
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import DragonReborn
from shared.games.talisman.formulas.cities import natural_defence
from shared.games.talisman.formulas.dragons import full_health_of, typical_traits
from shared.games.talisman.pieces import City, Dragon, Egg
from shared.games.talisman.plan import CityOrders, DragonOrders
from shared.games.talisman.rules import Breed
from shared.grid.geometry import Area


def new_id(world: World) -> int:
    """Random, so that it tells nothing of how many things there are."""
    while True:
        fresh = world.dice.below(2**31)
        kept = [each.id for r in world.realms for held in (r.eggs, r.offers, r.graves) for each in held]
        if fresh not in world.dragons and fresh not in world.cities and fresh not in kept:
            return fresh


def lay_egg(world: World, seat: int, breed: Breed) -> Egg:
    egg = Egg(id=new_id(world), breed=breed)
    world.realms[seat].eggs.append(egg)
    return egg


def hatch_dragon(world: World, seat: int, breed: Breed, quality: int) -> Dragon:
    home = world.realms[seat].home
    dragon = Dragon(
        id=new_id(world),
        seat=seat,
        name=dragon_name(world.dice, {other.name for other in world.dragons.values()}),
        breed=breed,
        quality=quality,
        area=home,
        health=typical_traits(world.rules, breed, quality).full_health,
        orders=DragonOrders("guard", home, stealth=0, courage=world.rules.start.courage),
    )
    world.dragons[dragon.id] = dragon
    return dragon


def raise_at_home(world: World, dragon: Dragon, percent: int) -> None:
    """A slain dragon lives again, with that much of its health."""
    home = world.realms[dragon.seat].home
    dragon.area, dragon.charms, dragon.trail = home, (), ()
    dragon.weariness = dragon.hunger = dragon.headway = 0
    dragon.health = max(1, full_health_of(world.rules, dragon) * percent // 100)
    stand_guard(dragon, home)
    world.dragons[dragon.id] = dragon
    world.tell(dragon.seat, DragonReborn(dragon.name, home))


def found_city(world: World, area: Area, population: int, tech: int) -> City:
    """A free city."""
    city = City(
        id=new_id(world),
        seat=None,
        name=city_name(world.dice, {other.name for other in world.cities.values()}),
        area=area,
        population=population,
        defence=natural_defence(world.rules, population),
        tech=tech,
        orders=CityOrders(tax=world.rules.cities.calm_tax),
    )
    world.cities[city.id] = city
    return city
