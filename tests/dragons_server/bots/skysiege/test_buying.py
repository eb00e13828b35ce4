import pytest

from dragons_server.games.skysiege.sight import view_of
from shared.games.skysiege.events import Appeared
from shared.games.skysiege.names import BREEDS
from tests.dragons_server.bots.skysiege.sparring import THINKERS, bot_of, fly, sky_of
from tests.dragons_server.games.skysiege.builder import MINE, OUTPOST, building, dragon


def choices(world, level):
    world.pilots[0].appears_at = world.tick + 10
    return [bot_of(level, seed).act(view_of(world, 0)) for seed in range(40)]


def breeds(world, level):
    return {choice.breed for choice in choices(world, level)}


def test_a_rich_bot_buys_dear_breeds_once_its_team_has_a_mine():
    world = sky_of({"gold.start": 100})
    assert breeds(world, "hard") == {"gale"}
    assert breeds(world, "easy") == set(BREEDS)
    building(world, MINE, 0)
    assert breeds(world, "hard") == {"rime", "basalt", "aurum"}


@pytest.mark.parametrize("level", THINKERS)
def test_a_poor_bot_buys_what_it_can_pay_for(level):
    world = sky_of({"gold.start": 25}, hatching=True)
    assert [event.breed for event in fly(world, [level], 3) if isinstance(event, Appeared)] == ["gale"]


def test_a_bot_counts_the_price_of_unlocking():
    world = sky_of({"gold.start": 45}, unlocking=True)
    world.pilots[0].unlocked = ["aurum"]
    assert breeds(world, "easy") == {"gale", "aurum"}


def test_a_bot_buys_with_its_own_share_of_a_team_purse():
    world = sky_of({"gold.start": 45}, teams=(0, 0, 1), team_purse=True)
    assert breeds(world, "easy") == {"gale", "ember"}


def test_a_bot_appears_at_the_roost_that_is_threatened():
    world = sky_of({"gold.start": 100})
    building(world, OUTPOST, 0)
    dragon(world, 1, 1800j)
    assert {choice.roost for choice in choices(world, "normal")} == {OUTPOST}
