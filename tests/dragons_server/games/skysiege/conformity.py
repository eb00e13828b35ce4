"""What the conformance suite must be told about Sky Siege."""

from math import isfinite
from pathlib import Path

from dragons_server.games.skysiege import purses
from dragons_server.games.skysiege.playing import MOST_QUEUED
from dragons_server.games.skysiege.roosting import offer
from shared.dice import Dice
from shared.games.skysiege.commands import Choose, Steer, TradeIn
from shared.games.skysiege.names import BREEDS

OPTIONS = {"map": "narrows", "wait_seconds": 1, "minute_limit": 1}
_LAVISH = Path(__file__).with_name("lavish.toml")
_SWITCHES = dict.fromkeys(("tough_home", "unlocking", "team_purse", "towers_consume"), True)
TABLES = {
    "lavish": (["hard", "easy", "random", "idle"], _LAVISH),
    "switched": (["random", "hard", "caretaker", "random"], _LAVISH, _SWITCHES | {"victory": "home"}),
}
"""The bots, the rule file and further options of each kind of game to try."""
MOST_TURNS = 1801
"""The shortest limit that a host can set."""


def as_filed(book):
    """The part of the loaded rules that a rule file holds."""
    return book.rules


def check_invariants(world):
    for seat, pilot in enumerate(world.pilots):
        assert 0 <= purses.gold(world, seat) <= purses.cap(world, seat)
        assert len(pilot.queue) <= MOST_QUEUED
    for _, _, dragon in world.dragons():
        flight = dragon.flight
        assert dragon.health > 0
        assert flight.breath >= 0
        assert max(abs(flight.x), abs(flight.y)) <= world.setting.sky.reach
        assert isfinite(abs(flight.velocity))
    for site, holding in world.holdings.items():
        assert 0 <= holding.built <= 1
        assert 0 <= holding.health <= world.whole_health(site) * holding.built + 1e-6
    assert len({shot.id for shot in world.shots}) == len(world.shots)


def change_hidden_facts(world, seat):
    """Changes all that ``seat`` may not know; for None, all that is not public."""
    world.dice = Dice.seeded("another")
    team = None if seat is None else world.pilots[seat].team
    strangers = [other for other, pilot in enumerate(world.pilots) if pilot.team != team]
    for other in strangers:
        purses.spend(world, other, 7)
        pilot = world.pilots[other]
        pilot.next_breed = BREEDS[BREEDS.index(pilot.next_breed) - 1]
        pilot.next_roost, pilot.unlocked = 0, list(BREEDS)
        pilot.queue.append(Steer(number=77))
        if pilot.dragon:
            pilot.dragon.flight.breath /= 2


def full_sight_shows_more(world):
    """Everyone's gold and next breed."""
    return True


def check_events(world, events, seat):
    """All events are public, so none may have a place for what is not."""
    for event in events:
        assert not {"gold", "breath", "next_breed", "next_roost"} & set(event.__struct_fields__)


def bad_commands(world, seat):
    """Commands that are all to be refused."""
    own, sites = world.standing(world.pilots[seat].team, "roost"), len(world.setting.sky.sites)
    yield from (Choose("gale", site) for site in range(sites + 1) if site not in own)
    if offer(world, seat, world.standing(world.pilots[seat].team, "roost")) is None:
        yield TradeIn()
