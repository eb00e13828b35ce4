"""New free cities are founded as the game goes."""

from dragons_server.games.talisman.births import found_city
from dragons_server.games.talisman.sites import lonely_site
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import CityFounded
from shared.games.talisman.pieces import City

_PLACES_TRIED = 30


def found_cities(world: World) -> list[City]:
    rules, dice, founded = world.rules.cities, world.dice, []
    for _ in world.realms:
        if len(world.cities) >= rules.most_cities * len(world.realms) or not dice.chance(
            rules.founding_chance
        ):
            continue
        tried = [(dice.below(world.code.width), dice.below(world.code.height)) for _ in range(_PLACES_TRIED)]
        land = [area for area in tried if world.is_land(area)]
        if land and (area := lonely_site(world, dice, land)):
            founded.append(found_city(world, area, rules.free_population[0], rules.free_tech[0]))
    return founded


def tell_of_foundings(world: World, founded: list[City]) -> None:
    """Only those who saw it happen hear of it."""
    for city in founded:
        for seat, realm in world.living():
            if city.id in realm.knowledge.cities:
                world.tell(seat, CityFounded(city.name, city.area))
