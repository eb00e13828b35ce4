import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shared.games.newworld.plan import Plan
from shared.games.newworld.units.unit import UnitOrders
from tests.dragons_server.games.newworld.builder import checked, unit, world_of


@pytest.mark.parametrize(
    ("kind", "orders", "reason"),
    [
        ("infantry", {"mission": "explore"}, "cannot have that mission"),
        ("explorer", {"mission": "found", "goal": [3, 3]}, "cannot have that mission"),
        ("settler", {"mission": "go"}, "needs a square"),
        ("explorer", {"mission": "explore", "goal": [3, 3]}, "takes no square"),
        ("explorer", {"mission": "wait", "waypoints": [[3, 3]]}, "takes no square"),
        ("infantry", {"mission": "take"}, "need a target"),
        ("settler", {"mission": "go", "goal": [20, 3]}, "off the map"),
        ("settler", {"mission": "go", "goal": [3, 3], "waypoints": [[18, 3]]}, "without a ship"),
        ("ship", {"mission": "go", "goal": [3, 3]}, "only on the ocean"),
        ("settler", {"name": "a\nb"}, "visible text"),
        ("settler", {"speed": 3}, "no field"),
    ],
)
def test_one_bad_order_is_dropped_and_the_rest_stand(kind, orders, reason):
    world = world_of()
    bad, good = unit(world, 0, kind, (15, 8)), unit(world, 0, "explorer", (5, 5))
    plan, [dropped] = checked(world, 0, {"units": {bad.id: orders, good.id: {"mission": "explore"}}})
    assert dropped.order == f"units.{bad.id}"
    assert reason in dropped.reason
    assert plan.units == {bad.id: UnitOrders(), good.id: UnitOrders("explore")}


def test_a_refusal_tells_nothing_of_unknown_land():
    world = world_of(known=False)
    settler = unit(world, 0, "settler", (5, 5))
    assert checked(world, 0, {"units": {settler.id: {"mission": "go", "goal": [18, 3]}}})[1] == []


def test_war_is_only_on_rivals_who_are_there():
    plan, dropped = checked(world_of(teams=(0, 0, 1)), 0, {"war": [0, 1, 2, 2, 3]})
    assert plan.war == (2,)
    assert [each.order for each in dropped] == ["war.0", "war.1", "war.4"]


WORLD = world_of()
WORDS = st.sampled_from(
    [str(unit(WORLD, 0, "leader", (5, 5)).id), *UnitOrders.__struct_fields__, "unit", "holder", "area", "go"]
)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 300) | st.floats(allow_nan=False) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from([*Plan.__struct_fields__, "other"]), DATA, max_size=3))
def test_any_upload_gives_a_plan_that_can_be_stored_and_sent_again(upload):
    plan, _ = checked(WORLD, 0, upload)
    assert msgspec.json.decode(msgspec.json.encode(plan), type=Plan) == plan
    assert checked(WORLD, 0, plan) == (plan, [])
