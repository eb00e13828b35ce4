import pytest

from shared.games.newworld.colonies.colony import Build, Demolish, Prospect, Recruit, Upgrade
from shared.games.newworld.colonies.jobs import as_planned, building_price, queue_fault
from shared.games.newworld.colonies.stores import Stores
from tests.shared.games.newworld.colonies.plots import CENTRE, PLOT, RULES, colony, country

MILL = Build(PLOT, "mill")


@pytest.mark.parametrize(
    ("queue", "why"),
    [
        ([MILL, MILL], "in the way"),
        ([Upgrade(PLOT)], "no building"),
        ([MILL, Upgrade(PLOT)], "Raise the centre first"),
        ([Upgrade(CENTRE)] * 4, "highest level"),
        ([Demolish(CENTRE)], "without its centre"),
        ([MILL, Recruit(PLOT, "infantry")], "does not recruit"),
        ([Prospect((12, 5))], "too far"),
        ([Prospect(PLOT), Prospect(PLOT)], "left to prospect"),
        ([Prospect(PLOT), Build(PLOT, "gold_mine")], "No gold has been found"),
    ],
)
def test_the_last_job_is_impossible_and_says_why(queue, why):
    assert queue_fault(country(), colony(), queue[:-1]) is None
    assert why in queue_fault(country(), colony(), queue)


def test_a_job_may_count_on_those_before_it_and_on_stores_to_come():
    queue = [MILL, Demolish(PLOT), Build(PLOT, "fort"), Upgrade(CENTRE), Upgrade((7, 6))]
    assert queue_fault(country(), colony(stores=Stores()), queue) is None
    planned = as_planned(country(), colony(), queue)
    assert [(each.kind, each.level) for each in planned.buildings] == [("centre", 2), ("fort", 2)]


def test_higher_levels_cost_more_and_the_highest_cost_goods():
    prices = [building_price(RULES, "housing", level) for level in (1, 2, 3, 4)]
    assert [(each.wood, each.goods) for each in prices] == [(25, 0), (50, 0), (75, 15), (100, 30)]
