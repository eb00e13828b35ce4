import pytest
from msgspec.structs import replace

from dragons_client.games.talisman.advice.concerns import concerns
from dragons_client.games.talisman.advice.duties import idle
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.plan import CityOrders, Research
from tests.dragons_server.games.talisman.builder import HOMES, Tiny

TOWN, FIELD = (8, 8), (5, 5)


def told(tiny):
    view = tiny.look().view()
    return concerns(view, standing_plan(view))


def sound():
    tiny = Tiny()
    tiny.dragon()
    return tiny


def overspend(tiny):
    tiny.realms[0].gold = 0
    tiny.home().orders = CityOrders(30, defence=100, tech=100)
    tiny.egg(nest=0, heat=100)


def leave_home(tiny):
    (dragon,) = tiny.world.dragons.values()
    dragon.orders = replace(dragon.orders, mission="search", goal=FIELD)


TROUBLES = {
    "treasury": overspend,
    "home": leave_home,
    "rebellion": lambda tiny: tiny.city(TOWN, seat=0, tax=70),
    "idle": lambda tiny: tiny.dragon(at=FIELD),
    "research": lambda tiny: setattr(tiny.realms[0], "research", Research(gold=10)),
}


@pytest.mark.parametrize("topic", TROUBLES)
def test_each_trouble_is_warned_of_and_its_remedy_is_a_legal_cure(topic):
    tiny = sound()
    assert not told(tiny)
    TROUBLES[topic](tiny)
    assert list(told(tiny)) == [topic]
    cured, dropped = tiny.check(told(tiny)[topic].remedy)
    assert not dropped
    assert not concerns(tiny.view(), cured)


def test_saving_gold_cuts_investment_before_it_cools_an_egg():
    tiny = sound()
    overspend(tiny)
    remedy = told(tiny)["treasury"].remedy
    assert remedy.nests[0].heat == 100
    assert remedy.cities[tiny.home().id].tech < 100
    assert tiny.month(remedy).realms[0].ledger.unpaid == 0


def test_a_cure_that_is_not_enough_says_so():
    tiny = sound()
    overspend(tiny)
    for _ in range(60):
        tiny.dragon(at=FIELD, mission="search")
    assert "not enough" in told(tiny)["treasury"].detail


def test_a_home_that_cannot_yet_be_assaulted_needs_no_guard():
    assert "home" not in told(Tiny(safe_months=12))
    assert "home" not in told(Tiny(seats=1))
    assert "home" in told(Tiny(safe_months=2))


def test_a_city_with_a_guard_in_it_is_no_worry_until_the_guard_is_sent_away():
    tiny = sound()
    tiny.city(TOWN, seat=0, uprising=30)
    guard = tiny.dragon(at=TOWN)
    assert not told(tiny)
    guard.orders = replace(guard.orders, goal=FIELD)
    assert "rebellion" in told(tiny)


def test_a_home_that_its_governor_cannot_calm_at_once_is_sent_a_guard():
    tiny = Tiny(safe_months=12)
    dragon = tiny.dragon(at=FIELD, mission="search")
    tiny.home().uprising, tiny.home().orders = 60, CityOrders(30, governed=True)
    assert told(tiny)["rebellion"].remedy.dragons[dragon.id].goal == HOMES[0]


def test_a_garrison_is_not_idle_while_it_is_threatened_or_recovering():
    tiny = sound()
    tiny.dragon(weariness=80)
    tiny.dragon(at=FIELD, weariness=80)
    view = tiny.look().view()
    assert [(dragon.area, dragon.weariness) for dragon in idle(view, standing_plan(view))] == [(HOMES[0], 0)]
    tiny.dragon(seat=1, at=(3, 3))
    assert "idle" not in told(tiny)
