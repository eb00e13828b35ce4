import pytest

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.sight import update_knowledge
from dragons_server.games.newworld.units.movement import move_units
from dragons_server.games.newworld.units.orders import rest_units
from dragons_server.games.newworld.units.walk import NO_WAY
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.events import Arrived, OrderFailed, Thwarted
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.units.edits import is_parked
from shared.games.newworld.units.moves import ALL_EXPLORED, itinerary
from tests.dragons_server.games.newworld.builder import play, told, unit, world_of


def march(world, turns=1):
    for _ in range(turns):
        update_knowledge(world)
        move_units(world)
        rest_units(world)


def sent(world, kind, start, goal, seat=0, **more):
    return unit(world, seat, kind, start, mission="go", goal=goal, **more)


@pytest.mark.parametrize(
    ("sign", "squares"),
    [(".", 6), ("r", 6), ("d", 5), ("f", 4), ("*", 3), ("j", 3), ("^", 2), ("o", 0), ("~", 0)],
)
def test_terrain_sets_how_far_an_explorer_walks(sign, squares):
    world = world_of("." + sign * 10 + ".")
    explorer = sent(world, "explorer", (0, 0), (11, 0))
    march(world)
    assert explorer.area == (squares, 0)


def test_the_movement_option_changes_the_distance():
    reached = []
    for movement in ("hard", "normal", "easy"):
        world = world_of("." * 20, movement=movement)
        explorer = sent(world, "explorer", (0, 0), (19, 0))
        march(world)
        reached.append(explorer.area[0])
    assert reached == [4, 6, 9]


def test_the_slowest_unit_still_crosses_a_mountain_a_turn():
    world = world_of(".^^^", movement="hard")
    gun = sent(world, "artillery", (0, 0), (3, 0))
    march(world)
    assert gun.area == (1, 0)


def test_a_unit_keeps_to_the_itinerary_that_its_owner_was_shown():
    world = world_of("....o.......", ".f..o..^^...", ".f..o...^.j.", "............")
    settler = sent(world, "settler", (0, 0), (11, 0), waypoints=((0, 3),))
    legs = itinerary(view_of(world, 0), settler, settler.orders)
    assert (0, 3) in [leg.area for leg in legs]
    for area in {leg.turn: leg.area for leg in legs}.values():
        play(world)
        assert settler.area == area
    assert (settler.area, settler.orders.mission) == ((11, 0), "wait")
    assert told(world, 0, Arrived)


def test_a_path_bends_round_water_that_was_not_on_the_chart():
    world = world_of(*["......o....."] * 5, "." * 12, known=False)
    settler = sent(world, "settler", (0, 0), (11, 0))
    march(world, 8)
    assert settler.area == (11, 0)


def test_a_goal_beyond_reach_is_given_up_at_the_shore_and_such_a_waypoint_is_passed_over():
    world = world_of("...~...")
    stuck, other = (
        sent(world, "explorer", (0, 0), (6, 0)),
        sent(world, "explorer", (1, 0), (0, 0), waypoints=((5, 0),)),
    )
    march(world)
    assert (stuck.area, other.area) == ((2, 0), (0, 0))
    assert [(event.unit, event.reason) for event in told(world, 0, OrderFailed)] == [(stuck.id, NO_WAY)]


def test_passengers_wait_for_the_shore_and_then_land():
    world = world_of("...." + "~" * 14)
    ship = sent(world, "ship", (17, 0), (4, 0))
    leader = sent(world, "leader", (17, 0), (0, 0), holder=ship)
    soldier = unit(world, 0, "infantry", (17, 0), holder=leader)
    march(world)
    assert (leader.area, leader.holder, leader.orders.mission) == ((8, 0), ship.id, "go")
    march(world)
    assert (ship.area, leader.holder, soldier.area, soldier.holder) == ((4, 0), None, (0, 0), leader.id)


def test_a_held_unit_with_its_own_goal_leaves_before_its_leader_marches():
    world = world_of("." * 12)
    leader = sent(world, "leader", (5, 0), (11, 0))
    soldier = sent(world, "infantry", (5, 0), (0, 0), holder=leader)
    march(world)
    assert (leader.area, soldier.area, soldier.holder) == ((9, 0), (2, 0), None)


def test_halted_units_stand_still():
    world = world_of()
    settler = sent(world, "settler", (0, 0), (9, 0))
    play(world, {"halted": True})
    assert (settler.area, settler.orders.mission) == ((0, 0), "go")


@pytest.mark.parametrize(("war", "reached"), [(True, 2), (False, 3)])
def test_only_an_enemy_thwarts_a_move(war, reached):
    world = world_of("." * 9, war=war)
    soldier = sent(world, "infantry", (0, 0), (8, 0))
    unit(world, 1, "infantry", (3, 0))
    march(world)
    assert (soldier.area, soldier.orders.mission) == ((reached, 0), "go")
    assert told(world, 0, Thwarted) == [Thwarted(soldier.id, "infantry", (3, 0), 1)] * war


def test_a_path_goes_round_a_known_enemy_colony():
    world = world_of(war=True)
    add_colony(world, 1, (5, 5))
    explorer = sent(world, "explorer", (3, 5), (7, 5))
    march(world)
    assert explorer.area == (7, 5)


def test_neither_seat_always_wins_a_race_for_a_square():
    winners = set()
    for seed in range(12):
        world = world_of(".....", war=True, seed=seed)
        racers = [sent(world, "infantry", (4 * seat, 0), (2, 0), seat) for seat in (0, 1)]
        march(world)
        (winner,) = [racer.seat for racer in racers if racer.area == (2, 0)]
        winners.add(winner)
    assert winners == {0, 1}


def test_a_faster_hunter_ends_the_turn_beside_its_fleeing_quarry():
    world = world_of("." * 12, war=True)
    quarry = sent(world, "infantry", (1, 0), (11, 0), seat=1)
    hunter = unit(world, 0, "cavalry", (0, 0), mission="destroy", goal=(1, 0), target=quarry.id)
    quarry.spent = 10
    march(world)
    assert (hunter.area, quarry.area) == ((2, 0), (3, 0))


def test_an_explorer_charts_its_whole_island_and_then_says_so():
    world = world_of(*["~......o.......~~~~~~~...."] * 9, "~" + "." * 14 + "~~~~~~~....", known=False)
    explorer = unit(world, 0, "explorer", (1, 0), mission="explore")
    march(world, 12)
    chart = world.nations[0].chart
    assert all(chart.terrain_at((x, y)) for x in range(15) for y in range(10))
    assert chart.terrain_at((24, 0)) == Terrain.UNKNOWN
    assert [event.reason for event in told(world, 0, OrderFailed)] == [ALL_EXPLORED]
    assert is_parked(explorer)


def test_an_exploring_ship_follows_the_coast():
    world = world_of(*["~" * 15 + "." * 3] * 30, known=False)
    ship = unit(world, 0, "ship", (13, 0), mission="explore")
    march(world, 2)
    assert ship.area[0] >= 11
    assert ship.area[1] >= 12


def test_explorers_part_ways():
    world = world_of(*["." * 31] * 31, known=False)
    one, other = (unit(world, 0, "explorer", (15, 15), mission="explore") for _ in range(2))
    march(world, 2)
    assert max(abs(a - b) for a, b in zip(one.area, other.area, strict=True)) > 6


def test_passengers_land_before_their_ship_leaves_to_explore():
    world = world_of(*["...." + "~" * 20] * 3, known=False)
    ship = unit(world, 0, "ship", (4, 1), mission="explore")
    settler = sent(world, "settler", (4, 1), (2, 1), holder=ship)
    march(world)
    assert (settler.area, settler.holder) == ((2, 1), None)
    assert ship.area[0] > 8


@pytest.mark.parametrize("laden", [True, False])
def test_only_a_laden_ship_sent_into_the_unknown_stops_at_its_first_landfall(laden):
    world = world_of(*["." * 10 + "~" * 8] * 21, known=False)
    ship = sent(world, "ship", (14, 10), (0, 10))
    if laden:
        unit(world, 0, "settler", ship.area, holder=ship)
    march(world)
    assert (ship.area[0] == 10 and ship.orders.mission == "wait") == laden
    assert len(told(world, 0, Arrived)) == laden
