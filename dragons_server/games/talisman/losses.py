"""How dragons leave the world, and cities their owners."""

from dragons_server.games.talisman.month import Month, Watch
from dragons_server.games.talisman.talisman import drop, hand_to
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import DragonSlain
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import CityOrders


def slay(world: World, dragon: Dragon, killer: Dragon | None) -> None:
    """A killer that still lives takes its parts."""
    world.tell(dragon.seat, DragonSlain(dragon.name, dragon.area, killer.seat if killer else None))
    if killer and killer.health > 0:
        for index in dragon.parts:
            hand_to(world, index, killer, "seized")
    remove_dragon(world, dragon)


def remove_dragon(world: World, dragon: Dragon) -> None:
    for index in dragon.parts:
        drop(world, index, dragon.area)
    del world.dragons[dragon.id]


def set_free(world: World, month: Month, city: City) -> None:
    """Its owner gets a last look at it."""
    if city.seat is not None:
        month.watches.append(Watch(city.seat, city.area, 0, 0))
    city.seat, city.home, city.warned, city.uprising, city.charms = None, False, False, 0, ()
    city.orders = CityOrders(tax=world.rules.cities.calm_tax)
    city.defence_fund = city.tech_fund = 0
