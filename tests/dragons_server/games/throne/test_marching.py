from collections import Counter

import pytest

from dragons_server.games.throne.game import GAME
from shared.games.throne.commands import Move
from shared.games.throne.events import Fought, Moved, Taken
from shared.games.throne.odds import attack_odds
from shared.games.throne.terrain import Terrain
from tests.dragons_server.games.throne.builder import do, near, world_of

ATTACK = {".": 0, "t": 0, "C": 5, "f": 5, "^": 10, "~": -10}
DEFENCE = {".": 0, "t": 10, "C": 15, "f": 10, "^": 10, "~": -10}


@pytest.mark.parametrize(
    ("target", "each"), [(".a", 2), (".", 4), (".b", 4), (".b1", 4), ("^a", 2), ("~", 4)]
)
def test_a_troop_costs_two_points_into_own_land_and_four_into_any_other(target, each):
    world = world_of(f"Ca9 {target} Cb", points=50)
    do(world, Move(0, 1, 7))
    assert world.realms[0].points == 50 - 7 * each


@pytest.mark.parametrize("target", [0, 1, 2, 3, 5, 6, 7, 8])
def test_troops_claim_any_of_the_eight_squares_around_and_keep_the_one_they_leave(target):
    world = world_of(". . .", ". Ca3 .", ". . .")
    assert do(world, Move(4, target, 3)) == [Moved(0, 4, target, 3, 0, 0)]
    assert (world.owners[target], world.troops[target], world.owners[4], world.troops[4]) == (0, 3, 0, 0)


def test_troops_join_those_already_there():
    world = world_of("Ca3 .a4")
    do(world, Move(0, 1, 2))
    assert world.troops == [1, 6]


def test_an_empty_town_of_a_rival_is_taken_with_no_battle():
    assert do(world_of("Ca1 tb Cb"), Move(0, 1, 1))[1:] == [Taken(0, 1, Terrain.TOWN, 1)]


def tolls(sign, troops, trials=1500):
    found = Counter()
    for seed in range(trials):
        world = world_of(f"Ca{troops} {sign}", seed=seed)
        (moved,) = do(world, Move(0, 1, troops))
        arrived = troops - moved.turned_back - moved.swallowed
        assert world.troops == [moved.turned_back, arrived]
        assert world.owners[1] == (0 if arrived else None)
        assert world.realms[0].points == 1000 - 4 * troops
        found[moved.turned_back, moved.swallowed] += 1
    return found


def test_a_mountain_usually_turns_back_some_whose_points_are_still_spent():
    found = tolls("^", 10)
    assert sorted(found) == [(back, 0) for back in range(5)]
    assert near(found[0, 0], 1500, 0.3)
    assert near(found[4, 0], 1500, 0.7 / 4)


def test_a_swamp_often_swallows_one():
    found = tolls("~", 10)
    assert sorted(found) == [(0, 0), (0, 1)]
    assert near(found[0, 1], 1500, 0.5)


@pytest.mark.parametrize(("sign", "kinds"), [("^", 2), ("~", 2), (".", 1), ("f", 1)])
def test_a_square_that_nobody_reaches_is_not_claimed(sign, kinds):
    assert len(tolls(sign, 1, trials=40)) == kinds


@pytest.mark.parametrize("source", ATTACK)
@pytest.mark.parametrize("target", DEFENCE)
def test_a_round_is_won_half_the_time_plus_the_attackers_ground_less_the_defenders(source, target):
    chance = 50 + ATTACK[source] - DEFENCE[target]
    world = world_of(f"{source}a4000 {target}b4000 Ca Cb", points=16_000, seed=source + target)
    assert attack_odds(GAME.view(world, 0), 0, 1, 5).round_chance == chance
    fought = do(world, Move(0, 1, 4000))[1]
    assert near(fought.defenders_lost, fought.defenders_lost + fought.attackers_lost, chance / 100)


@pytest.mark.parametrize(
    ("source", "target", "attackers", "defenders"),
    [(".", "C", 9, 5), ("^", "t", 3, 3), ("f", "^", 8, 5), ("C", "~", 2, 3), ("~", ".", 1, 1)],
)
def test_battles_are_won_as_often_as_the_odds_say_and_end_when_one_side_has_none(
    source, target, attackers, defenders
):
    row, wins = f"{source}a{attackers} {target}b{defenders} Ca Cb", 0
    for seed in range(2000):
        world = world_of(row, seed=seed)
        fought = next(
            (event for event in do(world, Move(0, 1, attackers)) if isinstance(event, Fought)), None
        )
        if fought:
            left = (fought.attackers - fought.attackers_lost, fought.defenders - fought.defenders_lost)
            assert (min(left), max(left), world.owners[1]) == (0, world.troops[1], 0 if left[0] else 1)
            wins += fought.won
    assert near(wins, 2000, attack_odds(GAME.view(world_of(row), 0), 0, 1, attackers).win)


@pytest.mark.parametrize(("target", "owner", "troops"), [("Cb", 1, 2), ("fb3", 1, 5), (".b", 0, 2)])
def test_team_mates_never_fight_but_reinforce_each_other_and_cross_bare_land(target, owner, troops):
    world = world_of(f"Ca2 {target} Cb Cc", teams=[0, 0, 1])
    assert len(do(world, Move(0, 1, 2))) == 1
    assert (world.owners[1], world.troops[1]) == (owner, troops)
