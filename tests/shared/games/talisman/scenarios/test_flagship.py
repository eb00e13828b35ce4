import pytest

from shared.games.talisman.formulas.dragons import stage, traits
from shared.games.talisman.pieces import Build
from shared.games.talisman.scenarios.flagship import rivals_in_reach
from shared.mistake import Mistake
from shared.scenarios.flagship.events import FlagshipNamed
from tests.dragons_server.games.talisman.builder import HOMES, RULES
from tests.dragons_server.games.talisman.scenarios.duels import flagship_game, place


def test_the_flagship_is_an_elder_of_its_seats_build_at_home_and_its_owner_is_told():
    game = flagship_game(piece="seats", breed="swift", **{"strength.1": 200, "speed.1": 50, "armour.1": 200})
    plain, built = game.flagship(0), game.flagship(1)
    assert (built.breed, stage(RULES, built), built.area, built.parts) == ("swift", "elder", HOMES[1], ())
    usual = traits(RULES, plain)
    expected = usual._replace(strength=2 * usual.strength, armour=2 * usual.armour, speed=usual.speed // 2)
    assert traits(RULES, built) == expected
    assert game.told(FlagshipNamed, 1) == [FlagshipNamed(built.id, built.name, HOMES[1])]


def test_a_player_may_shift_the_hosts_points_but_add_none():
    chosen = {"breed.1": "keen", "strength.1": 150, "speed.1": 50}
    flagship = flagship_game(piece="players", **chosen).flagship(1)
    assert (flagship.breed, flagship.build) == ("keen", Build(150, 100, 50))
    with pytest.raises(Mistake, match="300 at most"):
        flagship_game(piece="players", **chosen | {"speed.1": 51})
    with pytest.raises(Mistake, match="needs flagship_piece"):
        flagship_game(piece="all", **chosen)


def test_a_hostile_dragon_within_a_months_flight_is_in_reach():
    game = flagship_game(teams=[0, 1, 0])
    game.dragon(2, (3, 2)), game.dragon(1, (12, 2)), game.city((11, 2), 0)
    assert not rivals_in_reach(game.look().view())
    near = game.dragon(1, (5, 2))
    assert [each.id for each in rivals_in_reach(game.look().view())] == [near.id]


def test_no_rival_threatens_a_flagship_at_home_in_the_safe_months():
    game = flagship_game(terms={"safe_months": 3})
    game.dragon(1, (4, 2))
    assert not rivals_in_reach(game.look().view())
    place(game.flagship(), (3, 2))
    assert rivals_in_reach(game.view())
