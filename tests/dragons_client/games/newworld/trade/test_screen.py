import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.diplomacy.ladder import EMBARGO, Proposal
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.orders import Answer, Barter, Post, Send, Ship
from tests.dragons_client.games.newworld.trade.coast import Trader, coast
from tests.dragons_server.games.newworld.builder import RULES, unit, world_of

Key, TRADE = Qt.Key, RULES.trade


@pytest.fixture
def at():
    return coast()


@pytest.fixture
def trader(qtbot, at):
    return Trader(qtbot, at.world)


def log_of(trader):
    return "\n".join("".join(span.text for span in line.spans) for line in trader.log)


def test_every_partner_is_listed_and_an_impossible_one_says_why_and_what_would_mend_it(trader, at):
    assert [(title, aside) for title, _, aside in trader.rows()] == [
        ("The mother country", ""),
        ("Bray", ""),
        ("The Oru", ""),
        ("Cove", "closed"),
        ("The Kesh", "closed"),
    ]
    trader.pick("Cove")
    assert faults.NO_ROUTE in trader.says()
    assert "Explore the land between" in trader.says()
    assert not trader.find("trade_order").isVisible()
    trader.pick("Kesh")
    assert faults.HOSTILE in trader.says()
    trader.pick("mother")
    trader.keys(Key.Key_PageDown)
    assert faults.NO_DOCK in trader.says()
    assert ("The Oru", "Too far away", "closed") in trader.rows()


def test_a_coastal_colony_is_sent_to_build_a_dock_and_an_inland_one_to_a_port(trader, at):
    trader.keys(Key.Key_PageDown)
    assert "Bray has no site for one" in trader.says()
    assert "Ashby can trade with them now" in trader.says()
    trader.press("trade_notice_button", "trade_order")
    assert trader.trades == [Ship(at.port.id, "sell", "wood", 20)]
    trader.keys(Key.Key_PageUp)
    trader.press("trade_notice_button")
    assert (trader.table.current, trader.table.colony.colony_id) == (trader.table.colony, at.island.id)


def test_a_distant_tribe_names_the_colony_that_reaches_it_unless_it_is_hostile(trader, at):
    trader.keys(Key.Key_PageUp)
    trader.pick("Kesh")
    assert "both hostile and too far" in trader.says()
    assert "can trade with them" not in trader.says()
    trader.pick("Oru")
    trader.press("trade_notice_button", "trade_order")
    assert trader.trades == [Barter(at.port.id, at.friends.id, "sell", "wood", 20)]


def test_a_tribe_on_the_nations_screen_leads_to_trade_from_the_nearest_colony(trader, at):
    trader.keys(Key.Key_PageUp)
    trader.table.open_tab("nations")
    trader.press("tribe_trade", "trade_order")
    assert trader.trades == [Barter(at.port.id, at.friends.id, "sell", "wood", 20)]


@pytest.mark.parametrize(
    ("last_turn", "told", "left"),
    [(1, "The game ends before it arrives.", ["too late"]), (2, "Arrives as the game ends.", [])],
)
def test_a_crate_that_the_last_turn_overtakes_is_not_promised(qtbot, at, last_turn, told, left):
    at.world.terms = replace(at.world.terms, last_turn=last_turn)
    trader = Trader(qtbot, at.world)
    assert told in trader.says()
    trader.press("trade_order")
    for _ in range(last_turn):
        trader.end_turn()
    assert trader.table.view.outcome
    assert [aside for *_, aside in trader.rows("trade_crates")] == left


def test_a_single_unit_is_named_in_the_singular(trader):
    trader.pick("Bray")
    trader.press("trade_ware_metals")
    trader.type("trade_amount", 1)
    assert "Ashby sends 1 metal to Bray." in trader.says()


def test_a_sale_is_quoted_as_it_is_then_made_and_its_crate_is_listed_and_drawn(trader, at):
    trader.press("trade_ware_metals")
    trader.type("trade_amount", 50)
    gold = 5 * TRADE.mother.sell["metals"]
    assert f"Ashby gives 50 metals for {gold} gold." in trader.says()
    assert "Arrives in turn 3" in trader.says()
    untraded = trader.find("trade_metals").accessibleName()
    trader.keys(Key.Key_Return)
    assert trader.trades == [Ship(at.port.id, "sell", "metals", 50)]
    assert trader.find("trade_operations").accessibleName() == "2 of 3 operations left"
    foreseen = trader.find("trade_metals").accessibleName()
    trader.end_turn()
    assert foreseen == f"Metals: 60, and {at.port.stores.metals} next turn" != untraded
    assert trader.table.trade.chart.convoys[0].way[-1] == at.port.buildings[1].area
    assert trader.rows("trade_crates") == [(f"{gold} gold", "Mother country → Ashby", "next turn")]
    assert f"50 metals for {gold} gold, due in turn 3" in log_of(trader)
    trader.table.trade.colony_wanted.emit(at.port.id)
    assert trader.rows("colony_crates") == [(f"{gold} gold", "From the mother country", "next turn")]


def test_the_amount_stops_at_its_cap_which_is_explained(trader):
    trader.pick("Bray")
    trader.find("trade_amount_slider").setFocus()
    trader.keys(Key.Key_End)
    assert f"At most {TRADE.at_level(1).quantity}: the other colony has the smaller" in trader.says()
    trader.press("trade_ware_goods")
    assert "At most 10: that is all that is left in store" in trader.says()
    assert trader.find("trade_amount").value() == 10


def test_gold_can_be_fetched_from_another_colony_whose_route_is_shown(trader, at):
    trader.pick("Bray")
    way = trader.table.trade.chart.way
    assert (way[0], way[-1]) == (at.port.area, at.inland.area)
    trader.press("trade_side_buy", "trade_ware_gold", "trade_order")
    assert trader.trades == [Send(at.inland.id, at.port.id, "gold", 20)]


def test_with_no_operation_left_only_a_tribe_can_be_traded_with(trader, at):
    trader.press(*["trade_order"] * 4)
    assert len(trader.trades) == TRADE.at_level(2).operations
    assert faults.NO_CAPACITY in trader.says()
    assert ("Bray", "No operations left", "closed") in trader.rows()
    trader.pick("Oru")
    trader.press("trade_order")
    assert trader.trades[-1] == Barter(at.port.id, at.friends.id, "sell", "wood", 20)


def test_a_standing_trade_outlasts_the_turn_and_can_be_changed_and_cancelled(trader, at):
    trader.press("trade_repeat", "trade_order")
    trader.end_turn()
    assert trader.rows("trade_orders") == [("Sell 20 wood", "Ashby → mother country", "every turn")]
    trader.pick("Oru")
    trader.pick("Sell 20", "trade_orders")
    trader.type("trade_amount", 35)
    trader.keys(Key.Key_Escape)
    assert trader.trades == [Ship(at.port.id, "sell", "wood", 20, True)]
    trader.pick("Sell 20", "trade_orders")
    trader.type("trade_amount", 30)
    trader.press("trade_order")
    assert trader.trades == [Ship(at.port.id, "sell", "wood", 30, True)]
    trader.pick("Sell 30", "trade_orders")
    trader.keys(Key.Key_Delete)
    assert trader.trades == []
    assert not trader.find("trade_keep").isVisible()


def test_a_standing_trade_that_waits_is_warned_of(trader, at):
    trader.press("trade_ware_goods", "trade_repeat", "trade_order")
    assert trader.rows("trade_orders")[0][2] == "only 10 now"
    assert not trader.badges.get("trade")
    trader.end_turn()
    concern = trader.table.desk.concerns["trade"]
    assert (concern.detail, concern.remedy.trades) == (f"Ashby: {faults.NO_STOCK}", ())
    assert trader.badges["trade"]


def test_a_crate_that_must_pass_an_enemy_is_warned_of_until_it_is_escorted(trader, at):
    trader.pick("Bray")
    trader.press("trade_order")
    trader.end_turn({"war": [0]})
    assert "trade" not in trader.table.desk.concerns
    lurker = unit(at.world, 1, "infantry", trader.table.view.trade.crates[0].way[-4])
    unit(at.world, 0, "explorer", (lurker.area[0], lurker.area[1] + 1))
    trader.end_turn()
    assert trader.table.desk.concerns["trade"].link == lurker.area
    for x in (-1, 1):
        unit(at.world, 0, "infantry", (lurker.area[0] + x, lurker.area[1]))
    trader.show()
    assert "trade" not in trader.table.desk.concerns


def test_an_offer_is_posted_partly_taken_up_and_withdrawn(trader, at):
    trader.keys(Key.Key_2)
    trader.type("trade_price", 15)
    trader.press("trade_order")
    assert trader.trades == [Post(at.port.id, "sell", "wood", 20, 15)]
    assert trader.rows("trade_orders")[0][2] == "offer"
    trader.end_turn()
    (offer,) = trader.table.view.trade.offers
    trader.pick("Yours")
    trader.press("trade_notice_button")
    assert "being withdrawn" in trader.rows()[1][1]
    trader.end_turn({"trades": [Answer(at.rival.id, offer.id, 10)]})
    assert [row[:2] for row in trader.rows("trade_results")] == [
        ("Sold 10 wood", "15 gold · Henrik · Ashby"),
        ("Offer withdrawn", "Ashby, with 10 wood left"),
    ]


def test_an_offer_is_answered_once_and_picking_it_again_changes_the_answer(trader, at):
    trader.end_turn({"trades": [Post(at.rival.id, "sell", "metals", 40, 20)]})
    (offer,) = trader.table.view.trade.offers
    assert "Henrik offers 40 metals on the market, at 20 gold for 10." in log_of(trader)
    next(line for line in trader.log if line.icon == "scroll").follow()
    trader.pick("Sells 40 metals")
    assert "Ashby gives 80 gold for 40 metals." in trader.says()
    trader.press("trade_order")
    assert faults.ANSWERED not in trader.says()
    trader.pick("Sells 40 metals")
    trader.type("trade_amount", 15)
    trader.press("trade_order")
    assert trader.trades == [Answer(at.port.id, offer.id, 15)]


def test_each_policy_towards_a_rivals_crates_undoes_the_last(trader):
    def policy():
        return trader.table.plan.tariffs, trader.table.plan.proposals

    trader.press("trade_page_tolls")
    trader.pick("Amara")
    trader.press("trade_toll_seize")
    assert policy() == ((), (Proposal(2, EMBARGO),))
    trader.press("trade_toll_tariff")
    assert policy() == ((2,), ())
    trader.press("trade_toll_pass")
    assert policy() == ((), ())
    trader.end_turn({}, {"war": [0]})
    assert trader.rows()[1][:2] == ("Amara", "Their crates are seized")
    assert not trader.find("trade_toll_pass").isEnabled()


def test_the_colony_screen_and_the_log_lead_to_that_colonys_trade(trader, at):
    trader.table.trade.colony_wanted.emit(at.inland.id)
    trader.press("colony_trade")
    assert trader.find("trade_colony").currentText() == "Bray"
    assert "Ashby" in trader.says("trade_form")
    assert trader.find("trade_order").isVisible()
    trader.press("trade_order", "trade_next")
    trader.end_turn()
    next(line for line in trader.log if line.icon == "scales").follow()
    assert trader.find("trade_colony").currentText() == "Bray"


def test_a_click_on_the_map_picks_that_partner(trader, at):
    trader.pick("Bray")
    chart = trader.table.trade.chart
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.camera.middle(at.friends.area).toPoint())
    assert "The Oru" in trader.says("trade_form")


def test_an_empty_store_is_named_and_orders_nothing(qtbot, at):
    at.port.stores = Stores()
    trader = Trader(qtbot, at.world)
    trader.press("trade_side_buy", "trade_order")
    assert faults.NO_GOLD in trader.says()
    assert trader.trades == []


def test_a_nation_with_no_colony_is_told_how_trade_begins(qtbot):
    trader = Trader(qtbot, world_of())
    trader.keys(Key.Key_PageDown, Key.Key_3)
    assert "Found one with a settler" in trader.says()


def test_tab_reaches_every_control_of_a_trade_from_left_to_right(trader):
    trader.press("trade_order")
    trader.find("trade_colony").setFocus()
    wanted, reached = ["trade_page_direct", "trade_partners", "trade_ware_wood", "trade_amount"], []
    wanted += ["trade_repeat", "trade_order", "trade_orders", "trade_cancel", "trade_crates"]
    for _ in range(26):
        trader.keys(Key.Key_Tab)
        reached.append(trader.window.focusWidget().objectName())
    assert [name for name in reached if name in wanted][: len(wanted)] == wanted


def test_a_watcher_is_offered_no_trade(trader):
    trader.pick("Bray")
    trader.show(seat=None)
    assert "only watching" in trader.says()
    assert not trader.find("trade_order").isVisible()


def test_undo_while_an_order_is_being_changed_ends_the_change(trader):
    trader.press("trade_order", "trade_edit")
    assert trader.find("trade_keep").isVisible()
    trader.press("undo")
    assert (trader.trades, trader.find("trade_keep").isVisible()) == ([], False)


def test_a_trade_is_ordered_by_keyboard_alone(trader, at):
    trader.keys(Key.Key_Down, Key.Key_Return, Key.Key_3, Key.Key_1, Key.Key_Return)
    assert trader.trades == [Send(at.port.id, at.inland.id, "wood", 31)]
