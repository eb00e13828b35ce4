from msgspec import msgpack

from dragons_server.games.skysiege.playing import apply
from dragons_server.games.skysiege.sight import view_of, watchers_view
from shared.games.skysiege.commands import MAIN, THRUST, Choose
from shared.games.skysiege.view import SHIELDED, Flyer, Hit, Mate, Missile
from tests.dragons_server.games.skysiege.builder import OPEN_SKY, dragon, run, world_of


def test_gold_and_the_next_breed_are_known_within_a_team():
    world = world_of(teams=(0, 1, 0))
    world.purses = [10.9, 20.0, 30.0]
    apply(world, 2, Choose("gale"))
    assert view_of(world, 0).moment.mates == (Mate(0, 10, 1), Mate(2, 30, 0))
    assert watchers_view(world, False).moment.mates == ()
    assert [mate.gold for mate in watchers_view(world, True).moment.mates] == [10, 20, 30]


def test_an_enemys_gold_breath_and_choice_leave_no_mark_on_a_view():
    world = world_of()
    flight = dragon(world, 1).flight
    before = view_of(world, 0)
    world.purses[1], flight.breath = 3.0, 1.0
    apply(world, 1, Choose("aurum", 1))
    assert view_of(world, 0) == before


def test_dragons_shots_and_hits_are_public():
    world = world_of()
    dragon(world, 0, heading=90)
    dragon(world, 1, OPEN_SKY + 100j, health=0.2).shielded_until = 99
    run(world, 1, {0: MAIN | THRUST})
    moment = watchers_view(world, False).moment
    assert moment.flyers == (
        Flyer(0, 1, 1000, 1001, 0, 20, 90, 100, THRUST, ()),
        Flyer(1, 1, 1000, 1100, 0, 0, 0, 1, SHIELDED, ()),
    )
    assert moment.missiles == (Missile(1, 2, 0, 1000, 1041, 90, 620),)
    run(world, 2)
    assert view_of(world, 1).moment.hits == (Hit(2, 0, 1000, 1083, 1, None),)
    run(world)
    assert view_of(world, 1).moment.hits == ()


def test_a_view_does_not_change_as_the_world_goes_on():
    world = world_of()
    dragon(world, 0)
    view = view_of(world, 0)
    packed = msgpack.encode(view)
    run(world, 3, {0: MAIN | THRUST})
    assert msgpack.encode(view) == packed
