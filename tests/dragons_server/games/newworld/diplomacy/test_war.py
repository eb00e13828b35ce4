from dragons_server.games.newworld.views import view_of
from shared.games.newworld.events import StandingChanged
from tests.dragons_server.games.newworld.builder import play, told, unit, world_of


def rivals(**how):
    world = world_of(teams=(0, 1, 2), **how)
    for seat in range(3):
        unit(world, seat, "settler", (5 * seat, 5))
    return world


def changes(world):
    return [[each.change for each in told(world, seat, StandingChanged)] for seat in range(3)]


def standings(world):
    return view_of(world, 0).players[1].standing, view_of(world, 1).players[0].standing


def test_one_side_begins_a_war_and_only_the_two_are_told():
    world = rivals()
    assert standings(world) == ("peace", "peace")
    play(world, {"war": [1]})
    assert changes(world) == [["war_declared"], ["war_received"], []]
    play(world)
    assert standings(world) == ("war", "war")
    assert changes(world) == [[], [], []]


def test_peace_needs_both_sides():
    world = rivals()
    play(world, {"war": [1]})
    play(world, {"war": []})
    assert world.at_war(0, 1)
    assert standings(world) == ("peace_offered", "peace_asked")
    assert changes(world) == [[], ["peace_asked"], []]
    play(world, {}, {"war": []})
    assert not world.at_war(0, 1)
    assert changes(world) == [["peace_made"], ["peace_made"], []]
