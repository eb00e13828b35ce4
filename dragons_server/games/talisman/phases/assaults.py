"""Dragons that have reached the city that they are to conquer fight its walls and its guards."""

from collections.abc import Sequence

from dragons_server.games.talisman.battle import fight
from dragons_server.games.talisman.leads import hear_rumour
from dragons_server.games.talisman.losses import set_free
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.parts import hand_to
from dragons_server.games.talisman.phases.encounters import is_storming
from dragons_server.games.talisman.world import World
from shared.games.talisman.combat import are_at_war
from shared.games.talisman.events import AssaultBarred, CityLost, CityTaken, PlayerOut
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import CityOrders
from shared.grid.geometry import Area


def assault_cities(world: World, month: Month) -> None:
    dragons = world.dragons.values()
    sky: dict[Area, list[Dragon]] = {dragon.area: [] for dragon in dragons if is_storming(dragon)}
    for dragon in dragons:
        if dragon.area in sky:
            sky[dragon.area].append(dragon)
    stormed = [city for city in world.cities.values() if city.area in sky]
    for city in world.dice.shuffled(stormed):
        _assault(world, month, city, sky[city.area])


def _assault(world: World, month: Month, city: City, present: Sequence[Dragon]) -> None:
    attackers = [d for d in present if is_storming(d) and world.are_hostile(d.seat, city.seat)]
    if not attackers:
        return
    if city.home and world.homes_are_safe:
        for seat in sorted({dragon.seat for dragon in attackers}):
            world.tell(seat, AssaultBarred(city.name, city.area, world.terms.safe_months))
        return
    guards = [dragon for dragon in present if world.team_of(dragon.seat) == world.team_of(city.seat)]
    left = fight(world, month, city.area, attackers + guards, city)
    seats = {dragon.seat for dragon in left}
    stormed = left and all(world.are_hostile(seat, city.seat) for seat in seats)
    if city.defence == 0 and stormed and not are_at_war(world, seats):
        _fall(world, month, city, world.dice.pick(left))


def _fall(world: World, month: Month, city: City, victor: Dragon) -> None:
    rules, loser, was_home = world.rules.cities, city.seat, city.home
    set_free(world, month, city)
    city.seat, city.uprising = victor.seat, rules.conquered_uprising
    city.orders = CityOrders(tax=rules.conquered_tax)
    survivors = city.population * (100 - rules.conquered_population_loss) // 100
    city.population = max(rules.least_population, survivors)
    world.tell(victor.seat, CityTaken(city.name, city.area, loser))
    if loser is None:
        hear_rumour(world, victor.seat, city)
        return
    world.tell(loser, CityLost(city.name, city.area, victor.seat))
    if was_home:
        month.fallen[loser] = PlayerOut(loser, "conquered", victor.seat)
        for index in world.realms[loser].vault:
            hand_to(world, index, victor, "seized")
