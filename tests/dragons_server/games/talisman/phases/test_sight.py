import msgspec

from shared.games.talisman.forecast import city_share, dragon_share
from shared.grid.terrain import Terrain
from tests.dragons_server.games.talisman.builder import HOMES, Tiny, how_often


def test_a_player_sees_around_their_cities_and_along_this_months_flights_only():
    game = Tiny()
    game.dragon(0, (10, 10), goal=(29, 10), breed="swift")
    view = game.month().view()
    assert [view.chart.seen_at(area) for area in (HOMES[0], (5, 3), (11, 12), (16, 10))] == [2] * 4
    assert view.chart.seen_at((11, 14)) == 0
    assert view.chart.terrain_at((11, 14)) == Terrain.UNKNOWN
    assert not view.known_cities


def test_what_is_out_of_sight_is_remembered_as_last_seen_and_counts_in_the_shares():
    game = Tiny()
    city, rival = game.city((10, 11), seat=1, defence=77), game.dragon(1, (10, 12))
    game.dragon(0, (10, 10), goal=(29, 10), breed="swift")
    game.month()
    seen = game.view().known_cities + game.view().known_dragons
    city.seat = None
    del game.world.dragons[rival.id]
    view = game.months(2).view()
    assert view.known_cities + view.known_dragons == seen
    assert (view.known_cities[0].seat, view.known_cities[0].seen, view.chart.seen_at((10, 11))) == (1, 2, 2)
    assert (city_share(view), dragon_share(view)) == (50, 50)


def test_a_sighting_is_dropped_when_its_area_is_seen_empty():
    game = Tiny()
    game.dragon(1, (5, 2), goal=(25, 2))
    assert game.look().view().known_dragons
    assert not game.month().view().known_dragons


def test_a_rivals_city_and_dragon_show_only_their_outside():
    game = Tiny()
    city, dragon = game.city((4, 2), seat=1), game.dragon(1, (4, 3))
    before = msgspec.json.encode(game.look().view())
    assert city.name.encode() in before
    assert dragon.name.encode() in before
    city.uprising, city.orders = 50, msgspec.structs.replace(city.orders, tax=99, tech=50)
    dragon.health, dragon.weariness, dragon.quality = 3, 70, 103
    assert msgspec.json.encode(game.look().view()) == before


def test_a_stealthy_dragon_is_less_often_seen():
    def seen(stealth):
        def trial(seed):
            game = Tiny(seed=seed)
            game.dragon(1, (4, 2), stealth=stealth)
            return game.month().view().known_dragons

        return how_often(trial)

    assert seen(100) < 20 < seen(50) < seen(0) == 100
