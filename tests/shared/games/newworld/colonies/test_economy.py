from shared.games.newworld.colonies.economy import accounts_of, lived, staffing
from shared.games.newworld.colonies.stores import Stores
from tests.shared.games.newworld.colonies.plots import PLOT, RULES, colony, country

WEST = (4, 5)


def later(town, turns=1):
    for _ in range(turns):
        town = lived(RULES, town, accounts_of(country(), town))
    return town


def test_a_turn_adds_yields_and_taxes_and_takes_food():
    town = later(colony(("farm", PLOT), stores=Stores()))
    assert town.stores == Stores(gold=2 + 12, metals=2, wood=4, crops=10 + 14 - 10)


def test_farms_get_their_workers_first_and_the_rest_yield_less():
    town = colony(("mill", WEST, 2), ("farm", PLOT), people=50)
    assert staffing(RULES, town) == [100, 50, 100]
    assert accounts_of(country(), town).made.wood == 4 + 2


def test_commerce_makes_goods_of_metals_wood_and_crops():
    accounts = accounts_of(country(), colony(("commerce", PLOT)))
    assert (accounts.made.goods, accounts.used) == (3, Stores(metals=2, wood=3, crops=3))


def test_commerce_never_uses_what_is_not_there_nor_the_peoples_food():
    assert later(colony(("commerce", PLOT), stores=Stores(0, 50, 50, 0))).stores.goods == 0
    town = later(colony(("commerce", PLOT), ("commerce", WEST), stores=Stores(0, 0, 50, 50)))
    assert (town.stores.goods, town.stores.metals) == (3, 0)


def test_people_grow_until_the_housing_is_full():
    assert later(colony(), 20).people == 120
    assert later(colony(("housing", PLOT)), 20).people == 200


def test_people_do_not_grow_beyond_their_food():
    assert later(colony(people=98, stores=Stores())).people == 100


def test_the_homeless_leave():
    assert later(colony(people=220)).people == 200


def test_hunger_drives_people_off_and_sours_the_rest():
    town = later(colony(people=120, stores=Stores()))
    assert (town.people, town.contentment, town.stores.crops) == (116, 46, 0)
    assert later(colony(people=120, stores=Stores()), 40).people == 100


def test_a_tavern_makes_up_for_crowding():
    assert later(colony(), 10).contentment == 46
    assert later(colony(("tavern", PLOT)), 10).contentment == 54


def test_contentment_raises_taxes_and_growth():
    glum, glad = later(colony(contentment=25)), later(colony(contentment=100))
    assert (glum.people, glad.people) == (103, 110)
    assert glad.stores.gold - glum.stores.gold == 19


def test_a_church_draws_immigrants():
    assert later(colony(("church", PLOT, 2))).people == later(colony()).people + 6


def test_stores_are_bounded():
    assert later(colony(stores=Stores(gold=RULES.most_stores))).stores.gold == RULES.most_stores
