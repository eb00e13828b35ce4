from shared.games.talisman.events import CityRebelled, HomeRestless, PlayerOut
from shared.games.talisman.formulas.cities import income
from shared.grid.terrain import Terrain
from tests.dragons_server.games.talisman.builder import Tiny, how_often

TOWN = (10, 10)


def test_income_grows_with_population_tax_and_tech_and_falls_with_uprising():
    game = Tiny()

    def pays(tax=30, **city):
        return income(game.rules, game.city(TOWN, **city), tax)

    assert pays(uprising=50) < pays() < min(pays(population=9000), pays(tax=50), pays(tech=40))


def test_high_tax_raises_uprising_and_low_tax_lowers_it_and_grows_the_people():
    game = Tiny()
    harsh, mild = game.city(TOWN, 0, tax=70, uprising=20), game.city((12, 12), 0, tax=10, uprising=20)
    game.dragon(0, TOWN), game.dragon(0, (12, 12))
    game.month()
    assert mild.uprising < 20 < harsh.uprising
    assert harsh.population < 5000 < mild.population


def test_a_city_grows_more_slowly_in_mountains():
    game = Tiny()
    game.paint(Terrain.MOUNTAIN, TOWN)
    high, low = game.city(TOWN, 0, tax=0), game.city((12, 12), 0, tax=0)
    game.month()
    assert 5000 < high.population < low.population


def test_uprising_is_the_chance_that_a_city_rebels_and_goes_free():
    def rebels(seed):
        game = Tiny(seed=seed)
        city = game.city(TOWN, 0, uprising=30)
        assert bool(game.month().told(CityRebelled)) == (city.seat is None)
        return city.seat is None

    assert 20 <= how_often(rebels, 200) <= 40


def test_a_guarded_city_never_rebels_but_its_anger_builds_and_counts_when_the_dragon_leaves():
    game = Tiny()
    city, guard = game.city(TOWN, 0, tax=100), game.dragon(0, TOWN)
    game.months(10)
    assert (city.seat, city.uprising) == (0, 100)
    game.month({"dragons": {str(guard.id): {"goal": [11, 10]}}})
    assert city.seat is None


def test_a_home_gives_a_months_warning_and_its_rebellion_ends_the_game_for_its_player():
    game = Tiny(seats=3)
    game.home().uprising = 100
    game.month({"cities": {str(game.home().id): {"tax": 100}}})
    assert game.told(HomeRestless)
    assert not game.view().is_out
    assert game.month().told(PlayerOut) == [PlayerOut(0, "rebellion")]


def test_investment_buys_defence_and_tech_month_by_month():
    game = Tiny()
    home, rules = game.home(), game.rules.cities
    defence, tech = home.defence, home.tech
    game.month(
        {"cities": {str(home.id): {"defence": 2 * rules.gold_a_defence, "tech": rules.gold_a_tech // 2}}}
    )
    game.month()
    assert (home.defence, home.tech) == (defence + 4, tech + 1)


def test_an_owner_can_rename_a_city_and_a_dragon():
    game = Tiny()
    home, dragon = game.home(), game.dragon()
    game.month({"cities": {str(home.id): {"rename": " Åby "}}, "dragons": {str(dragon.id): {"rename": "竜"}}})
    assert (home.name, dragon.name, home.orders.rename) == ("Åby", "竜", "")
