import pytest

from shared.games.talisman.events import GiftGiven, VisitorCame
from shared.games.talisman.forecast import ledgers
from tests.dragons_server.games.talisman.builder import RULES, Tiny


def visited():
    game = Tiny().tune("visitors", chance=100).month().tune("visitors", chance=0)
    assert game.told(VisitorCame)
    return game, game.view().offers[0]


def test_a_visitor_sells_an_egg_for_gold_as_the_forecast_says():
    game, offer = visited()
    forecast = ledgers(game.view(), game.check({"purchases": [offer.id]})[0])[0]
    view = game.month({"purchases": [offer.id]}).view()
    assert (view.eggs[-1].breed, len(view.eggs), view.offers) == (offer.breed, 2, [])
    assert view.ledger == forecast
    assert view.gold == game.view(1).gold - offer.price


def test_an_offer_stands_for_a_few_months_only():
    game, offer = visited()
    assert game.months(RULES.visitors.months - 1).view().offers == [offer]
    assert game.world.month == offer.until
    assert game.month().check({"purchases": [offer.id]})[1][0].reason == "No visitor offers that egg."


def test_the_same_gold_cannot_be_both_spent_and_given():
    game, offer = visited()
    game.realms[0].gold = offer.price
    plan, dropped = game.check({"purchases": [offer.id] * 2, "gifts": [{"to": 1, "gold": 1}]})
    assert (plan.purchases, plan.gifts) == ((offer.id,), ())
    assert [order.order for order in dropped] == ["purchases.1", "gifts.0"]


def test_gold_eggs_cities_and_dragons_can_be_given_once():
    game = Tiny(seats=3)
    pieces = [game.egg(), game.city((9, 9), seat=0, tax=100), game.dragon(0, (9, 9), goal=(20, 9))]
    game.month({"gifts": [{"to": 1, "gold": 700}, *({"to": 1, "piece": piece.id} for piece in pieces)]})
    assert [gift.what for gift in game.told(GiftGiven, 1)] == ["gold", "egg", "city", "dragon"]
    assert not game.told(GiftGiven, 2)
    giver, taker = game.view(0), game.view(1)
    assert (giver.ledger.dealings, taker.ledger.dealings) == (-700, 700)
    assert [len(held) for held in (giver.eggs, giver.cities, giver.dragons)] == [1, 1, 0]
    assert [len(held) for held in (taker.eggs, taker.cities, taker.dragons)] == [2, 2, 1]
    assert (pieces[1].uprising, pieces[2].area) == (0, (9, 9))
    assert not game.month().told(GiftGiven)


@pytest.mark.parametrize("what", ["home", "warm egg", "carrier", "rival's dragon", "twice"])
def test_some_things_cannot_be_given(what):
    game = Tiny()
    carrier, given = game.dragon(), game.dragon()
    game.give_part(0, carrier)
    piece = {
        "home": game.home(),
        "warm egg": game.egg(nest=0),
        "carrier": carrier,
        "rival's dragon": game.dragon(1),
        "twice": given,
    }[what]
    _, dropped = game.check({"gifts": [{"to": 1, "piece": given.id}, {"to": 1, "piece": piece.id}]})
    assert [order.order for order in dropped] == ["gifts.1"]


def test_a_gift_goes_only_to_another_player():
    assert len(Tiny().check({"gifts": [{"to": 0, "gold": 1}, {"to": 2, "gold": 1}]})[1]) == 2
