import pytest
from msgspec.structs import replace

from shared.games.talisman.scenarios.flagship import breaks_leash, leash_mask
from shared.grid.terrain import Terrain
from shared.scenarios.flagship.events import (
    FlagshipLeashed,
)
from tests.dragons_server.games.talisman.scenarios.duels import (
    FIELD,
    flagship_game,
    place,
)


def sent(game, goal):
    flagship = game.flagship()
    game.look().month({"dragons": {str(flagship.id): {"goal": goal}}})
    return flagship


def test_past_the_leash_a_flagship_is_pulled_back_and_its_goal_cleared():
    game = flagship_game(leash="home", range=2)
    game.city((8, 2), 0)
    flagship, common = game.flagship(), game.dragon(0, (9, 2))
    assert breaks_leash(game.view(), flagship.id, replace(flagship.orders, goal=(9, 2)))
    assert breaks_leash(game.view(), flagship.id, replace(flagship.orders, waypoints=((5, 2),)))
    assert not breaks_leash(game.view(), flagship.id, replace(flagship.orders, goal=(4, 2)))
    assert not breaks_leash(game.view(), common.id, common.orders)
    sent(game, (9, 2))
    assert (flagship.area, flagship.orders.goal, common.area) == ((4, 2), (4, 2), (9, 2))
    assert game.told(FlagshipLeashed) == [FlagshipLeashed(flagship.name, (4, 2))]
    assert not game.told(FlagshipLeashed, 1)
    assert not game.month().told(FlagshipLeashed)


@pytest.mark.parametrize("owner", [0, 1, None])
def test_the_city_leash_hangs_from_any_known_city(owner):
    game = flagship_game(leash="city", range=1)
    game.city((5, 2), owner)
    assert sent(game, (4, 2)).area == (4, 2)
    assert leash_mask(game.view())[2].tolist()[:8] == [False, *[True] * 6, False]
    place(game.flagship(), (9, 2))
    assert game.month().flagship().area == (6, 2)


def test_a_city_that_its_owner_has_not_seen_holds_no_leash():
    game = flagship_game(leash="city", range=2)
    game.city((20, 2))
    place(game.flagship(), (16, 2))
    assert game.month().flagship().area == (4, 2)


def test_a_city_lost_this_month_still_holds_the_leash():
    game = flagship_game(leash="city", range=2)
    city = game.city((15, 2), 0)
    place(game.flagship(), (16, 2))
    assert game.look().month({"gifts": [{"to": 1, "piece": city.id}]}).flagship().area == (16, 2)


def test_a_gate_does_not_slip_the_leash_and_nobody_is_put_down_on_water():
    game = flagship_game(leash="home", range=3)
    game.paint(Terrain.WATER, (5, 2))
    game.dragon(0, (20, 2))
    assert game.cast("gate", game.flagship(), (20, 2)).flagship().area == (4, 2)


def test_with_no_leash_a_flagship_goes_anywhere():
    game = flagship_game()
    place(game.flagship(), FIELD)
    assert game.month().flagship().area == FIELD
    assert leash_mask(game.view()) is None
