import pytest

from dragons_server.games.skysiege.sight import view_of
from shared.games.skysiege.events import Slain
from shared.games.skysiege.sky_map import Site, SkyMap
from tests.dragons_server.bots.skysiege.sparring import THINKERS, bot_of, fly, sky_of
from tests.dragons_server.games.skysiege.builder import MINE, SKY, dragon

SUN = {"sun.radius": 170, "sun.pull": 700}


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_flies_round_the_sun_to_a_site_behind_it(level):
    world = sky_of(SUN | {"gold.start": 100})
    flight, heights = dragon(world, 0, 700j, heading=270).flight, []
    fly(world, [level], 12, lambda: heights.append(abs(flight.place)) or MINE in world.holdings)
    assert MINE in world.holdings
    assert min(heights) > 290


@pytest.mark.parametrize("level", ["idle", *THINKERS])
def test_a_bot_pulls_out_of_a_dive_that_kills_an_idle_one_though_its_prey_lies_that_way(level):
    world = sky_of(SUN)
    dragon(world, 0, 520.0, heading=180, velocity=-300)
    dragon(world, 1, 230.0, health=10_000)
    burnt = [event.seat for event in fly(world, [level], 2) if isinstance(event, Slain)]
    assert (0 in burnt) == (level == "idle")


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_catches_a_drifting_isle_and_stays_on_it(level):
    sky = SkyMap("Adrift", 2500, (*SKY.sites[:2], Site("mine", "mine", 1000, 50, 270)))
    world = sky_of({"gold.start": 100, "building.gold_a_second": 20}, sky=sky)
    dragon(world, 0, -500 - 1000j)
    fly(world, [level], 12, lambda: world.purses[0] <= 25)
    assert world.holdings[2].built >= 0.74


def test_teammates_think_on_different_ticks_and_both_sides_on_the_same():
    world = sky_of(teams=(0, 1, 0, 1))
    bots = [bot_of("normal") for _ in range(4)]
    for seat, bot in enumerate(bots):
        bot.act(view_of(world, seat))
    assert bots[0].acts_at == bots[1].acts_at != bots[2].acts_at == bots[3].acts_at


@pytest.mark.parametrize("level", THINKERS)
def test_team_mates_on_one_errand_fly_apart(level):
    world = sky_of({"gold.start": 100}, teams=(0, 0, 1))
    one, other = (dragon(world, seat, 500j + 1000 + 4 * seat, heading=225).flight for seat in (0, 1))
    fly(world, [level] * 2, 3)
    assert abs(one.place - other.place) > 50
