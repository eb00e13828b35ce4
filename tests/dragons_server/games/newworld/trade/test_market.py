import pytest

from dragons_server.games.newworld.views import view_of, watchers_view
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.diplomacy.ladder import EMBARGO
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.events import DealStruck, OfferClosed, TradeFailed
from shared.games.newworld.trade.orders import Answer, Post, Ship
from tests.dragons_server.games.newworld.builder import told
from tests.dragons_server.games.newworld.trade.harbour import (
    PLENTY,
    coast,
    land_all,
    orders,
    refusals,
    town,
    trade,
)


def market(side="sell", quantity=30, price=15, level=1, **options):
    """Seat 0 has posted offer 1, for wood."""
    world = coast(**options)
    towns = [town(world, seat, (5 + 12 * seat, 5), level if seat == 0 else 1) for seat in range(3)]
    trade(world, orders(Post(towns[0].id, side, "wood", quantity, price)))
    return world, *towns


def test_a_sale_is_held_in_escrow_and_both_sides_get_crates():
    world, seller, buyer, _ = market()
    assert seller.stores.wood == 470
    trade(world, {}, orders(Answer(buyer.id, 1, 30)))
    assert (seller.stores.gold, buyer.stores.gold, buyer.stores.wood) == (500, 455, 500)
    assert told(world, 0, DealStruck) == [DealStruck(seller.name, seller.area, 1, "sell", "wood", 30, 45, 4)]
    assert told(world, 1, DealStruck) == [DealStruck(buyer.name, buyer.area, 0, "buy", "wood", 30, 45, 4)]
    assert [each.why for each in told(world, 0, OfferClosed)] == ["filled"]
    assert world.nations[2].events == world.offers == []
    land_all(world)
    assert (seller.stores.gold, buyer.stores.wood) == (545, 530)


def test_an_offer_to_buy_holds_its_gold_and_returns_what_rounding_leaves():
    world, buyer, seller, _ = market("buy")
    assert buyer.stores.gold == 455
    trade(world, {}, orders(Answer(seller.id, 1, 13)))
    assert [each.quantity for each in view_of(world, 2).trade.offers] == [17]
    trade(world, {}, orders(Answer(seller.id, 1, 17)))
    land_all(world)
    assert (buyer.stores.gold, buyer.stores.wood, seller.stores.gold) == (456, 530, 500 + 19 + 25)


@pytest.mark.parametrize(("asked", "got"), [((30, 30), (15, 15)), ((30, 8), (22, 8)), ((16, 30), (15, 15))])
def test_those_who_answer_at_once_share_equally_and_pay_only_for_their_share(asked, got):
    world, _, *buyers = market(price=10)
    trade(world, {}, *(orders(Answer(each.id, 1, n)) for each, n in zip(buyers, asked, strict=True)))
    assert [told(world, seat, DealStruck)[0].missed for seat in (1, 2)] == [
        asked[0] - got[0],
        asked[1] - got[1],
    ]
    land_all(world)
    assert [(each.stores.wood, each.stores.gold) for each in buyers] == [(500 + n, 500 - n) for n in got]


def test_the_dice_and_not_the_seat_decide_who_gets_the_last_one():
    outbid = []
    for seed in range(12):
        world, _, *buyers = market(quantity=1, seed=seed)
        trade(world, {}, *(orders(Answer(each.id, 1, 1)) for each in buyers))
        [loser] = [seat for seat in (1, 2) if told(world, seat, TradeFailed)]
        assert buyers[loser - 1].stores == PLENTY
        outbid.append(loser)
    assert set(outbid) == {1, 2}


def test_an_answer_is_met_before_the_offer_is_withdrawn():
    world, seller, buyer, _ = market()
    trade(world, {"withdrawn": [1]}, orders(Answer(buyer.id, 1, 10)))
    assert [(each.why, each.left) for each in told(world, 0, OfferClosed)] == [("withdrawn", 20)]
    land_all(world)
    assert (seller.stores.wood, buyer.stores.wood) == (490, 510)


def test_an_offer_lapses_after_eight_turns_and_its_escrow_returns():
    world, seller, _, _ = market()
    for _ in range(8):
        assert seller.stores.wood == 470
        trade(world)
    assert ([each.why for each in told(world, 0, OfferClosed)], seller.stores) == (["lapsed"], PLENTY)


def test_an_answer_costs_an_operation_and_is_capped_by_the_smaller_centre():
    world, _, buyer, _ = market(quantity=100, level=3)
    post, answer = Post(buyer.id, "sell", "goods", 1, 50), Answer(buyer.id, 1, 40)
    assert refusals(world, 1, Answer(buyer.id, 1, 41), answer, post, post) == [
        faults.OVER_CAP,
        faults.NO_CAPACITY,
    ]


def test_an_offer_is_answered_once_a_turn_by_others_and_withdrawn_only_by_its_owner():
    world, seller, buyer, _ = market()
    answers = [Answer(buyer.id, key, quantity) for key, quantity in ((2, 1), (1, 31), (1, 5), (1, 5))]
    assert refusals(world, 1, *answers, withdrawn=[1]) == [
        faults.NO_OFFER,
        faults.OVER_OFFER,
        faults.ANSWERED,
        faults.NOT_OWN_OFFER,
    ]
    assert refusals(world, 0, Answer(seller.id, 1, 5)) == [faults.OWN_OFFER]


def test_a_nation_has_six_offers_at_most():
    world, seller, _, _ = market(level=4)
    assert refusals(world, 0, *[Post(seller.id, "buy", "crops", 10, 5)] * 6) == [faults.TOO_MANY_OFFERS]


def test_war_and_embargo_close_the_market_and_hide_the_colony_but_a_struck_deal_arrives():
    world, _, buyer, third = market()
    trade(world, {}, orders(Answer(buyer.id, 1, 10)))
    world.nations[0].war = (1,)
    world.nations[0].relations.levels[2] = world.nations[2].relations.levels[0] = EMBARGO
    assert refusals(world, 1, Answer(buyer.id, 1, 1)) == [faults.AT_WAR]
    assert refusals(world, 2, Answer(third.id, 1, 1)) == [faults.EMBARGO]
    assert [view_of(world, seat).trade.offers[0].port for seat in (1, 2)] == [None, None]
    land_all(world)
    assert buyer.stores.wood == 510


def test_an_offer_tells_nothing_of_uncharted_land_and_nobody_sees_anothers_crates_or_route():
    world, seller, buyer, third = market()
    world.nations[2].chart = Chart.blank(40, 40)
    trade(world, {}, orders(Answer(buyer.id, 1, 10)))
    own, answering, stranger = (view_of(world, seat).trade for seat in range(3))
    assert (own.offers[0].escrow, answering.offers[0].escrow) == (Stores(wood=20), Stores())
    assert (answering.offers[0].port.area, stranger.offers[0].port) == (seller.area, None)
    assert refusals(world, 2, Answer(third.id, 1, 1)) == [faults.UNCHARTED]
    assert [(each.commodity, each.way) for each in own.crates] == [("gold", ())]
    assert [(each.commodity, each.way[-1]) for each in answering.crates] == [("wood", buyer.area)]
    assert stranger.crates == watchers_view(world, False).trade.crates == ()
    assert len(watchers_view(world, True).trade.crates) == 2


def test_a_trader_counts_wares_that_go_back_and_forth_with_one_player_once():
    world = coast()
    towns = [town(world, seat, (5 + 8 * seat, 5), dock=(36, seat)) for seat in range(3)]

    def deal(side, ware, quantity, other):
        trade(world, orders(Post(towns[0].id, side, ware, quantity, 10)))
        trade(world, *[{}] * other, orders(Answer(towns[other].id, world.offers[0].id, quantity)))
        return [nation.commerce.traded for nation in world.nations]

    assert deal("sell", "wood", 30, 1) == [30, 30, 0]
    assert deal("buy", "wood", 30, 1) == deal("sell", "wood", 30, 1) == [30, 30, 0]
    assert deal("sell", "wood", 10, 1) == [40, 40, 0]
    assert deal("buy", "crops", 5, 1) == [45, 45, 0]
    assert deal("buy", "wood", 20, 2) == [65, 45, 20]
    trade(world, orders(Ship(towns[0].id, "sell", "wood", 50)))
    assert world.nations[0].commerce.traded == 65
