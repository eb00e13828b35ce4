import pytest

from shared.games.newworld.colonies.colony import Assay
from shared.games.newworld.colonies.sites import are_too_near, founding_fault, site_fault
from shared.games.newworld.tribes.tribe import TribeSeen
from tests.shared.games.newworld.colonies.plots import CENTRE, PLOT, RULES, colony, country

TRIBE = TribeSeen(9, "Tribe", (8, 5), 2, "friendly", 3)


@pytest.mark.parametrize("terrain", ["grass", "forest", "jungle", "desert", "frozen"])
def test_flat_land_takes_colonies_and_buildings(terrain):
    assert founding_fault(country(terrain), CENTRE, [], 0) is None
    assert site_fault(country(terrain), colony(), "housing", PLOT) is None


@pytest.mark.parametrize("terrain", ["mountain", "river", "lake", "ocean"])
def test_other_land_takes_neither(terrain):
    land = country(**{terrain: [PLOT]})
    assert "on flat land" in founding_fault(land, PLOT, [], 0)
    assert "needs flat land" in site_fault(land, colony(), "housing", PLOT)


def test_a_colony_needs_enough_flat_land():
    near = sorted(country().squares.around(CENTRE, 2))
    near.insert(0, near.pop(near.index(CENTRE)))
    assert founding_fault(country("ocean", grass=near[: RULES.flat_land]), CENTRE, [], 0) is None
    assert "too little" in founding_fault(country("ocean", grass=near[: RULES.flat_land - 1]), CENTRE, [], 0)


def test_a_colony_needs_room_for_a_farm():
    rivers = [(x, y) for x in (4, 6) for y in range(10)]
    assert "room for a farm" in founding_fault(country(river=rivers), CENTRE, [], 0)


def test_a_settler_may_be_sent_to_unexplored_land_but_nothing_is_built_there():
    assert founding_fault(country("unknown"), CENTRE, [], 0) is None
    assert founding_fault(country("unknown"), (40, 5), [], 0)
    assert "not been explored" in site_fault(country("unknown"), colony(), "mill", PLOT)


def test_colonies_keep_apart_and_are_limited_in_number():
    assert "too near" in founding_fault(country(), CENTRE, [(11, 5)], 0)
    assert founding_fault(country(), CENTRE, [(12, 5)], RULES.most_colonies - 1) is None
    assert "no more" in founding_fault(country(), CENTRE, [], RULES.most_colonies)


def test_two_lawful_colonies_never_reach_the_same_square():
    squares = country().squares
    mine = set(squares.around(CENTRE, RULES.widest_reach))
    lawful = [other for other in squares.around(CENTRE, 9) if not are_too_near(RULES, CENTRE, other)]
    assert lawful
    assert all(mine.isdisjoint(squares.around(other, RULES.widest_reach)) for other in lawful)


def test_a_tribes_range_is_left_to_it():
    land = country(tribes=[TRIBE])
    assert "tribe" in founding_fault(land, PLOT, [], 0)
    assert "tribe" in site_fault(land, colony(), "mill", PLOT)
    assert site_fault(land, colony(), "mill", (4, 5)) is None


def test_a_higher_centre_reaches_farther():
    assert "too far" in site_fault(country(), colony(), "mill", (8, 5))
    assert site_fault(country(), colony(level=2), "mill", (8, 5)) is None


@pytest.mark.parametrize("kind", ["farm", "fort"])
def test_a_large_building_needs_and_fills_four_squares(kind):
    assert site_fault(country(), colony(), kind, PLOT) is None
    assert "flat land" in site_fault(country(river=[(7, 6)]), colony(), kind, PLOT)
    assert "in the way" in site_fault(country(), colony(), kind, (4, 4))
    assert "in the way" in site_fault(country(), colony((kind, PLOT)), "mill", (7, 6))


def test_a_dock_stands_on_the_ocean_beside_enough_land():
    assert site_fault(country("ocean", grass=[CENTRE, (5, 4)]), colony(), "dock", PLOT) is None
    assert "more flat land" in site_fault(country("ocean", grass=[CENTRE]), colony(), "dock", PLOT)
    assert "on the ocean" in site_fault(country(lake=[PLOT]), colony(), "dock", PLOT)


def test_a_gold_mine_needs_a_find():
    for assays, legal in [((), False), ((Assay(PLOT, 0),), False), ((Assay(PLOT, 1),), True)]:
        assert (site_fault(country(), colony(prospected=assays), "gold_mine", PLOT) is None) == legal


def test_there_is_one_centre():
    assert "one centre" in site_fault(country(), colony(), "centre", PLOT)
