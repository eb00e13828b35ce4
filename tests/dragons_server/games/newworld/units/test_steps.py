import msgspec
import pytest

from dragons_server.games.newworld.units.steps import chart_after
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.checking import check_plan
from shared.games.newworld.events import OrderFailed, Thwarted
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.plan import Plan, Step
from shared.games.newworld.units import moves
from shared.games.newworld.units.edits import as_planned
from tests.dragons_server.games.newworld.builder import checked, play, told, unit, world_of


def east(walker, *columns):
    return [Step(walker.id, (x, 0)) for x in columns]


def test_steps_show_land_at_once_and_change_nothing():
    world = world_of("....f^..", known=False)
    explorer = unit(world, 0, "explorer", (0, 0))
    before = msgspec.json.encode(world)
    chart = chart_after(world, 0, east(explorer, 1))
    assert (chart.terrain_at((4, 0)), chart.terrain_at((5, 0))) == (Terrain.FOREST, Terrain.UNKNOWN)
    assert as_planned(view_of(world, 0), Plan(steps=east(explorer, 1))).units[0].area == (1, 0)
    assert msgspec.json.encode(world) == before


def test_steps_come_out_of_the_allowance_before_the_mission():
    world = world_of("." * 9)
    settler = unit(world, 0, "settler", (1, 0), mission="go", goal=(8, 0))
    play(world, {"steps": east(settler, 0)})
    assert settler.area == (2, 0)


def test_those_that_a_leader_holds_tire_with_it():
    world = world_of("." * 12)
    leader = unit(world, 0, "leader", (0, 0))
    settler = unit(world, 0, "settler", (0, 0), holder=leader, mission="go", goal=(11, 0))
    play(world, {"steps": east(leader, 1, 2, 3, 4)})
    assert settler.area == (4, 0)


@pytest.mark.parametrize(
    ("kind", "start", "columns", "reason"),
    [
        ("settler", 0, [2], moves.NOT_BESIDE),
        ("settler", 4, [5], moves.CANNOT_WADE),
        ("settler", 0, [1, 2, 3, 4], moves.SPENT),
        ("ship", 5, [4], moves.SHIPS_KEEP_TO_SEA),
        ("ship", 5, [6], moves.NOT_BESIDE),
    ],
)
def test_an_impossible_step_says_why(kind, start, columns, reason):
    world = world_of(".....~")
    steps = east(unit(world, 0, kind, (start, 0)), *columns)
    plan, dropped = checked(world, 0, {"steps": steps})
    assert (plan.steps, [each.reason for each in dropped]) == (tuple(steps[:-1]), [reason])


def test_a_rivals_unit_cannot_be_stepped():
    world = world_of()
    _, dropped = checked(world, 0, {"steps": east(unit(world, 1, "settler", (0, 0)), 1)})
    assert [each.reason for each in dropped] == [moves.NO_SUCH_UNIT]


@pytest.mark.parametrize(("columns", "kept"), [([], [2]), ([0, 1], [2]), ([2, 3], [2, 3])])
def test_steps_can_be_added_to_and_never_taken_back(columns, kept):
    world = world_of()
    explorer = unit(world, 0, "explorer", (1, 0))
    stored, _ = checked(world, 0, {"steps": east(explorer, 2)})
    upload = {"steps": msgspec.to_builtins(east(explorer, *columns))}
    plan, dropped = check_plan(view_of(world, 0), stored, upload)
    assert list(plan.steps) == east(explorer, *kept)
    assert [each.reason for each in dropped] == [moves.STEPS_STAND] * (columns != kept)


def test_a_blind_step_into_water_fails_when_the_turn_is_resolved():
    world = world_of("..o.", known=False)
    settler = unit(world, 0, "settler", (0, 0))
    play(world, {"steps": east(settler, 1, 2)})
    assert settler.area == (1, 0)
    assert [event.reason for event in told(world, 0, OrderFailed)] == [moves.CANNOT_WADE]


def test_an_enemy_thwarts_steps_but_the_land_they_showed_stays_known():
    world = world_of("." * 9, known=False, war=True)
    settler = unit(world, 0, "settler", (0, 0))
    unit(world, 1, "settler", (2, 0))
    shown = chart_after(world, 0, east(settler, 1, 2, 3))
    play(world, {"steps": east(settler, 1, 2, 3)})
    assert (settler.area, len(told(world, 0, Thwarted)), told(world, 0, OrderFailed)) == ((1, 0), 1, [])
    assert shown.terrain_at((4, 0)) == world.nations[0].chart.terrain_at((4, 0)) == Terrain.GRASS
