from dragons_server.games.newworld.views import view_of
from shared.games.newworld.colonies.colony import Build
from shared.games.newworld.colonies.outlook import next_turn
from shared.games.newworld.colonies.schedule import schedule
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.edits import with_tariff, with_trade, with_withdrawal, without_trade
from shared.games.newworld.trade.orders import Send, Ship
from shared.games.newworld.trade.quotes import quote
from tests.dragons_server.games.newworld.builder import play
from tests.dragons_server.games.newworld.trade.harbour import coast, orders, town


def test_a_quote_gives_the_price_route_and_arrival_and_what_limits_the_quantity():
    world = coast()
    port = town(world, 0, (35, 30), dock=(36, 30), stores=Stores(gold=100))
    quoted = quote(view_of(world, 0), Plan(), Ship(port.id, "buy", "metals", 15))
    assert (quoted.fault, quoted.most, quoted.limit, quoted.price) == (None, 38, "gold", 26)
    assert (quoted.gives, quoted.gets, quoted.arrives) == (Stores(gold=39), Stores(metals=15), 4)
    assert (quoted.route.way[0], quoted.route.way[-1]) == ((36, 30), (39, 0))


def test_a_refused_quote_still_says_the_most_and_a_changed_row_frees_its_own_share():
    world = coast()
    home, other = town(world, 0, (2, 5), 2, stores=Stores(wood=50)), town(world, 0, (9, 5))
    view, send = view_of(world, 0), Send(home.id, other.id, "wood", 30)
    added, changed = (quote(view, Plan(trades=(send,)), send, row) for row in (None, 0))
    assert (added.fault, added.most, added.limit, added.gives) == (faults.NO_STOCK, 20, "stock", Stores())
    assert (changed.fault, changed.most, changed.limit) == (None, 40, "their_centre")


def test_the_schedule_counts_on_crates_to_come_and_trades_that_repeat():
    world = coast(teams=(0,))
    rich, poor = town(world, 0, (2, 5)), town(world, 0, (19, 5), stores=Stores(gold=100, wood=100, crops=99))
    send, fort = Send(rich.id, poor.id, "metals", 3, repeat=True), Build((20, 4), "fort")
    view, plan = view_of(world, 0), Plan(trades=(send,))
    assert [schedule(view, poor, [fort], each)[0].turn for each in (None, plan)] == [11, 7]
    assert next_turn(view, rich, rich.orders, plan).traded == Stores(metals=-3)
    play(world, orders(send, colonies={poor.id: {"queue": [fort]}}))
    while poor.queue:
        assert schedule(view_of(world, 0), poor, poor.queue)[0].turn == 7
        play(world)
    assert world.turn == 8


def test_edits_change_one_trade_and_leave_the_rest():
    one, two, three = (Ship(1, "buy", "wood", quantity) for quantity in (1, 2, 3))
    plan = with_trade(with_trade(Plan(), one), two)
    assert (with_trade(plan, three, 0).trades, without_trade(plan, 0).trades) == ((three, two), (two,))
    plan = with_withdrawal(with_tariff(with_tariff(with_tariff(plan, 3), 1), 3), 9)
    assert (plan.tariffs, plan.withdrawn) == ((1, 3), (9,))
    assert with_withdrawal(with_tariff(plan, 1, levied=False), 9, withdrawn=False) == Plan(
        trades=(one, two), tariffs=(3,)
    )
