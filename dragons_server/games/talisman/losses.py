"""How dragons and cities leave the world or their owners."""

from msgspec.structs import replace

from dragons_server.games.talisman.births import raise_at_home
from dragons_server.games.talisman.missions import stand_guard
from dragons_server.games.talisman.month import Month, Watch
from dragons_server.games.talisman.parts import drop, hand_to
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import DragonSlain
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import CityOrders

_GRAVES = 8


def slay(world: World, dragon: Dragon, by: int | None, taker: Dragon | None) -> None:
    """``taker`` is a killer that lives to take its parts."""
    world.tell(dragon.seat, DragonSlain(dragon.name, dragon.area, by))
    if taker:
        for index in dragon.parts:
            hand_to(world, index, taker, "seized")
    remove_dragon(world, dragon)
    if any(charm.effect == "rebirth" for charm in dragon.charms):
        raise_at_home(world, dragon, 100)
    else:
        realm, dragon.health = world.realms[dragon.seat], 0
        realm.graves = [*realm.graves, dragon][-_GRAVES:]


def change_master(world: World, dragon: Dragon, seat: int) -> None:
    """It stays where it is, unless that is over water."""
    dragon.seat = seat
    dragon.orders = replace(dragon.orders, parts="carry")
    stand_guard(dragon, dragon.area if world.is_land(dragon.area) else world.realms[seat].home)
    for index in dragon.parts:
        hand_to(world, index, dragon, "seized")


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
