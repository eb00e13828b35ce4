import pytest

from dragons_server.games.talisman.game import GAME
from shared.games.talisman.forecast import ledgers
from shared.grid.geometry import distance
from shared.mistake import Mistake
from shared.scenarios.winter.events import FrostAdvanced, FrostBit, HearthsFailed, WinterForetold
from tests.dragons_server.games.talisman.builder import HOMES, Tiny
from tests.dragons_server.games.talisman.scenarios.duels import place

EDGE, MIDDLE = (15, 0), (15, 10)


def wintry(months=20, **terms):
    return Tiny(**terms).tune("dragons", rest=0, rest_at_home=0).scenarios(winter=True, winter_months=months)


def frost(game):
    return game.view().scenarios.winter


def until(game, month):
    return game.months(month - game.world.month)


def test_the_schedule_is_announced_and_kept():
    game = wintry()
    schedule = frost(game)
    assert game.told(WinterForetold, 1) == [WinterForetold(8, 17, 20)]
    assert GAME.watchers_view(game.world, False).scenarios.winter == schedule
    assert schedule.freezes_in(EDGE) == 8 < schedule.freezes_in(MIDDLE) <= 17
    depth = 0
    while not game.month().world.outcome:
        month = game.world.month
        depth = next((event.depth for event in game.told(FrostAdvanced)), depth)
        assert frost(game).depth == depth
        assert bool(game.told(HearthsFailed)) == (month == 17)
        assert all(
            schedule.frozen(month)[y, 15] == (schedule.freezes_in((15, y)) <= month) for y in range(20)
        )
    assert schedule.frozen(17).all()


def test_frost_starves_cities_and_tires_dragons_from_its_month_and_only_where_it_lies():
    game = wintry().tune("cities", growth_tax=35, repair=0)
    cold, free, mild = game.city(EDGE, 0, defence=100), game.city((18, 0)), game.city(MIDDLE, 0)
    chilled, warm = game.dragon(0, EDGE), game.dragon(0, MIDDLE)
    until(game, 8)
    assert (cold.population, chilled.weariness) == (5000, 0)
    assert game.month().told(FrostBit) == [FrostBit(cities=1, people=400, pieces=1)]
    assert (cold.population, cold.defence, free.population, chilled.weariness) == (4600, 92, 4600, 20)
    assert (mild.population, warm.weariness) == (5000, 0)


def test_a_home_at_the_edge_and_one_in_the_middle_fare_alike():
    game = wintry()
    game.home(1).area = game.realms[1].home = MIDDLE
    near = [game.city((0, 2), 0), game.city((13, 10), 1)]
    stranger = game.dragon(1, (0, 0))
    until(game, 17)
    assert stranger.weariness == 100
    before = game.home(0).population
    until(game, 20)
    assert game.home(0).population == game.world.city_at(MIDDLE).population < before
    assert near[0].population == near[1].population


@pytest.mark.parametrize(("limit", "last"), [(0, 12), (30, 12), (10, 10)])
def test_the_game_ends_by_the_last_month_and_the_best_score_wins(limit, last):
    game = wintry(12, month_limit=limit)
    game.city(MIDDLE, 1)
    assert not until(game, last).world.outcome
    assert (game.month().world.outcome.ended_by, game.world.outcome.winners) == ("limit", [1])


def test_an_earlier_month_limit_brings_the_whole_schedule_forward():
    game = wintry(200, month_limit=20)
    assert game.told(WinterForetold) == [WinterForetold(8, 17, 20)]
    assert frost(game) == frost(wintry(20))


@pytest.mark.parametrize("limit", [1, 2, 3])
def test_a_game_of_very_few_months_still_ends_frozen(limit):
    game = wintry(month_limit=limit).months(limit)
    assert game.world.outcome.ended_by == "limit"
    assert frost(game).frozen(limit).all()


def test_the_forecast_counts_the_frost():
    game = wintry()
    game.city(EDGE, 0)
    view = until(game, 7).view()
    foreseen = ledgers(view, GAME.standing_plan(view), 4)
    assert foreseen == [game.month().realms[0].ledger for _ in range(4)]


def test_frost_bites_before_the_leash_pulls():
    game = Tiny().tune("dragons", rest=0)
    game.scenarios(winter=True, winter_months=20, flagship=True, flagship_range=1)
    place(until(game, 8).flagship(), EDGE)
    assert (game.month().flagship().weariness, distance(game.flagship().area, HOMES[0])) == (20, 1)


def test_a_rule_file_sets_the_numbers_and_the_game_keeps_them(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("scenarios.winter.begins = 0")
    options = GAME.declaration.checked({"winter": True}, 2)
    world = GAME.setup(GAME.load_rules(path), options, [0, 1], b"seed")
    assert GAME.view(world, 0).scenarios.winter.rings[0] == 1
    path.write_text("scenarios.winter.starving = 101")
    with pytest.raises(Mistake, match="starving"):
        GAME.load_rules(path)
