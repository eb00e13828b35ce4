"""Every figure is worked out by hand from the guide's table."""

import pytest
from msgspec.structs import replace

from dragons_server.games.newworld.battle.attacks import make_attacks
from dragons_server.games.newworld.colonies.capture import change_hands
from dragons_server.games.newworld.glory.scoring import keep_accounts
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.diplomacy.ladder import ALLIANCE, EMBARGO, FRIENDSHIP, PACT
from shared.games.newworld.glory.charter import Charter
from shared.games.newworld.glory.points import Points
from tests.dragons_server.games.newworld.battle.field import colony, host, tribe
from tests.dragons_server.games.newworld.builder import play, unit
from tests.dragons_server.games.newworld.glory.contest import contest, earned, stand


def town(world, seat, area, level=1, gold=0, **levels):
    made = colony(world, seat, area, **levels)
    made.buildings = (replace(made.buildings[0], level=level), *made.buildings[1:])
    made.stores = Stores(gold=gold)
    return made


def test_each_activity_is_raised_by_its_own_bonus_and_a_percentage_is_of_all_four():
    world = contest((205,), (0,))
    world.rules = replace(
        world.rules, points=replace(world.rules.points, standing_above=20, standing_below=2)
    )
    nation, bonuses = world.nations[0], {"colonies": 10, "exploration": 20, "diplomacy": 50, "combat": 30}
    nation.charter = Charter(bonuses=bonuses, abilities=("colonist", "trickster"))
    nation.first_revealed, nation.landmark_points, nation.levels_destroyed = 379, 20, 4
    nation.relations.reached = [(1, PACT), (1, FRIENDSHIP), (1, EMBARGO)]
    assert view_of(world, 0).points == Points(
        colonies=225,  # 205 x 1.1 = 225.5
        exploration=68,  # (37 + 20) x 1.2 = 68.4
        diplomacy=63,  # (20 + 20 + 2) x 1.5
        combat=52,  # 4 x 10 x 1.3
        abilities={"colonist": 61, "trickster": 20},  # of 408: 15% = 61.2, 5% = 20.4
    )
    assert [view_of(world, seat).players[0].score for seat in (0, 1)] == [408 + 61 + 20, 408 + 61]


def test_a_level_of_standing_earns_only_the_first_time():
    world = contest((0,), (0,))
    pact, parting = ({"proposals": [{"other": 1, "level": level}]} for level in (PACT, 0))
    for _ in range(2):
        play(world, pact)
        play(world, {}, {"proposals": [{"other": 0, "level": PACT}]})
        assert world.level(0, 1) == PACT
        play(world, parting)
        assert view_of(world, 0).points.diplomacy == world.rules.points.standing_above


def test_a_miser_has_a_point_for_ten_gold_while_it_is_kept():
    world = contest((0, "miser"), (0,))
    rich = town(world, 0, (2, 2), gold=1237)
    town(world, 0, (9, 2), gold=48), town(world, 1, (9, 9), gold=900)
    assert earned(world) == {"miser": 128}  # (1237 + 48) / 10 = 128.5
    rich.stores = Stores()
    assert earned(world) == {"miser": 4}


def test_a_builder_has_a_point_for_each_building_level_while_it_is_held():
    world = contest((0, "builder"), (0,))
    great = town(world, 0, (2, 2), 3, farm=2, mill=3)
    town(world, 0, (9, 2), 1, housing=1)
    assert earned(world) == {"builder": 10}  # 3 + 2 + 3, and 1 + 1
    change_hands(world, great, 1)
    assert earned(world) == {"builder": 2}


@pytest.mark.parametrize(("mission", "points"), [("take", 30), ("destroy", 0)])  # 10 x (2 + 1)
def test_a_conqueror_keeps_ten_for_each_level_taken_and_a_village_is_of_level_one(mission, points):
    world = contest((0, "conqueror"), (0,), war=True)
    host(world, 0, (11, 5), mission, town(world, 1, (12, 5), 2))
    host(world, 0, (3, 5), mission, tribe(world, (4, 5)))
    make_attacks(world)
    assert (world.colonies_of(1), world.tribes, earned(world)) == ([], [], {"conqueror": points})
    world.colonies.clear()
    assert earned(world) == {"conqueror": points}


def test_a_pacifist_sums_colony_levels_less_military_levels_even_below_zero():
    world = contest((0, "pacifist"), (0,))
    town(world, 0, (2, 2), 3), town(world, 0, (9, 2), 2)
    for kind, level in (("infantry", 2), ("explorer", 4), ("leader", 3)):
        unit(world, 0, kind, (2, 2), level)
    play(world), play(world)
    assert earned(world) == {"pacifist": 6}  # 2 x (5 - 2)
    for kind in ("cavalry", "artillery", "infantry"):
        unit(world, 0, kind, (2, 2), 4)
    play(world)
    assert earned(world) == {"pacifist": -3}  # 6 + (5 - 14)


def test_an_ally_has_a_tenth_of_each_living_allys_activity_points():
    world = contest((9, "ally"), (437, "colonist", "trickster"), (258,), (1000,), teams=(0, 1, 0, 2))
    stand(world, 0, 1, ALLIANCE), stand(world, 0, 3, FRIENDSHIP)
    assert earned(world) == {"ally": 68}  # 43 of the ally's 437, and 25 of the team-mate's 258
    world.nations[2].out_at = 1
    assert earned(world) == {"ally": 43}


def test_independence_pays_a_revolutionary_and_ends_a_colonists_points_for_good():
    world = contest((455, "revolutionary", "colonist"), (0,))
    diplomacy = world.rules.diplomacy
    diplomacy = replace(diplomacy, independence=replace(diplomacy.independence, points=250))
    world.rules = replace(world.rules, diplomacy=diplomacy)
    assert earned(world) == {"revolutionary": 0, "colonist": 68}  # 15% of 455 = 68.25
    world.nations[0].relations.independent = True
    keep_accounts(world)
    assert earned(world) == {"revolutionary": 70, "colonist": 0}  # 10% of (455 + 250)
    world.nations[0].relations.independent = False
    assert earned(world) == {"revolutionary": 0, "colonist": 0}


def test_a_trader_has_a_point_a_unit_and_goods_sent_back_count_once():
    world = contest((0, "trader"), (0,), (0,))
    commerce = world.nations[0].commerce
    for deal in ((1, "sell", "wood", 40), (1, "buy", "wood", 40), (1, "sell", "wood", 40)):
        commerce.count_deal(*deal)
    commerce.count_deal(1, "buy", "metals", 15), commerce.count_deal(2, "buy", "wood", 7)
    assert earned(world) == {"trader": 62}  # 40 + 15 + 7


def test_a_missionary_has_ten_a_church_level_and_a_hundred_a_tribe_while_they_last():
    world = contest((0, "missionary"), (0,))
    town(world, 0, (2, 2), church=3), town(world, 0, (9, 2), church=1, farm=2)
    for x, seat in ((2, 0), (7, 0), (12, 1)):
        tribe(world, (x, 9)).converted_by = seat
    assert earned(world) == {"missionary": 240}  # 10 x 4 + 100 x 2
    world.tribes[0].converted_by = None
    assert earned(world) == {"missionary": 140}


def test_a_diplomat_gains_for_each_level_above_neutral_and_pays_for_each_below():
    world = contest((0, "diplomat"), *[(0,)] * 5, teams=(0, 1, 2, 3, 4, 0))
    stand(world, 0, 1, ALLIANCE), stand(world, 0, 2, PACT), stand(world, 0, 3, EMBARGO)
    world.nations[4].war = (0,)
    assert earned(world) == {"diplomat": 250}  # 100 x (3 + 1) - 50 x (1 + 2), and nothing for the team


def test_a_pirate_keeps_a_point_for_every_ten_commodities_taken():
    world = contest((0, "pirate"), (0,), war=True)
    prize = town(world, 1, (12, 5))
    prize.stores, world.nations[0].commerce.plundered = Stores(gold=100, wood=64, crops=9), 14
    host(world, 0, (11, 5), "take", prize)
    make_attacks(world)
    world.colonies.clear()
    assert earned(world) == {"pirate": 18}  # (14 + 100 + 64 + 9) / 10 = 18.7


def test_a_general_has_ten_for_each_level_of_a_beaten_leader_and_the_beaten_has_none():
    world = contest((0, "general"), (0, "general"), war=True)
    beaten = unit(world, 1, "leader", (6, 5), 3)
    unit(world, 1, "infantry", (6, 5), holder=beaten)
    host(world, 0, (5, 5), "destroy", beaten)
    make_attacks(world)
    assert [earned(world, seat) for seat in (0, 1)] == [{"general": 30}, {"general": 0}]


@pytest.mark.parametrize(
    ("nations", "spied"),
    [
        # The leader shows 800 + 15% = 920, and hides 40 more.
        (((100, "spy"), (300, "spy"), (800, "colonist", "trickster")), [92, 92]),
        # The leading spy shows 690, and takes a tenth of the 600 alone.
        (((600, "spy", "colonist"), (300, "spy"), (650,)), [60, 0]),
        # 490 + 50 passes the leader, but who leads was settled before.
        (((490, "spy"), (100, "spy"), (500,)), [50, 50]),
        # The first spy's hidden 24 does not make it the leader.
        (((490, "spy", "trickster"), (100, "spy"), (500,)), [50, 50]),
        # Both lead with 460: one has 400 + 15%.
        (((400, "spy", "colonist"), (460, "spy"), (10,)), [40, 46]),
        # A spy who shares the lead leads.
        (((500, "spy"), (100, "spy"), (500,)), [50, 0]),
    ],
)
def test_two_spies_follow_the_public_leader_unless_one_of_them_leads(nations, spied):
    world = contest(*nations)
    assert [earned(world, seat)["spy"] for seat in (0, 1)] == spied


def test_a_spy_follows_no_nation_that_is_out_and_loses_nothing_to_a_leader_below_zero():
    world = contest((0, "spy", "pacifist"), (900,), (200, "pacifist"))
    world.nations[1].out_at = 1
    assert earned(world)["spy"] == 20
    world.nations[0].feats.peaceful_levels, world.nations[2].feats.peaceful_levels = -90, -250
    assert earned(world)["spy"] == 0


def gamble(rival, winning_score):
    """Three turns at 450, 550 and 650 activity points bank 4.5 + 5.5 + 6.5."""
    world = contest((350, "gambler"), (0,), last_turn=4, winning_score=winning_score)
    for bank in (4, 10):
        world.nations[0].colony_points += 100
        play(world)
        assert earned(world) == {"gambler": bank}
    world.nations[0].colony_points, world.nations[1].colony_points = 650, rival
    play(world)
    return world.outcome


@pytest.mark.parametrize(
    ("rival", "winning_score", "ended_by", "winners", "own"),
    [
        (640, 667, "limit", [1], 650 - 16),
        (634, 667, "limit", [0, 1], 650 - 16),
        (633, 667, "limit", [0], 650 - 16),
        (640, 666, "score", [0], 650 + 16),
        (666, 666, "score", [0, 1], 650 + 16),
        (667, 666, "score", [1], 650 - 16),
    ],
)
def test_a_gamblers_bank_counts_against_them_unless_they_win_outright(
    rival, winning_score, ended_by, winners, own
):
    outcome = gamble(rival, winning_score)
    assert (outcome.ended_by, outcome.winners, outcome.scores) == (ended_by, winners, [own, rival])
