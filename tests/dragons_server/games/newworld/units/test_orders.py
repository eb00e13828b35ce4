import pytest

from dragons_server.games.newworld.views import view_of
from shared.games.newworld.units.unit import KINDS
from tests.dragons_server.games.newworld.builder import play, unit, world_of

ROAD = ("." * 30, "." * 30, "~" * 30)


def walking(kind="settler", level=1, carry_on=True, **options):
    world, y = world_of(*ROAD, teams=(0,), **options), 2 if kind == "ship" else 0
    unit(world, 0, "settler", (0, 1))
    return world, unit(world, 0, kind, (0, y), level, mission="go", goal=(29, y), carry_on=carry_on)


def squares_in_a_turn(*args, **options):
    world, walker = walking(*args, **options)
    play(world)
    return walker.area[0]


def test_each_kind_has_its_own_pace_which_grows_with_level():
    paces = {kind: (squares_in_a_turn(kind), squares_in_a_turn(kind, 3)) for kind in KINDS}
    assert paces == {
        "explorer": (6, 8),
        "settler": (3, 4),
        "leader": (4, 5),
        "infantry": (3, 4),
        "cavalry": (6, 7),
        "artillery": (3, 4),
        "ship": (9, 12),
    }


@pytest.mark.parametrize(("movement", "squares"), [("hard", 4), ("normal", 6), ("easy", 9)])
def test_the_movement_option_scales_the_allowance(movement, squares):
    assert squares_in_a_turn("explorer", movement=movement) == squares


def test_one_switch_stops_all_missions_until_it_is_turned_off():
    world, settler = walking()
    play(world, {"halted": True})
    play(world)
    assert (settler.area, view_of(world, 0).halted) == ((0, 0), True)
    play(world, {"halted": False})
    play(world)
    assert settler.area == (6, 0)


def test_a_unit_that_does_not_carry_on_stops_after_one_turn():
    world, settler = walking(carry_on=False)
    play(world)
    play(world)
    assert (settler.area, settler.orders.mission) == ((3, 0), "wait")
