"""The tax that a city pays, and the unrest that its governor must allow for."""

from dragons_server.games.talisman.parts import vault_unrest
from dragons_server.games.talisman.world import World
from shared.games.talisman.formulas.cities import levied_tax
from shared.games.talisman.pieces import City


def unrest_in(world: World, city: City) -> int:
    return vault_unrest(world, world.realms[city.seat]) if city.home and city.seat is not None else 0


def tax_in(world: World, city: City) -> int:
    if not city.orders.governed:
        return city.orders.tax
    return levied_tax(world.rules, city, city.orders, unrest_in(world, city))
