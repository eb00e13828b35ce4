from dragons_client.games.newworld.log.calendar import end_in_sight
from tests.dragons_client.games.newworld.scenes import Scene, seats
from tests.dragons_server.games.newworld.builder import world_of


def told(world):
    return [each.text for each in end_in_sight(Scene(world).view, seats(2))]


def test_the_last_turns_are_announced():
    assert told(world_of(last_turn=5)) == ["5 turns are left."]
    assert told(world_of(last_turn=1))[0].startswith("This is the last turn.")
    assert told(world_of(last_turn=6)) == told(world_of(last_turn=0)) == []


def test_only_a_rival_who_nears_the_winning_score_is_warned_of():
    world = world_of(winning_score=100)
    world.nations[0].landmark_points, world.nations[1].landmark_points = 95, 89
    assert told(world) == []
    world.nations[1].landmark_points = 90
    assert told(world) == ["Henrik is close to winning: 90 points of 100."]
