from math import degrees

import pytest

from dragons_server.games.skysiege.sight import view_of
from shared.games.skysiege.commands import AIMS_A_TURN, MAIN, SPECIAL, THRUST
from tests.dragons_server.bots.skysiege.sparring import THINKERS, bot_of, fly, sky_of
from tests.dragons_server.games.skysiege.builder import OPEN_SKY, dragon


def aim_of(world, level, seed=0):
    """In degrees, from -180."""
    aim = bot_of(level, seed).act(view_of(world, 0)).aim
    return (aim * 360 / AIMS_A_TURN + 180) % 360 - 180


def test_each_level_leads_a_crossing_dragon_further_than_the_one_below():
    world = sky_of()
    dragon(world, 0)
    dragon(world, 1, OPEN_SKY + 400, velocity=250j)
    easy, normal, hard = (sum(aim_of(world, level, seed) for seed in range(40)) / 40 for level in THINKERS)
    assert 5 < easy < normal
    assert 15 < normal < 35
    assert hard == pytest.approx(degrees(0.43), abs=2.5)


def test_a_hard_bot_hits_a_dragon_that_crosses_at_speed():
    world = sky_of({"flight.drag": 0})
    dragon(world, 0)
    prey = dragon(world, 1, OPEN_SKY + 350 - 150j, velocity=250j)
    fly(world, ["hard"], 1.2)
    assert prey.health < 100


def test_an_easy_bot_hurts_far_less_than_a_hard_one():
    def harm(level):
        world = sky_of({"weapons.flame.reload": 0.2, "flight.drag": 0})
        dragon(world, 0)
        prey = dragon(world, 1, OPEN_SKY + 350, velocity=-100j, health=10_000)
        fly(world, [level], 6)
        return 10_000 - prey.health

    assert 0 < harm("easy") < harm("hard") / 3


def test_a_hard_bot_picks_on_the_wounded():
    world = sky_of(teams=(0, 1, 1))
    dragon(world, 0)
    dragon(world, 1, OPEN_SKY + 300)
    dragon(world, 2, OPEN_SKY + 350j, health=10)
    assert aim_of(world, "hard") == pytest.approx(90, abs=2)
    assert aim_of(world, "normal") == pytest.approx(0, abs=11)


def test_no_breath_is_spent_on_a_shielded_dragon():
    world = sky_of()
    dragon(world, 0)
    prey = dragon(world, 1, OPEN_SKY + 300)
    assert bot_of("hard").act(view_of(world, 0)).keys & MAIN
    prey.shielded_until = 100
    assert not bot_of("hard").act(view_of(world, 0)).keys & (MAIN | SPECIAL)


def test_a_winded_bot_circles_unless_it_is_easy():
    world = sky_of({"weapons.flame.breath": 5})
    dragon(world, 0, heading=90).flight.breath = 0
    dragon(world, 1, OPEN_SKY + 300)
    assert aim_of(world, "normal") == pytest.approx(110, abs=1)
    assert bot_of("normal").act(view_of(world, 0)).keys == THRUST
    assert abs(aim_of(world, "easy")) < 20
