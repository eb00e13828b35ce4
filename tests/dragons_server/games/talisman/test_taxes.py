import pytest

from shared.games.talisman.edits import standing_plan
from shared.games.talisman.forecast import ledgers, tax_of
from shared.games.talisman.formulas.cities import next_uprising
from shared.games.talisman.plan import CityOrders
from tests.dragons_server.games.talisman.builder import Tiny

TOWN = (8, 8)


@pytest.mark.parametrize("uprising", [0, 1, 5, 11])
def test_a_governor_levies_the_highest_tax_that_leaves_no_uprising(uprising):
    tiny = Tiny().tune("cities", calm_tax=35, tax_a_point_of_uprising=3)
    city = tiny.city(TOWN, seat=0, uprising=uprising)
    tax = tax_of(tiny.view(), city, CityOrders(90, governed=True))
    assert next_uprising(tiny.rules, city, tax) == 0 < next_uprising(tiny.rules, city, tax + 1)


def test_a_governor_calms_a_city_for_an_absent_player_just_as_forecast():
    tiny = Tiny()
    city = tiny.city(TOWN, seat=0, tax=90, uprising=40)
    tiny.dragon(at=TOWN)
    tiny.month({"cities": {city.id: {"governed": True}}})
    view = tiny.view()
    for foretold in ledgers(view, standing_plan(view), 6):
        assert tiny.month().realms[0].ledger == foretold
    assert (city.uprising, city.orders.tax) == (0, 90)
    assert tax_of(tiny.view(), city, city.orders) == tiny.rules.cities.calm_tax


def test_a_governor_allows_for_the_vault():
    tiny = Tiny()
    tiny.give_part(0, tiny.dragon(parts="store"))
    tiny.home().orders = CityOrders(60, governed=True)
    tiny.months(5)
    assert tiny.view().vault_unrest > 0
    assert tiny.home().uprising == 0
