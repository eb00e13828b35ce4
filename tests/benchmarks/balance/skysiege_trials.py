"""The games, duels and sieges that Sky Siege's balance is measured by."""

from cmath import phase, rect
from collections import Counter
from math import radians, tau

from msgspec.structs import replace

from dragons_server.bots.skysiege.errands import Errand
from dragons_server.bots.skysiege.levels import LEVELS
from dragons_server.games.skysiege.beginning import new_world
from dragons_server.games.skysiege.playing import advance, apply
from dragons_server.games.skysiege.sight import Sight
from dragons_server.games.skysiege.world import Dragon
from shared.dice import Dice
from shared.games.skysiege.clock import TICK, ticks
from shared.games.skysiege.declaration import DECLARATION
from shared.games.skysiege.events import Slain
from shared.games.skysiege.flight import Flight
from shared.games.skysiege.sky_map import Site, SkyMap

NEVER = 10**9
TOWER = 2
OPEN_SKY = SkyMap(
    "Open sky",
    4500,
    (
        Site("west", "roost", 4000, 0, 180, team=0),
        Site("north", "roost", 4000, 0, 270, team=1),
        Site("tower", "tower", 2500, 200, 0, team=1),
    ),
)


class Trial:
    """Builds a view only for a bot that is about to think. The sides sit in turn, as in ``simulate``."""

    def __init__(self, book, options, teams, levels, seed):
        self.world = new_world(book, DECLARATION.checked(options, len(teams)), teams, b"%d" % seed)
        self.bots = [LEVELS[level](Dice.seeded(seed, "bot", seat)) for seat, level in enumerate(levels)]

    def step(self):
        world = self.world
        if due := [
            seat for seat, bot in enumerate(self.bots) if getattr(bot, "acts_at", NEVER) <= world.tick
        ]:
            for seat, view in zip(due, list(map(Sight(world).view, due)), strict=True):
                if (command := self.bots[seat].act(view)) is not None:
                    apply(world, seat, command)
        return advance(world)


def game(book, sky, first, second, a_side, seed):
    trial = Trial(book, {"map": sky}, [0, 1] * a_side, [first, second] * a_side, seed)
    world, deaths = trial.world, Counter()
    while not world.outcome:
        deaths.update(event.cause for event in trial.step() if isinstance(event, Slain))
    sides = {world.pilots[seat].team for seat in world.outcome.winners}
    return {
        "winner": sides.pop() if len(sides) == 1 else None,
        "finished": world.outcome.ended_by == "roosts",
        "minutes": world.tick * TICK / 60,
        "deaths": dict(deaths),
    }


def duel(book, first, firsts, second, seconds, seed):
    """The side that is left, of two bands of dragons that meet far from anything else."""
    trial = _skirmish(book, [(0, first)] * firsts + [(1, second)] * seconds, seed)
    world = trial.world
    del world.holdings[TOWER]
    while len(sides := {pilot.team for _, pilot, _ in world.dragons()}) == 2 and world.tick < ticks(55):
        trial.step()
    return sides.pop() if len(sides) == 1 else None


def siege(book, breed, seed):
    """The percent of a tower that one dragon brings down before it dies, and the seconds that it took."""
    trial = _skirmish(book, [(0, breed), (1, None)], seed)
    world, trial.bots[0].errand = trial.world, Errand("raid", TOWER)
    while TOWER in world.holdings and world.pilots[0].dragon and world.tick < ticks(55):
        trial.step()
    left = world.holdings[TOWER].health / world.whole_health(TOWER) if TOWER in world.holdings else 0
    return [100 * (1 - left), world.tick * TICK]


def _skirmish(book, band, seed):
    book = replace(book, maps={"narrows": OPEN_SKY})
    options = {"map": "narrows", "wait_seconds": 60}
    trial = Trial(
        book, options, [team for team, _ in band], ["hard" if seed % 2 else "normal"] * len(band), seed
    )
    world, dice = trial.world, Dice.seeded(seed, "skirmish")
    across = rect(500 if band[-1][1] else 900, radians(dice.below(360)))
    for pilot, bot, (team, name) in zip(world.pilots, trial.bots, band, strict=True):
        bot.plans_at = NEVER
        if name:
            breed, offset = book.rules.breeds[name], across * (-1) ** team
            place = world.places[TOWER] + offset + complex(dice.between(-150, 150), dice.between(-150, 150))
            flight = Flight(
                breed=name,
                x=place.real,
                y=place.imag,
                heading=phase(-offset) % tau,
                breath=float(breed.breath),
            )
            pilot.dragon = Dragon(flight=flight, health=float(breed.health), appeared_at=0, shielded_until=0)
    return trial
