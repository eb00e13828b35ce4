"""The world in turn 1. The land follows from the map code; who starts where follows from the secret."""

from collections.abc import Sequence

import msgspec

from dragons_server.games.newworld.glory.dealing import deal_nations
from dragons_server.games.newworld.land.making import land_of
from dragons_server.games.newworld.scenarios.offered import arenas
from dragons_server.games.newworld.sight import update_knowledge
from dragons_server.games.newworld.tribes.settling import settle_tribes
from dragons_server.games.newworld.tribes.sight import meet_tribes
from dragons_server.games.newworld.world import Nation, World
from shared.dice import Dice
from shared.games.newworld.declaration import map_size
from shared.games.newworld.events import GameBegan
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.continent_code import ContinentCode
from shared.games.newworld.rules import Rules, Terms
from shared.games.options import Options
from shared.grid.map_code import MapCode


def new_world(rules: Rules, options: Options, teams: Sequence[int], secret: bytes) -> World:
    terms = msgspec.convert(options, Terms)
    if options["map_code"]:
        code = ContinentCode.parsed(str(options["map_code"]))
    else:
        drawn = MapCode.drawn(secret, *map_size(options, len(teams)))
        code = ContinentCode(drawn, terms.land_seeds, terms.water_seeds)
    land = land_of(code, secret, seats=len(teams), tribes=terms.tribes)
    world = World(rules=rules, terms=terms, code=code, land=land, dice=Dice.seeded(secret, "dice"))
    for seat, (team, start) in enumerate(zip(teams, world.dice.shuffled(land.starts), strict=True)):
        world.nations.append(Nation(team=team, start=start, chart=Chart.blank(land.width, land.height)))
        ship = world.add_unit(seat, "ship", start)
        for kind in rules.start.aboard:
            world.add_unit(seat, kind, start, holder=ship.id)
        world.tell(seat, GameBegan(start))
    charters = deal_nations(rules.glory, options, len(teams), secret)
    for nation, charter in zip(world.nations, charters, strict=True):
        nation.charter = charter
    settle_tribes(world)
    world.scenarios.begin(options, arenas(world))
    update_knowledge(world)
    meet_tribes(world)
    return world
