import pytest

from dragons_server.games.newworld.battle.attacks import make_attacks
from dragons_server.games.newworld.glory.scoring import points_of
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.battle import checking
from shared.games.newworld.battle.armies import army_of, behind_walls
from shared.games.newworld.battle.events import AssaultWaits, BattleFought, ColonyFell, UnitsLost
from shared.games.newworld.battle.odds import odds
from shared.games.newworld.events import OrderFailed
from shared.games.newworld.tribes.events import VillageTaken
from shared.games.newworld.units.checking import unit_fault
from shared.games.newworld.units.unit import UnitOrders
from shared.games.newworld.view import SeenUnit
from tests.dragons_server.games.newworld.battle.field import colony, host, tribe
from tests.dragons_server.games.newworld.builder import play, told, unit, world_of


def armies(world):
    (battle,) = told(world, 0, BattleFought)
    return battle.record.armies


def reasons(world):
    return [event.reason for event in told(world, 0, OrderFailed)]


def test_a_destroyed_stack_scores_ten_a_level_and_only_the_two_sides_hear():
    world = world_of(war=True, teams=(0, 1, 2))
    guard = unit(world, 1, "infantry", (5, 5), 2)
    unit(world, 1, "settler", (5, 5))
    leader = host(world, 0, (4, 5), "destroy", guard)
    make_attacks(world)
    assert (world.units_of(1), points_of(world, 0).combat, leader.orders) == ([], 30, UnitOrders())
    assert told(world, 1, UnitsLost) == [UnitsLost(1, (5, 5), (("infantry", 2), ("settler", 1)), 0)]
    assert world.nations[0].events == world.nations[1].events
    assert not world.nations[2].events


def test_a_sunk_ship_takes_its_passengers_who_do_not_fight():
    world = world_of(war=True)
    prey = unit(world, 1, "ship", (17, 5))
    unit(world, 1, "infantry", (17, 5), holder=prey)
    for area in ((18, 5), (18, 6)):
        unit(world, 0, "ship", area, 4, mission="destroy", target=prey.id)
    make_attacks(world)
    assert [[each.arm for each in army.fighters] for army in armies(world)] == [["ship", "ship"], ["ship"]]
    assert (world.units_of(1), points_of(world, 0).combat) == ([], 20)


def test_a_taken_colony_changes_hands_and_the_army_marches_in_from_its_ship():
    world = world_of(war=True)
    prize = colony(world, 1, (15, 5))
    unit(world, 1, "explorer", (15, 5))
    leader = host(world, 0, (16, 5), "take", prize)
    leader.holder = unit(world, 0, "ship", (16, 5)).id
    make_attacks(world)
    assert (prize.seat, leader.area, leader.holder, world.units_of(1)) == (0, (15, 5), None, [])
    assert {each.area for each in world.held_by(leader)} == {(15, 5)}
    assert told(world, 1, ColonyFell) == [ColonyFell("Haven", (15, 5), 1, 0, razed=False)]


def test_a_destroyed_colony_is_gone():
    world = world_of(war=True)
    host(world, 0, (4, 5), "destroy", colony(world, 1, (5, 5)))
    make_attacks(world)
    assert not world.colonies
    assert told(world, 1, ColonyFell)[0].razed


def test_a_fort_gives_walls_and_better_militia_and_neighbours_join_in():
    world = world_of(war=True)
    prize = colony(world, 1, (5, 5), fort=3)
    unit(world, 1, "cavalry", (6, 6))
    unit(world, 1, "artillery", (7, 5))
    raider = unit(world, 0, "infantry", (4, 5), mission="take", target=prize.id)
    make_attacks(world)
    defence = armies(world)[1]
    assert [(each.arm, each.level) for each in defence.fighters] == [("cavalry", 1), *[("infantry", 3)] * 6]
    assert (defence.cover, prize.seat, raider.id in world.units) == (45, 1, False)


def test_a_unit_in_a_colony_is_behind_its_walls():
    world = world_of(war=True)
    home = colony(world, 1, (5, 5), fort=1)
    host(world, 0, (4, 5), "destroy", unit(world, 1, "settler", (5, 5)))
    make_attacks(world)
    assert (armies(world)[1].cover, world.units_of(1), home.seat) == (15, [], 1)


def test_nobody_is_attacked_in_peace_or_while_missions_are_stopped():
    for war, why in ((False, [checking.AT_PEACE]), (True, [])):
        world = world_of(war=war)
        world.nations[0].halted = war
        prize = colony(world, 1, (5, 5))
        host(world, 0, (4, 5), "take", prize)
        make_attacks(world)
        assert (prize.seat, reasons(world)) == (1, why)


def test_a_leader_alone_calls_the_attack_off():
    world = world_of(war=True)
    unit(world, 0, "leader", (4, 5), mission="take", target=colony(world, 1, (5, 5)).id)
    make_attacks(world)
    assert reasons(world) == [checking.NO_SOLDIERS]


@pytest.mark.parametrize(("fled_to", "goal"), [((6, 5), (6, 5)), ((12, 5), None)])
def test_a_chase_follows_only_what_is_in_sight(fled_to, goal):
    world = world_of(war=True)
    prey = unit(world, 1, "explorer", (5, 5))
    leader = host(world, 0, (4, 5), "destroy", prey)
    prey.area = fled_to
    make_attacks(world)
    assert (leader.orders.goal, prey.id in world.units) == (goal, True)


def test_a_distant_attacker_does_not_learn_that_its_target_is_dead():
    world = world_of(war=True)
    prey = unit(world, 1, "explorer", (12, 5))
    leader = host(world, 0, (1, 5), "destroy", prey)
    world.remove_unit(prey)
    make_attacks(world)
    assert (leader.orders.mission, world.nations[0].events) == ("destroy", [])


def test_the_dice_and_not_the_seats_say_who_attacks_first():
    first = set()
    for seed in range(10):
        world = world_of(war=True, seed=seed)
        pair = [unit(world, seat, "infantry", (4 + seat, 5)) for seat in (0, 1)]
        for each, enemy in zip(pair, reversed(pair), strict=True):
            each.orders = UnitOrders("destroy", target=enemy.id)
        make_attacks(world)
        first.add(told(world, 0, BattleFought)[0].record.armies[0].seat)
    assert first == {0, 1}


@pytest.mark.parametrize(("mission", "gold"), [("take", 120), ("destroy", 0)])
def test_a_fallen_village_frees_its_range_and_a_taken_one_gives_its_stores(mission, gold):
    world = world_of()
    far, near = colony(world, 0, (15, 14)), colony(world, 0, (11, 5))
    host(world, 0, (4, 5), mission, tribe(world, (5, 5)))
    make_attacks(world)
    assert (world.tribes, view_of(world, 0).tribes, near.stores.gold, far.stores.gold) == ([], (), gold, 0)
    assert told(world, 0, VillageTaken) == [VillageTaken("Eskavei", (5, 5), gold)]


def test_a_tribe_that_holds_out_is_hostile_to_its_attacker_alone():
    world = world_of()
    people = tribe(world, (5, 5), defenders=6)
    people.converted_by = 0
    unit(world, 0, "infantry", (4, 5), mission="take", target=people.id)
    make_attacks(world)
    assert (people.attitude(0), people.attitude(1), people.converted_by) == ("hostile", "friendly", None)


@pytest.mark.parametrize(
    ("kind", "mission", "prey", "war", "fault"),
    [
        ("infantry", "destroy", "settler", True, None),
        ("ship", "destroy", "ship", True, None),
        ("infantry", "destroy", None, True, checking.NO_TARGET),
        ("infantry", "destroy", "settler", False, checking.AT_PEACE),
        ("infantry", "take", "settler", True, checking.NOT_A_PLACE),
        ("ship", "destroy", "settler", True, checking.ONLY_SHIPS),
        ("artillery", "destroy", "ship", True, checking.ONLY_BY_SHIP),
    ],
)
def test_an_impossible_attack_says_why(kind, mission, prey, war, fault):
    world = world_of(war=war)
    world.nations[0].seen_units = [SeenUnit(7, 1, prey, 1, (5, 5))] if prey else []
    own = unit(world, 0, kind, (4, 5))
    assert unit_fault(view_of(world, 0), own, UnitOrders(mission, target=7)) == fault


def test_an_army_given_only_a_target_marches_there_and_takes_it():
    world = world_of(war=True)
    colony(world, 1, (14, 14))
    prize = colony(world, 1, (9, 5))
    leader = host(world, 0, (7, 5), "take", prize)
    leader.orders = UnitOrders()
    play(world)
    play(world, {"units": {leader.id: {"mission": "take", "target": prize.id}}})
    assert (prize.seat, leader.area) == (0, (9, 5))


def test_the_army_of_the_first_ship_is_no_match_for_a_young_colony_but_a_full_company_is():
    world, rules = world_of(), world_of().rules
    first = [unit(world, 0, kind, (0, 0)) for kind in rules.start.aboard]
    more = [unit(world, 0, "infantry", (0, 0)) for _ in range(3)]
    young = behind_walls(army_of(1, []), 1, 0, rules.battle)
    assert odds(army_of(0, first), young, rules.battle).victory <= 15
    assert odds(army_of(0, first + more), young, rules.battle).victory >= 70


def besiegers(behind):
    world = world_of(war=True)
    prize = colony(world, 1, (1, 5))
    colony(world, 1, (1, 14))
    host(world, 0, (2, 5), "take", prize)
    straggler = unit(world, 0, "artillery", behind, mission="take", target=prize.id, goal=prize.area)
    return world, straggler


def test_an_assault_waits_for_those_who_march_on_the_same_place():
    world, straggler = besiegers((7, 5))
    play(world)
    assert told(world, 0, AssaultWaits) == [AssaultWaits("Haven", (1, 5), 1)]
    assert not told(world, 1, AssaultWaits) + told(world, 0, BattleFought)
    play(world)
    assert straggler.id in [each.unit for each in armies(world)[0].fighters]


def test_an_assault_does_not_wait_for_those_who_are_far_off_or_at_a_stand():
    world, _ = besiegers((15, 5))
    play(world)
    assert len(armies(world)[0].fighters) == 6
    world, _ = besiegers((5, 5))
    make_attacks(world)
    assert len(armies(world)[0].fighters) == 6
