from dragons_server.games.newworld.colonies.founding import add_colony, found_colonies
from shared.games.newworld.colonies.events import ColonyFounded
from shared.games.newworld.events import ColonySighted, OrderFailed
from tests.dragons_server.games.newworld.builder import RULES, checked, play, told, unit, world_of

SITE = (5, 5)


def test_a_settler_becomes_the_workers_of_a_named_colony():
    world = world_of()
    settler = unit(world, 0, "settler", SITE)
    play(world, {"units": {settler.id: {"mission": "found", "goal": SITE, "name": "Landfall"}}})
    (colony,) = world.colonies_of(0)
    assert (colony.name, colony.area, colony.level) == ("Landfall", SITE, 1)
    assert colony.people >= RULES.colonies.recruits["settler"].people
    assert not world.units
    assert told(world, 0, ColonyFounded) == [ColonyFounded("Landfall", SITE)]
    assert not told(world, 1, ColonyFounded)


def test_a_leader_founds_with_the_settler_that_it_holds_and_a_better_settler_brings_more():
    world = world_of()
    leader = unit(world, 0, "leader", SITE, mission="found", goal=SITE)
    unit(world, 0, "settler", SITE, level=2, holder=leader, mission="found", goal=SITE)
    found_colonies(world)
    (colony,) = world.colonies_of(0)
    assert colony.name
    assert colony.stores == RULES.colonies.first_stores * 2
    assert list(world.units) == [leader.id]


def test_a_leader_alone_founds_nothing_and_says_so():
    world = world_of()
    leader = unit(world, 0, "leader", SITE, mission="found", goal=SITE)
    found_colonies(world)
    assert not world.colonies
    assert "needs a settler" in told(world, 0, OrderFailed)[0].reason
    assert leader.orders.mission == "wait"


def test_nothing_is_founded_short_of_the_goal_or_while_missions_are_stopped():
    world = world_of()
    unit(world, 0, "settler", SITE, mission="found", goal=(6, 5))
    unit(world, 1, "settler", (12, 12), mission="found", goal=(12, 12))
    world.nations[1].halted = True
    found_colonies(world)
    assert not world.colonies


def test_of_two_who_arrive_together_either_may_be_first_and_the_other_keeps_its_settler():
    firsts = []
    for seed in range(100):
        world = world_of(seed=seed)
        for seat in (0, 1):
            unit(world, seat, "settler", (5 + seat, 5), mission="found", goal=(5 + seat, 5))
        found_colonies(world)
        (colony,), (settler,) = world.colonies.values(), world.units.values()
        assert "too near" in told(world, settler.seat, OrderFailed)[0].reason
        firsts.append(colony.seat)
    assert 35 <= sum(firsts) <= 65


def test_an_order_is_refused_for_a_known_colony_and_betrays_no_hidden_one():
    for owner, refused in [(0, True), (1, False)]:
        world = world_of()
        add_colony(world, owner, (9, 9))
        settler = unit(world, 0, "settler", (0, 0))
        _, dropped = checked(world, 0, {"units": {settler.id: {"mission": "found", "goal": SITE}}})
        assert bool(dropped) == refused


def test_a_settler_turned_away_learns_of_the_colony_in_its_way_and_of_no_other():
    world = world_of(known=False)
    near = add_colony(world, 1, (11, 5))
    add_colony(world, 1, (12, 13))
    settler = unit(world, 0, "settler", SITE, mission="found", goal=SITE)
    play(world)
    assert told(world, 0, ColonySighted) == [ColonySighted(near.name, near.area, 1)]
    assert world.nations[0].chart.terrain_at(near.area)
    for goal, refused in (((6, 6), True), ((4, 5), False)):
        _, dropped = checked(world, 0, {"units": {settler.id: {"mission": "found", "goal": goal}}})
        assert bool(dropped) == refused
