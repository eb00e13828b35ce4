import msgspec
import pytest

from dragons_server.bots.newworld.leanings import Leaning, leaning_of
from dragons_server.bots.newworld.skills import SKILLS, heeded
from dragons_server.bots.newworld.trading import Budget, Merchant
from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.sight import update_knowledge
from shared.games.newworld.colonies.colony import Building
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.diplomacy.ladder import ALLIANCE, EMBARGO, NEUTRAL, PACT, Proposal
from shared.games.newworld.glory.charter import ABILITIES, Charter
from shared.games.newworld.scenarios.flagship import own_flagship
from shared.games.newworld.trade.orders import Answer, Barter, Post, Send, Ship
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.bots.newworld.test_levels import SMALL, company, neighbours
from tests.dragons_server.games.newworld.battle.field import tribe
from tests.dragons_server.games.newworld.builder import play, world_of
from tests.dragons_server.games.newworld.trade.harbour import coast, orders, town, trade

GOLD = Stores(gold=900)


def with_abilities(world, *abilities):
    world.nations[0].charter = Charter(abilities=abilities)
    return world


def trades(world, wished, *abilities):
    """Of seat 0, whose first colony is waiting for ``wished``."""
    update_knowledge(world)
    view = GAME.view(with_abilities(world, *abilities), 0)
    budgets = {
        each.id: Budget(each.stores, Stores() if n else wished) for n, each in enumerate(view.colonies)
    }
    return Merchant(view, leaning_of(view.charter), budgets).trades()


def plan_of(world, level="hard"):
    update_knowledge(world)
    table = Table([level, *["idle"] * (len(world.nations) - 1)], world=world)
    plan = table.plans()[0]
    assert not table.dropped
    return plan


def test_a_colony_is_sent_what_it_waits_for_by_one_that_can_spare_it():
    world = coast()
    poor, rich = town(world, 0, (5, 5), stores=Stores()), town(world, 0, (15, 5), stores=Stores(wood=200))
    assert trades(world, Stores(wood=30)) == (Send(rich.id, poor.id, "wood", 30),)


def test_idle_gold_buys_from_the_mother_country_only_while_loyal():
    world = coast()
    port = town(world, 0, (35, 5), dock=(36, 5), stores=GOLD)
    assert trades(world, Stores(metals=70)) == (Ship(port.id, "buy", "metals", 70),)
    world.nations[0].relations.independent = True
    assert [type(each) for each in trades(world, Stores(metals=70))] == [Post]


def test_a_tribe_is_preferred_where_it_is_cheaper():
    world = coast()
    port, people = town(world, 0, (35, 5), dock=(36, 5), stores=GOLD), tribe(world, (30, 10), True)
    world.nations[0].seen_tribes = {each.id: each for each in GAME.watchers_view(world, True).tribes}
    assert trades(world, Stores(wood=30)) == (Barter(port.id, people.id, "buy", "wood", 30),)


@pytest.mark.parametrize(("price", "answered"), [(15, True), (200, False)])
def test_an_offer_is_answered_only_at_a_sane_price(price, answered):
    world = coast()
    town(world, 0, (5, 5), stores=GOLD)
    trade(world, {}, orders(Post(town(world, 1, (15, 5)).id, "sell", "metals", 30, price)))
    assert any(isinstance(each, Answer) for each in trades(world, Stores(metals=30))) == answered


def test_a_trader_offers_what_another_would_keep():
    world = coast()
    town(world, 0, (5, 5), stores=Stores(wood=150))
    assert trades(world, Stores()) == ()
    assert [(type(each), each.ware) for each in trades(world, Stores(), "trader")] == [(Post, "wood")]


def test_a_miser_sells_all_as_the_end_nears():
    world = coast()
    port, world.turn = town(world, 0, (35, 5), dock=(36, 5), stores=Stores(metals=100)), 76
    assert trades(world, Stores()) == ()
    assert trades(world, Stores(), "miser") == (Ship(port.id, "sell", "metals", 100),)


def test_two_bots_strike_a_deal_on_the_market():
    world = coast()
    town(world, 0, (5, 5), stores=Stores(wood=900))
    buyer = town(world, 1, (15, 5), stores=GOLD)
    update_knowledge(world)
    table = Table(["hard", "hard", *["idle"] * (len(world.nations) - 2)], world=world).play(8)
    assert all(each.commerce.traded for each in world.nations[:2])
    assert buyer.stores.wood > 0
    assert not table.dropped


def three(*abilities):
    """Seat 1 is the near neighbour of seat 0, and seat 2 the far one."""
    world = with_abilities(world_of(*["." * 30] * 8, teams=(0, 1, 2)), *abilities)
    for seat, across in enumerate((3, 8, 25)):
        add_colony(world, seat, (across, 3))
    update_knowledge(world)
    return world


@pytest.mark.parametrize(("abilities", "near"), [((), NEUTRAL), (("diplomat",), PACT), (("ally",), PACT)])
def test_a_far_nations_pact_is_accepted_and_the_nearest_ones_only_by_those_who_court(abilities, near):
    world, offer = three(*abilities), {"proposals": [Proposal(0, PACT)]}
    play(world, {}, offer, offer)
    assert plan_of(world).proposals == (Proposal(1, near), Proposal(2, PACT))


def test_the_caretaker_answers_no_offer_and_makes_no_trade():
    world = three()
    world.colonies_of(0)[0].stores = Stores(*[900] * 5)
    play(world, {}, {}, {"proposals": [Proposal(0, PACT)]})
    for level, deals in (("caretaker", False), ("hard", True)):
        plan = plan_of(world, level)
        assert (bool(plan.proposals), bool(plan.trades)) == (deals, deals)


def test_two_diplomats_climb_to_an_alliance():
    world = three("diplomat")
    world.turn, world.nations[1].charter = 10, world.nations[0].charter
    assert Table(["easy", "easy", "idle"], world=world).play(15).world.level(0, 1) == ALLIANCE


def test_a_pirate_levies_on_all_and_lays_an_embargo_on_its_neighbour():
    world = three("pirate")
    world.turn = 20
    assert plan_of(world).tariffs == (1, 2)
    assert Proposal(1, EMBARGO) in plan_of(world).proposals
    assert plan_of(with_abilities(world)).tariffs == (1,)


@pytest.mark.parametrize(
    ("abilities", "level", "attacks"),
    [
        ((), NEUTRAL, True),
        ((), PACT, False),
        (("trickster",), PACT, True),
        (("pacifist",), NEUTRAL, False),
        (("diplomat",), NEUTRAL, False),
        (("spy",), NEUTRAL, False),
    ],
)
def test_who_attacks_a_weak_neighbour_that_leads(abilities, level, attacks):
    table, _ = neighbours("hard", 6)
    world = with_abilities(table.world, *abilities)
    world.nations[1].colony_points = 50
    if level:
        world.nations[0].relations.levels[1] = world.nations[1].relations.levels[0] = level
    assert table.play(4).world.at_war(0, 1) == attacks


@pytest.mark.parametrize(
    ("abilities", "attacks"), [((), False), (("conqueror",), True), (("general",), True)]
)
def test_the_warlike_strike_sooner(abilities, attacks):
    table, _ = neighbours("hard", 6)
    with_abilities(table.world, *abilities).turn = SKILLS["hard"].war_from - 5
    assert table.play(4).world.at_war(0, 1) == attacks


def grown(*abilities, fort=3, people=600):
    world = with_abilities(world_of(), *abilities)
    home = add_colony(world, 0, (5, 5))
    add_colony(world, 1, (14, 14))
    home.buildings = (Building("centre", home.area, 3), Building("fort", (6, 5), fort))
    home.people, home.stores = people, Stores(*[5000] * 5)
    world.turn, world.nations[0].colony_points = 40, 900
    return world


@pytest.mark.parametrize(
    ("abilities", "fort", "people", "declares"),
    [
        ((), 3, 600, True),
        ((), 1, 600, False),
        (("colonist",), 3, 600, False),
        ((), 3, 1000, False),
        (("revolutionary",), 3, 1000, True),
    ],
)
def test_independence_is_declared_when_it_pays_and_the_walls_will_hold(abilities, fort, people, declares):
    assert plan_of(grown(*abilities, fort=fort, people=people)).independence == declares


@pytest.mark.parametrize(("abilities", "declares"), [((), False), (("revolutionary",), True)])
def test_normal_rebels_only_if_its_nation_leans_to_it(abilities, declares):
    assert plan_of(grown(*abilities, fort=4), "normal").independence == declares


def test_a_rebels_company_is_called_to_the_capital():
    world = grown()
    leader = company(world, (12, 3))
    play(world, {"independence": True})
    assert plan_of(world).units[leader.id].goal == (5, 5)


def test_a_bot_rises_and_beats_the_royal_army():
    world = grown()
    table = Table(["hard", "idle"], world=world).play(1)
    relations = world.nations[0].relations
    assert relations.expedition
    table.play(15)
    assert (relations.independent, relations.expedition) == (True, None)
    assert world.nations[0].levels_destroyed > 0
    assert not table.dropped


def test_a_missionary_builds_more_churches_and_a_builder_more_of_everything():
    def built(*abilities):
        world = grown(*abilities)
        home = world.colonies_of(0)[0]
        Table(["caretaker", "idle"], world=world).play(15)
        return home.levels("church"), sum(each.level for each in home.buildings)

    churches, levels = built()
    assert built("missionary")[0] > churches
    assert built("builder")[1] > levels


@pytest.mark.parametrize(("level", "turns"), [("hard", 12), ("normal", 3), ("easy", 2)])
def test_a_lower_level_spends_on_its_abilities_in_fewer_turns_but_always_courts(level, turns):
    leaning = Leaning(builds=True, preaches=True, peddles=True, courts=True)
    played = [heeded(leaning, SKILLS[level], turn) for turn in range(12)]
    assert (played.count(leaning), played.count(Leaning(courts=True))) == (turns, 12 - turns)


def test_every_ability_but_the_colonists_has_a_leaning():
    assert [each for each in ABILITIES if leaning_of(Charter(abilities=(each,))) == Leaning()] == ["colonist"]


def test_random_gives_every_kind_of_trade_and_treaty_order_and_all_are_legal():
    world = coast()
    for seat, down in enumerate((4, 18, 32)):
        town(world, seat, (35, down), 3, dock=(36, down), stores=Stores(*[3000] * 5)).people = 700
        town(world, seat, (25, down))
    tribe(world, (30, 10), True)
    table, kinds, parts = Table(["random"] * 3, world=world), set(), set()
    for _ in range(20):
        plans = table.plans()
        kinds |= {type(each) for plan in plans for each in plan.trades}
        parts |= {part for plan in plans for part, given in msgspec.structs.asdict(plan).items() if given}
        GAME.advance(world, plans)
    assert kinds == {Send, Ship, Barter, Post, Answer}
    assert parts >= {"proposals", "independence", "withdrawn", "tariffs"}
    assert not table.dropped


def test_a_bot_keeps_its_flagship_at_home_and_sinks_an_idle_ones():
    table = Table(["hard", "idle"], flagship=True, tribes=0, **SMALL).play(20)
    view = table.views()[0]
    assert own_flagship(view).area == view.moorings[0]
    outcome = table.play().world.outcome
    assert (outcome.ended_by, list(outcome.winners), table.dropped) == ("flagship", [0], [])
