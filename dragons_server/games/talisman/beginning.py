"""The world in month 1.

The land, homes and cities follow from the map code. Who gets which home, where the parts lie and every
later roll follow from the secret, so a known map gives none of those away.
"""

from collections.abc import Sequence

import msgspec

from dragons_server.games.talisman import sites
from dragons_server.games.talisman.births import found_city, hatch_dragon, lay_egg
from dragons_server.games.talisman.land import land_of
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.parts import wake_parts
from dragons_server.games.talisman.phases.sight import update_knowledge
from dragons_server.games.talisman.scenarios.offered import arenas
from dragons_server.games.talisman.world import Part, Realm, World, blank_knowledge
from shared.dice import Dice
from shared.games.options import Options
from shared.games.talisman.declaration import map_size
from shared.games.talisman.events import GameBegan
from shared.games.talisman.formulas.eggs import heat_quality
from shared.games.talisman.pieces import HATCHED
from shared.games.talisman.plan import CityOrders
from shared.games.talisman.rules import BREEDS, Rules
from shared.games.talisman.view import Terms
from shared.grid.geometry import Area
from shared.grid.map_code import MapCode


def new_world(rules: Rules, options: Options, teams: Sequence[int], secret: bytes) -> World:
    code = _map_code(options, len(teams), secret)
    terms = msgspec.convert(options, Terms)
    world = World(
        rules=rules, terms=terms, code=code, terrain=land_of(code), dice=Dice.seeded(secret, "dice")
    )
    map_dice, land = Dice.seeded(str(code), "sites"), sites.land_areas(world)
    homes = sites.home_sites(world, map_dice, land, len(teams))
    for team, home in zip(teams, world.dice.shuffled(homes), strict=True):
        settle(world, team, home)
    _stock_caves(world)
    _scatter_cities(world, map_dice, land, homes)
    spread = rules.talisman.wake_spread
    wakings = sorted(month + world.dice.between(-spread, spread) for month in rules.talisman.wake_months)
    places = sites.hiding_places(world, homes)
    world.parts = [Part(wakes=month, area=area) for month, area in zip(wakings, places, strict=True)]
    world.scenarios.begin(options, arenas(world, Month()))
    wake_parts(world)
    update_knowledge(world, Month())
    return world


def _map_code(options: Options, seats: int, secret: bytes) -> MapCode:
    if options["map_code"]:
        return MapCode.parsed(str(options["map_code"]))
    return MapCode.drawn(secret, *map_size(options, seats))


def settle(world: World, team: int, home: Area) -> None:
    """Adds the next seat, with its home city and its purse."""
    start, seat = world.rules.start, len(world.realms)
    world.realms.append(
        Realm(team=team, home=home, gold=start.gold, mana=start.mana, knowledge=blank_knowledge(world.code))
    )
    city = found_city(world, home, start.home_population, start.home_tech)
    city.seat, city.home, city.defence, city.orders = seat, True, start.home_defence, CityOrders(start.tax)
    world.tell(seat, GameBegan(city.name, home))


def _stock_caves(world: World) -> None:
    """Every seat gets the same breeds."""
    start, breeds = world.rules.start, world.dice.shuffled(BREEDS)
    for seat in range(len(world.realms)):
        for index in range(start.dragons):
            hatch_dragon(world, seat, breeds[index % len(breeds)], quality=100)
        for index in range(start.eggs):
            egg = lay_egg(world, seat, breeds[(start.dragons + index) % len(breeds)])
            if index < start.warm_eggs:
                egg.nest, egg.heat, egg.warmth = index, start.heat, HATCHED // 2
                egg.merit = egg.warmth * heat_quality(world.rules, start.heat)


def _scatter_cities(world: World, dice: Dice, land: Sequence[Area], homes: Sequence[Area]) -> None:
    """Round by round, each home gets a city of the same size: first as neighbours, then anywhere."""
    rules = world.rules.cities
    for index in range(world.rules.start.free_cities):
        population, tech = dice.between(*rules.free_population), dice.between(*rules.free_tech)
        for home in dice.shuffled(homes):
            area = None
            if index < len(sites.NEIGHBOUR_DISTANCES):
                area = sites.neighbour_site(world, dice, home, homes, sites.NEIGHBOUR_DISTANCES[index])
            if area := area or sites.lonely_site(world, dice, land):
                found_city(world, area, population, tech)
