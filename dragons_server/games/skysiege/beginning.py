"""The first tick, and players who come later."""

from collections.abc import Sequence

from msgspec import convert

from dragons_server.games.skysiege.purses import earn, open_purse
from dragons_server.games.skysiege.roosting import ground
from dragons_server.games.skysiege.towers import arm
from dragons_server.games.skysiege.world import Holding, Pilot, World
from shared.dice import Dice
from shared.games.options import Options
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.events import Event, Joined
from shared.games.skysiege.formulas import worth
from shared.games.skysiege.names import TEAMS
from shared.games.skysiege.rules import RuleBook
from shared.games.skysiege.setting import Setting, Terms


def new_world(book: RuleBook, options: Options, teams: Sequence[int], seed: bytes) -> World:
    sky, terms = book.maps[str(options["map"])], convert(options, Terms)
    world = World(setting=Setting(book.rules, sky, terms), dice=Dice.seeded(seed, "skysiege"))
    for number, site in enumerate(sky.sites):
        if site.team is not None:
            tough = terms.tough_home and number == sky.home(site.team)
            world.holdings[number] = holding = Holding(team=site.team, built=1.0, built_at=1, tough=tough)
            holding.health = world.whole_health(number)
            if site.kind == "tower":
                arm(world, holding, None)
    for team in _sides(teams):
        enlist(world, team)
    return world


def enlist(world: World, team: int) -> list[Event]:
    """Adds the next seat."""
    setting, seat = world.setting, len(world.pilots)
    appears_at = world.tick + ticks(setting.terms.wait_seconds)
    world.pilots.append(Pilot(team=team, next_breed=setting.rules.dragons.first_breed, appears_at=appears_at))
    open_purse(world, seat)
    return [Joined(seat, team)]


def relieve(world: World, seat: int) -> list[Event]:
    """A player takes over from a bot, whose dragon is paid back in full, and waits for one as any joiner."""
    pilot = world.pilots[seat]
    if pilot.dragon:
        earn(world, seat, worth(world.setting, pilot.dragon.flight.breed))
    ground(world, seat, world.setting.terms.wait_seconds)
    return [Joined(seat, pilot.team)]


def _sides(teams: Sequence[int]) -> list[int]:
    """Seats that are not in two teams are dealt to the sides in turn."""
    named = sorted(set(teams))
    if len(named) == len(TEAMS):
        return [named.index(team) for team in teams]
    return [seat % len(TEAMS) for seat in range(len(teams))]
