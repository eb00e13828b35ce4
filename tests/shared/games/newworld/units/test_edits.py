import msgspec
from hypothesis import given
from hypothesis import strategies as st

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.checking import check_plan, standing_plan
from shared.games.newworld.plan import Step, Transfer
from shared.games.newworld.units.edits import WOULD_UNDO, as_planned, idle_units, with_step, with_transfer
from tests.dragons_server.games.newworld.builder import unit, world_of


def beach():
    world = world_of()
    ship = unit(world, 0, "ship", (16, 4))
    leader = unit(world, 0, "leader", (16, 4), holder=ship)
    units = (
        ship,
        leader,
        unit(world, 0, "infantry", (16, 4), holder=leader),
        unit(world, 0, "explorer", (15, 4)),
    )
    return view_of(world, 0), [each.id for each in units]


def test_a_landing_becomes_a_step_when_the_unit_steps_on():
    view, (_, leader, _, _) = beach()
    plan = with_transfer(view, standing_plan(view), Transfer(leader, area=(15, 4)))
    plan = with_step(view, plan, Step(leader, (14, 4)))
    assert (plan.steps, plan.transfers) == ((Step(leader, (15, 4)), Step(leader, (14, 4))), ())


def test_a_ship_does_not_step_away_from_one_who_has_just_boarded():
    view, (ship, _, _, explorer) = beach()
    plan = with_transfer(view, standing_plan(view), Transfer(explorer, ship))
    assert with_step(view, plan, Step(ship, (17, 4))) == WOULD_UNDO


def test_a_garrison_is_not_idle():
    world = world_of()
    add_colony(world, 0, (4, 4))
    idle = [unit(world, 0, "infantry", (9, 9)).id, unit(world, 0, "settler", (4, 4)).id]
    unit(world, 0, "infantry", (4, 5))
    view = view_of(world, 0)
    assert [each.id for each in idle_units(view, standing_plan(view))] == idle


_WAY = st.integers(-1, 1)


@given(
    st.lists(st.tuples(st.sampled_from("sdl"), st.integers(0, 3), st.integers(0, 1), _WAY, _WAY), max_size=14)
)
def test_the_server_accepts_whole_every_plan_that_the_edits_make(wishes):
    view, ids = beach()
    plan = standing_plan(view)
    for deed, who, holder, east, south in wishes:
        x, y = as_planned(view, plan).units[who].area
        area = x + east, max(0, y + south)
        if deed == "s":
            edited = with_step(view, plan, Step(ids[who], area))
        else:
            transfer = Transfer(ids[who], area=area) if deed == "d" else Transfer(ids[who], ids[holder])
            edited = with_transfer(view, plan, transfer)
        if not isinstance(edited, str):
            assert check_plan(view, plan, msgspec.to_builtins(edited, str_keys=True)) == (edited, [])
            now = as_planned(view, edited).units[who]
            assert now.holder == ids[holder] if deed == "l" else (now.holder, now.area) == (None, area)
            plan = edited
