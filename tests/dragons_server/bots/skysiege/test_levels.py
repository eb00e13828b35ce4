import msgspec
import pytest

from dragons_server.games.skysiege.sight import view_of
from dragons_server.simulation import LiveMatch, Setup
from shared.games.skysiege.commands import Choose, Steer, TradeIn
from shared.games.skysiege.declaration import DECLARATION
from shared.games.skysiege.orbits import places
from shared.games.skysiege.rule_file import load_rules
from tests.benchmarks.balance.skysiege_trials import Trial
from tests.dragons_server.bots.skysiege.sparring import bot_of, sky_of
from tests.dragons_server.games.skysiege.builder import HOME, dragon


@pytest.fixture(scope="module")
def book():
    return load_rules(None)


def test_a_random_bot_gives_every_kind_of_command():
    world, bot, kinds = sky_of(), bot_of("random"), set()
    dragon(world, 0, HOME)
    for _ in range(300):
        kinds.add(type(bot.act(view_of(world, 0))))
        world.tick = bot.acts_at
    assert kinds == {Steer, Choose, TradeIn}


def test_asking_only_the_bots_that_are_due_gives_the_same_game(book):
    levels = ["hard", "normal", "easy", "caretaker"]
    options = {"map": "narrows", "wait_seconds": 1}
    match = LiveMatch(Setup("skysiege", levels, DECLARATION.checked(options, 4), book), 3)
    trial = Trial(book, options, [0, 1, 0, 1], levels, 3)
    for _ in range(450):
        match.step()
        trial.step()
    assert all(pilot.spent for pilot in trial.world.pilots)
    assert msgspec.msgpack.encode(trial.world) == msgspec.msgpack.encode(match.world)


def test_each_shipped_map_is_the_same_from_either_side(book):
    for sky in book.maps.values():
        half = len(sky.sites) // 2
        for tick in (0, 1234, 56_789):
            assert places(sky, tick)[half:] == pytest.approx([-place for place in places(sky, tick)[:half]])
        for one, other in zip(sky.sites[:half], sky.sites[half:], strict=True):
            assert (one.kind, one.reserved, one.relics) == (other.kind, other.reserved, other.relics)
            assert (one.team, other.team) in ((None, None), (0, 1))
