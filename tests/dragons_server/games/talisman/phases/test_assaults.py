from shared.games.talisman.events import AssaultBarred, Battle, CityLost, CityTaken, PlayerOut, Rumour
from shared.grid.geometry import distance
from tests.dragons_server.games.talisman.builder import HOMES, Tiny, how_often

TOWN = (10, 10)


def test_a_conquered_city_starts_angry_and_damaged_and_its_conqueror_guards_it():
    game = Tiny()
    city = game.city(TOWN, seat=1, defence=30)
    dragon = game.dragon(0, (9, 10), "conquer", TOWN)
    game.month()
    assert city.seat == 0
    assert game.told(CityTaken, 0)
    assert game.told(CityLost, 1)
    assert city.uprising > 0
    assert city.defence < 30
    assert city.population < 5000
    assert dragon.orders.mission == "guard"


def test_defence_fights_attackers_and_tech_makes_it_hit_harder():
    def wounds(tech):
        game = Tiny().tune("battle", luck=0)
        city = game.city(TOWN, defence=250, tech=tech)
        game.dragon(0, TOWN, "conquer")
        (battle,) = game.month().told(Battle)
        assert city.seat is None
        return next(blow.damage for blow in battle.rounds[0].blows if blow.at == 0)

    assert wounds(0) < wounds(80)


def test_a_guard_fights_beside_the_walls_and_holds_a_city_whose_defence_is_spent():
    game = Tiny()
    city = game.city(TOWN, seat=1, defence=1)
    game.dragon(1, TOWN, quality=300), game.dragon(0, (9, 10), "conquer", TOWN)
    (battle,) = game.month().told(Battle)
    assert [fighter.breed for fighter in battle.fighters].count(None) == 1
    assert len(battle.fighters) == 3
    assert city.seat == 1


def test_where_two_players_want_one_city_seat_order_gives_no_edge():
    def owner(seed):
        game = Tiny(seed=seed)
        city = game.city(TOWN, defence=1)
        game.dragon(0, (9, 10), "conquer", TOWN), game.dragon(1, (11, 10), "conquer", TOWN)
        game.month()
        return city.seat

    first, second = (how_often(lambda seed, seat=seat: owner(seed) == seat, 200) for seat in (0, 1))
    assert first > 15
    assert abs(first - second) < 12


def test_losing_the_home_ends_a_players_game_frees_their_cities_and_gives_the_victor_their_vault():
    game = Tiny(seats=3)
    other, stray = game.city(TOWN, seat=1), game.dragon(1, (20, 5))
    game.give_part(1, stray)
    game.give_part(0, game.dragon(1, parts="store", health=1))
    game.month()
    victor = game.dragon(0, HOMES[1], "conquer", quality=900)
    game.month()
    assert game.told(PlayerOut, 2) == [PlayerOut(1, "conquered", 0)]
    assert game.view(1).is_out
    assert (game.home(1).seat, game.home(1).home, other.seat) == (0, False, None)
    assert victor.parts == (0,)
    assert (game.world.parts[1].state, game.world.parts[1].area) == ("dropped", (20, 5))


def test_no_rival_can_assault_a_home_in_the_safe_months():
    game = Tiny(safe_months=2)
    game.dragon(1), game.dragon(0, HOMES[1], "conquer", quality=900)
    game.months(2)
    assert game.told(AssaultBarred)
    assert not game.told(Battle)
    assert game.month().view(1).is_out


def test_a_conquered_free_city_gives_a_true_rumour():
    for seed in range(10):
        game = Tiny(seed=seed)
        game.hide(0, (22, 8))
        game.city(TOWN, defence=0), game.dragon(0, TOWN, "conquer")
        (rumour,) = game.month().told(Rumour)
        assert distance(rumour.area, (22, 8)) <= rumour.radius
        leads = game.view().chart.lead_mask(0)
        assert leads[8, 22]
        assert not leads[8, 2]
