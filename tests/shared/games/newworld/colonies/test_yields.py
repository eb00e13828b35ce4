import pytest

from shared.games.newworld.colonies.colony import Assay, Building
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.colonies.yields import sites_for, yield_of
from tests.shared.games.newworld.colonies.plots import CENTRE, PLOT, colony, country

NORTH = [(5, 4), (6, 4), (7, 4)]


def made(kind, land, level=1, **more):
    return yield_of(land, colony(**more), Building(kind, PLOT, level))


def test_a_farm_is_best_on_open_land_by_a_river():
    lands = [country(river=NORTH), *map(country, ("grass", "forest", "desert", "frozen"))]
    assert [made("farm", land) for land in lands] == [Stores(crops=each) for each in (21, 14, 10, 6, 5)]


def test_a_mill_is_best_deep_in_jungle_by_a_river():
    lands = [country("jungle", river=[(6, 4)]), country("jungle"), country("forest"), country(forest=[PLOT])]
    assert [made("mill", land).wood for land in (*lands, country())] == [13, 10, 7, 3, 2]


def test_a_metal_mine_is_best_at_the_foot_of_mountains():
    assert made("metal_mine", country()) == Stores(metals=2)
    assert made("metal_mine", country(mountain=NORTH)) == Stores(metals=6)


def test_a_gold_mine_follows_its_richness_and_the_mountains():
    def gold(land, richness):
        return made("gold_mine", land, prospected=(Assay(PLOT, richness),)).gold

    assert (gold(country(), 1), gold(country(), 3), gold(country(mountain=NORTH), 1)) == (5, 15, 8)


def test_each_level_yields_as_much_again():
    assert made("farm", country(), level=3) == made("farm", country()) * 3


def test_every_legal_site_is_listed_with_its_yield():
    sites = sites_for(country(mountain=[(8, 5)]), colony(), "metal_mine")
    assert len(sites) == 20
    assert CENTRE not in sites
    assert (sites[7, 5], sites[4, 5]) == (Stores(metals=3), Stores(metals=2))


@pytest.mark.parametrize(
    ("terrain", "crops", "wood", "metals"),
    [
        ("grass", 14, 2, 2),
        ("forest", 10, 7, 2),
        ("jungle", 10, 10, 2),
        ("desert", 6, 1, 3),
        ("frozen", 5, 1, 3),
    ],
)
def test_each_flat_land_has_its_own_yields(terrain, crops, wood, metals):
    land = country(terrain)
    total = made("farm", land) + made("mill", land) + made("metal_mine", land)
    assert total == Stores(crops=crops, wood=wood, metals=metals)
