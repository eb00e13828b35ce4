import pytest

from dragons_server.games.throne.game import GAME
from shared.games.rejections import Refused
from shared.games.throne.commands import Move, Recruit
from shared.games.throne.events import Fell
from tests.dragons_server.games.throne.builder import do, wait, world_of


def test_a_player_with_only_towns_is_out_and_leaves_no_troops_or_land():
    world = world_of("Ca1 Cb tb5 fb9 Cc")
    assert do(world, Move(0, 1, 1))[-1] == Fell(1, by=0)
    assert (world.owners, world.troops) == ([0, 0, None, None, 2], [0, 1, 0, 0, 0])
    wait(world, 1)
    assert (GAME.is_out(world, 1), world.realms[1].points, GAME.outcome(world)) == (True, 0, None)
    assert GAME.figures(world, 1) == {"tick": 2, "cities": 0, "land": 0, "troops": 0, "income": 0}
    assert GAME.figures(world, 0) == {"tick": 2, "cities": 2, "land": 2, "troops": 1, "income": 4}
    with pytest.raises(Refused, match="watching"):
        do(world, Recruit(2), seat=1)


def test_a_player_with_another_city_plays_on():
    world = world_of("Ca1 Cb Cb")
    do(world, Move(0, 1, 1))
    assert not GAME.is_out(world, 1)


def test_the_last_player_left_wins_the_others_rank_by_how_long_they_lasted_and_play_stops():
    world = world_of("Ca1 Cb Cc")
    do(world, Move(0, 1, 1))
    wait(world, 3)
    do(world, Move(1, 2, 1))
    outcome = GAME.outcome(world)
    assert (outcome.ended_by, outcome.winners, outcome.ranks) == ("last_standing", [0], [1, 3, 2])
    assert outcome.out_at == [None, 1, 4]
    with pytest.raises(Refused):
        do(world, Move(2, 1, 1))


def test_a_team_wins_together_with_its_fallen():
    world = world_of("Cb Cc1 Ca1", teams=[0, 0, 1])
    do(world, Move(1, 0, 1), seat=2)
    do(world, Move(2, 1, 1))
    world.troops[0] = 0
    do(world, Move(1, 0, 1))
    assert GAME.outcome(world).winners == [0, 1]


@pytest.mark.parametrize(
    ("row", "winners", "scores"), [("Ca .a .a Cb tb", [1], [53, 62]), ("Ca9 Cb", [0, 1], [51, 51])]
)
def test_at_the_limit_the_best_score_wins(row, winners, scores):
    world = world_of(row)
    world.last_tick = 5
    wait(world, 4)
    assert GAME.outcome(world) is None
    wait(world, 1)
    outcome = GAME.outcome(world)
    assert (outcome.ended_by, outcome.winners, outcome.scores) == ("limit", winners, scores)
    assert GAME.view(world, 0).tick == 6, "five whole ticks have passed, as the clock says"
