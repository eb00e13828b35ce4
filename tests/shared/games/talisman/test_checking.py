import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dragons_server.games.talisman.game import GAME
from shared.games.talisman.checking import check_plan
from shared.games.talisman.edits import default_mission, standing_plan
from shared.grid.terrain import Terrain
from tests.dragons_server.games.talisman.builder import HOMES, Tiny


def test_one_bad_order_is_dropped_and_named_and_the_rest_stands():
    game = Tiny()
    good, bad = game.dragon(), game.dragon()
    plan, dropped = game.check({"dragons": {str(good.id): {"stealth": 9}, str(bad.id): {"stealth": 101}}})
    assert (plan.dragons[good.id].stealth, plan.dragons[bad.id]) == (9, bad.orders)
    assert [(order.order, order.subject) for order in dropped] == [(f"dragons.{bad.id}", bad.name)]
    assert "<= 100" in dropped[0].reason


def test_what_an_upload_leaves_out_keeps_its_stored_value():
    game = Tiny()
    dragon = game.dragon()
    game.learn("mend")
    first = {"research": {"gold": 7}, "casts": [{"spell": "mend", "target": dragon.id}]}
    stored, _ = game.check(first)
    plan, _ = check_plan(game.view(), stored, {"research": {"mana": 2}})
    assert (plan.research.gold, plan.research.mana, plan.casts) == (7, 2, stored.casts)
    assert check_plan(game.view(), stored, {"casts": []})[0].casts == ()


def test_a_fault_in_research_drops_only_that_field():
    plan, dropped = Tiny().check({"research": {"gold": 7, "spells": ["no such spell"], "mana": 2}})
    assert (plan.research.gold, plan.research.mana, plan.research.spells) == (7, 2, ())
    assert [each.order for each in dropped] == ["research.spells"]


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        ({"goal": [3, 3]}, "water"),
        ({"goal": [30, 3]}, "off the map"),
        ({"mission": "conquer", "goal": [9, 9]}, "no free or rival city"),
        ({"rename": "two\nlines"}, "visible text"),
        ({"speed": 9}, "no field 'speed'"),
    ],
)
def test_an_illegal_order_names_its_cause(orders, reason):
    game = Tiny()
    game.paint(Terrain.WATER, (3, 3))
    game.city((9, 9))
    dragon = game.dragon()
    assert reason in game.look().check({"dragons": {str(dragon.id): orders}})[1][0].reason


def test_a_warmed_egg_stays_in_its_nest_and_no_egg_is_in_two():
    game = Tiny()
    game.egg(nest=0)
    cold = {"egg": game.egg().id, "heat": 5}
    plan, dropped = game.check({"nests": [None, cold, cold]})
    assert [order.order for order in dropped] == ["nests.0", "nests.2"]
    assert [bool(nest) for nest in plan.nests] == [True, True, False, False]


def test_casts_stop_when_the_mana_does():
    game = Tiny()
    game.learn("mend")
    game.realms[0].mana = game.rules.spells["mend"].mana
    plan, dropped = game.check({"casts": [{"spell": "mend", "target": game.dragon().id} for _ in range(2)]})
    assert len(plan.casts) == 1
    assert "too little mana" in dropped[0].reason


def test_a_click_means_conquer_on_a_city_search_on_land_and_guard_at_home():
    game = Tiny()
    game.city((4, 2)), game.city((2, 4), seat=0)
    missions = [default_mission(game.look().view(), area) for area in ((4, 2), (9, 9), HOMES[0], (2, 4))]
    assert missions == ["conquer", "search", "guard", "guard"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 300) | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


def _places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.integers(0, 999), JSON)
def test_any_damage_to_a_plan_leaves_one_that_resolves(where, value):
    game = Tiny()
    game.egg(nest=0), game.learn("mend")
    upload = json.loads(
        msgspec.json.encode(game.check({"casts": [{"spell": "mend", "target": game.dragon().id}]})[0])
    )
    places = list(_places(upload))
    holder, key = places[where % len(places)]
    holder[key] = value
    plan, _ = check_plan(game.look().view(), standing_plan(game.view()), upload)
    GAME.advance(game.world, [plan, standing_plan(game.view(1))])
    assert game.world.month == 2
