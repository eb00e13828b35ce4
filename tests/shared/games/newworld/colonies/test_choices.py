from dragons_server.games.newworld.views import view_of
from shared.games.newworld.colonies import choices
from shared.games.newworld.colonies.colony import Assay, Building, Recruit, Upgrade
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.colonies.yields import sites_for
from tests.shared.games.newworld.colonies.valley import CENTRE, valley


def settled():
    world, colony = valley()
    return known_country(view_of(world, 0)), colony


def test_the_best_site_is_the_richest():
    country, colony = settled()
    sites = sites_for(country, colony, "mill")
    assert sites[choices.best_site(country, colony, "mill")].wood == max(made.wood for made in sites.values())
    assert choices.best_site(country, colony, "gold_mine") is None


def test_a_house_is_kept_off_known_gold():
    country, colony = settled()
    first = choices.best_site(country, colony, "housing")
    colony.prospected = (Assay(first, 1),)
    assert choices.best_site(country, colony, "housing") != first


def test_the_highest_building_recruits_and_the_lowest_is_raised():
    country, colony = settled()
    colony.buildings = (
        Building("centre", CENTRE, 3),
        Building("tavern", (3, 3), 1),
        Building("tavern", (3, 4), 2),
    )
    assert choices.best_recruit(country, colony, "explorer") == Recruit((3, 4), "explorer")
    assert choices.best_recruit(country, colony, "ship") is None
    assert choices.best_upgrade(country, colony) == Upgrade((3, 3))
