from shared.games.talisman.edits import standing_plan
from shared.games.talisman.events import DragonDeserted, DragonHungry, TreasuryDry
from shared.games.talisman.forecast import ledgers
from tests.dragons_server.games.talisman.builder import Tiny


def penniless(gold=0):
    game = Tiny()
    game.realms[0].gold = gold
    return game, {"cities": {str(game.home().id): {"tax": 0}}}


def test_the_ledger_shows_food_heat_investment_and_research_as_forecast():
    game = Tiny()
    game.dragon(0, (9, 9)), game.egg(nest=0, heat=100)
    upload = {"cities": {str(game.home().id): {"defence": 7, "tech": 9}}, "research": {"gold": 25}}
    forecast = ledgers(game.view(), game.check(upload)[0])[0]
    ledger = game.month(upload).view().ledger
    assert ledger == forecast
    assert (ledger.food, ledger.heat, ledger.investment, ledger.research) == (10, 60, 16, 25)
    assert game.view().gold == 10_000 + ledger.taxes - 111


def test_the_forecast_holds_for_months_ahead():
    game = Tiny()
    game.dragon(0, (12, 2), goal=(2, 2)), game.egg(nest=0, heat=100)
    view = game.look().view()
    assert ledgers(view, standing_plan(view), 6) == [game.month().view().ledger for _ in range(6)]


def test_a_dragon_at_home_eats_three_times_as_much():
    game = Tiny()
    game.dragon(0), game.dragon(1, (9, 9))
    game.month()
    assert game.view(0).ledger.food == 3 * game.view(1).ledger.food > 0


def test_eggs_are_lost_when_the_treasury_runs_dry():
    game, no_tax = penniless(gold=9)
    game.egg(nest=0), game.egg(nest=1)
    game.month(no_tax)
    assert game.told(TreasuryDry)[0].eggs_lost == 2
    assert [egg.nest for egg in game.view().eggs] == [None]


def test_food_is_paid_first_and_the_rest_is_cut_back():
    game, no_tax = penniless(gold=25)
    dragon = game.dragon(0, (9, 9))
    ledger = game.month(no_tax | {"research": {"gold": 100, "spells": ["mend"]}}).view().ledger
    assert (ledger.food, ledger.research, ledger.unpaid, ledger.closing) == (10, 15, 85, 0)
    assert dragon.hunger == 0
    assert game.realms[0].energy == {"mend": 15}


def test_unfed_dragons_tire_and_then_desert():
    game, no_tax = penniless()
    dragon = game.dragon()
    assert game.month(no_tax).told(DragonHungry)
    assert dragon.weariness > 0
    assert game.months(game.rules.money.months_to_desert - 1).told(DragonDeserted)
    assert not game.lives(dragon)
    assert game.view().gold == 0
