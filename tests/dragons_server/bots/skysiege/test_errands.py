import pytest

from dragons_server.bots.skysiege.errands import Errand
from shared.games.skysiege.events import Finished, Razed, RelicTaken, Slain
from tests.dragons_server.bots.skysiege.sparring import LATE, THINKERS, errand_of, fly, sky_of
from tests.dragons_server.games.skysiege.builder import (
    ENEMY_HOME,
    GUARD,
    HOME,
    MINE,
    OUTPOST,
    TOWER,
    VILLAGE,
    building,
    dragon,
)


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.parametrize("level", THINKERS)
def test_two_bots_finish_together_what_neither_could_pay_for_and_keep_the_price_of_a_dragon(level):
    world = sky_of({"gold.start": 95}, teams=(0, 0, 1))
    dragon(world, 0, -400 - 1000j)
    dragon(world, 1, 400 - 900j)
    events = fly(world, [level] * 2, 10, lambda: bool(world.standing(0, "mine")))
    assert [event.site for event in of_kind(events, Finished)] == [MINE]
    assert all(0 < pilot.spent <= 85 for pilot in world.pilots[:2])


def test_a_bot_keeps_enough_for_the_cheapest_dragon():
    world = sky_of({"gold.start": 100, "building.gold_a_second": 10})
    dragon(world, 0, MINE)
    fly(world, ["hard"], 10)
    assert world.purses[0] == pytest.approx(20, abs=3)


def test_a_bot_leaves_a_dragons_price_in_a_team_purse_for_each_teammate():
    world = sky_of({"gold.start": 100, "building.gold_a_second": 30}, teams=(0, 0, 0, 1), team_purse=True)
    building(world, OUTPOST, 0, built=0.01)
    dragon(world, 0, OUTPOST)
    fly(world, ["hard"], 9)
    assert world.purses[0] == pytest.approx(60, abs=4)


def test_a_bot_helps_with_a_begun_site_before_it_starts_a_nearer_one():
    world = sky_of({"gold.start": 100})
    dragon(world, 0, -1400j)
    assert errand_of(world, "normal") == Errand("build", MINE)
    building(world, VILLAGE, 0, built=0.5)
    assert errand_of(world, "normal") == Errand("build", VILLAGE)


def test_a_bot_does_not_build_under_an_enemys_nose():
    world = sky_of({"gold.start": 100})
    dragon(world, 0, -1400j)
    dragon(world, 1, -700j)
    assert errand_of(world, "normal") == Errand("build", VILLAGE)


def test_only_a_hard_bot_goes_to_mend_its_roost():
    world = sky_of({"gold.start": 100})
    building(world, HOME, 0, health=300)
    building(world, GUARD, 0)
    dragon(world, 0, -2100 + 100j)
    assert errand_of(world, "hard") == Errand("build", HOME) != errand_of(world, "normal")


@pytest.mark.parametrize("level", THINKERS)
def test_a_wounded_bot_flies_to_a_village_and_stays_until_it_is_well(level):
    world = sky_of()
    building(world, VILLAGE, 0)
    hurt = dragon(world, 0, 500 - 2000j, health=15)
    fly(world, [level], 12, lambda: hurt.health >= 95)
    assert hurt.health >= 95


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_leaves_a_raid_to_slay_one_who_threatens_its_roost(level):
    world = sky_of(tick=LATE)
    building(world, MINE, 1)
    dragon(world, 0, -900 - 700j)
    dragon(world, 1, -2000 + 300j, health=10)
    events = fly(world, [level], 20, lambda: not world.pilots[1].dragon)
    assert [(event.seat, event.by) for event in of_kind(events, Slain)] == [(1, 0)]
    assert world.holdings[MINE].health == 200


def test_one_raider_draws_only_the_two_nearest_defenders():
    world = sky_of(teams=(0, 0, 0, 1), tick=LATE)
    for seat in range(3):
        dragon(world, seat, -1500.0 + 200 * seat)
    dragon(world, 3, -2300.0)
    assert [errand_of(world, "normal", seat).task for seat in range(3)] == ["defend", "defend", "raid"]


def test_a_bot_defends_a_mine_that_is_being_hurt():
    world = sky_of()
    building(world, MINE, 0, health=150)
    dragon(world, 0, -400 - 1000j)
    dragon(world, 1, 500 - 1000j)
    assert errand_of(world, "normal") == Errand("defend", MINE)


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_raids_a_mine_and_then_the_roost(level):
    world = sky_of({"weapons.flame.damage": 200, "weapons.fireball.damage": 200}, tick=LATE // 2)
    building(world, MINE, 1)
    dragon(world, 0, -700 - 1000j)
    events = fly(world, [level], 30, lambda: bool(world.outcome))
    assert [event.site for event in of_kind(events, Razed)] == [MINE, ENEMY_HOME]


def test_an_easy_bot_leaves_roosts_alone_at_first():
    world = sky_of()
    dragon(world, 0)
    assert errand_of(world, "hard") == Errand("raid", ENEMY_HOME)
    assert errand_of(world, "easy") is None


@pytest.mark.parametrize(("victory", "prey"), [("all", OUTPOST), ("home", ENEMY_HOME)])
def test_a_bot_passes_a_nearer_roost_only_where_the_starting_one_decides(victory, prey):
    world = sky_of(tick=LATE, victory=victory)
    building(world, OUTPOST, 1)
    dragon(world, 0, 900 + 1400j)
    assert errand_of(world, "normal") == Errand("raid", prey)


def test_the_nearest_bot_fetches_a_relic():
    world = sky_of(teams=(0, 0, 1))
    world.relics[TOWER] = "health"
    dragon(world, 0, world.places[TOWER] + 700)
    dragon(world, 1, world.places[TOWER] - 400)
    assert errand_of(world, "normal", 0) is None
    events = fly(world, ["normal"] * 2, 4)
    assert [event.seat for event in of_kind(events, RelicTaken)] == [1]
