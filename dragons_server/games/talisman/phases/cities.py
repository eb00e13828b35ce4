"""Cities build, grow, grumble and rebel."""

from dragons_server.games.talisman.losses import set_free
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.taxes import tax_in, unrest_in
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import CityRebelled, HomeRestless, PlayerOut
from shared.games.talisman.formulas.cities import natural_defence, next_population, next_uprising
from shared.games.talisman.pieces import City
from shared.games.talisman.rules import Rules


def run_cities(world: World, month: Month) -> None:
    guarded = {(dragon.seat, dragon.area) for dragon in world.dragons.values()}
    for city in world.cities.values():
        _build(world.rules, city)
        tax = tax_in(world, city)
        city.population = next_population(world.rules, city, tax, world.terrain_at(city.area))
        if city.seat is not None:
            _grumble(world, month, city, city.seat, tax, (city.seat, city.area) in guarded)
    for realm in world.realms:
        for index in realm.vault:
            world.parts[index].months_in_vault += 1


def _build(rules: Rules, city: City) -> None:
    lacking = natural_defence(rules, city.population) - city.defence
    repairs = min(rules.cities.repair, lacking) if lacking > 0 else 0
    bought, city.defence_fund = divmod(city.defence_fund, rules.cities.gold_a_defence)
    city.defence = min(rules.cities.most_defence, city.defence + repairs + bought)
    bought, city.tech_fund = divmod(city.tech_fund, rules.cities.gold_a_tech)
    city.tech = min(100, city.tech + bought)


def _grumble(world: World, month: Month, city: City, seat: int, tax: int, guarded: bool) -> None:
    city.uprising = next_uprising(world.rules, city, tax, unrest_in(world, city))
    if city.uprising and not guarded and (city.warned or not city.home) and world.dice.chance(city.uprising):
        world.tell(seat, CityRebelled(city.name, city.area))
        if city.home:
            month.fallen[seat] = PlayerOut(seat, "rebellion")
        set_free(world, month, city)
    elif city.home:
        if city.uprising and not (city.warned and guarded):
            world.tell(seat, HomeRestless(city.name, city.area, city.uprising))
        city.warned = city.uprising > 0
