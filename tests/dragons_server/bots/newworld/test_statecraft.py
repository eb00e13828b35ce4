import pytest

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.sight import update_knowledge
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.diplomacy.ladder import ALLIANCE, EMBARGO, NEUTRAL, PACT, Proposal
from tests.dragons_server.bots.newworld.scenes import neighbours, plan_of, with_abilities
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.builder import play, world_of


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
