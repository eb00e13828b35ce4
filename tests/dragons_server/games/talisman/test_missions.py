from shared.games.talisman.events import Battle, DragonRested, QuarryLost
from shared.games.talisman.flight import itinerary
from shared.games.talisman.formulas.dragons import traits
from tests.dragons_server.games.talisman.builder import HOMES, Tiny


def flown(game, dragon, months):
    return [area for _ in range(months) if game.month() for area in dragon.trail[1:]]


def test_a_dragon_flies_by_its_waypoints_as_its_itinerary_says_and_assaults_only_at_the_end():
    game = Tiny().tune("sight", home=30)
    city = game.city((10, 2), defence=1)
    via = ((10, 2), (10, 8), (14, 8))
    dragon = game.dragon(0, (7, 2), "conquer", (10, 2), waypoints=via)
    legs = itinerary(game.look().view(), dragon, (10, 2), 0, via)
    assert flown(game, dragon, 1) == [(8, 2), (9, 2), (10, 2)]
    assert city.seat is None
    assert flown(game, dragon, legs[-1].month - 1) == [leg.area for leg in legs[3:]]
    assert (city.seat, dragon.orders.waypoints) == (0, ())


def test_a_patrol_loops_over_its_waypoints():
    game = Tiny()
    corners = [(10, 5), (13, 5), (13, 8)]
    dragon = game.dragon(0, (9, 5), "patrol", corners[2], waypoints=tuple(corners[:2]))
    assert [area for area in flown(game, dragon, 10) if area in corners][:7] == [
        *corners,
        *corners,
        corners[0],
    ]


def test_explorers_part_ways_chart_the_whole_map_and_then_go_back_to_stale_land():
    game = Tiny(teams=[0])
    scouts = [game.dragon(mission="explore", breed="swift") for _ in range(3)]
    game.months(3)
    assert len({scout.area for scout in scouts}) == 3
    assert game.months(37).view().chart.seen_grid().all()
    assert game.months(40).view().chart.seen_grid().min() > 20


def test_a_hunter_follows_a_moving_dragon_until_it_catches_it():
    game = Tiny().tune("battle", spotting=1000)
    quarry = game.dragon(1, (10, 10), "search", (10, 19))
    game.dragon(0, (8, 10), "hunt", quarry.area, breed="swift", quarry=quarry.id)
    game.look()
    while not game.month().told(Battle):
        assert game.world.month < 4
    assert game.told(Battle)[0].area[1] > 11


def test_a_hunter_whose_quarry_is_gone_says_so_and_stands_guard():
    game = Tiny()
    quarry = game.dragon(1, (5, 2), goal=(29, 2), breed="swift")
    hunter = game.dragon(0, (2, 4), "hunt", quarry.area, quarry=quarry.id, stealth=100)
    assert game.look().month().told(QuarryLost)
    assert (hunter.orders.mission, hunter.orders.goal) == ("guard", hunter.area)


def test_a_rester_flies_home_until_healed_and_then_resumes_its_mission():
    game = Tiny()
    dragon = game.dragon(0, (6, 2), "rest", (9, 2), resume="search", health=10)
    while not game.month().told(DragonRested):
        assert game.world.month < 10
    assert (dragon.area, dragon.health) == (HOMES[0], traits(game.rules, dragon).full_health)
    game.months(3)
    assert (dragon.orders.mission, dragon.area) == ("search", (9, 2))


def test_a_rester_starts_no_battle():
    game = Tiny().tune("battle", spotting=1000)
    game.dragon(0, (9, 2), "rest"), game.dragon(1, (8, 2), "search")
    assert not game.month().told(Battle)
