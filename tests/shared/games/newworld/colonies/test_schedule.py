from dragons_server.games.newworld.views import view_of
from shared.games.newworld.colonies.colony import Build, Recruit, Upgrade
from shared.games.newworld.colonies.schedule import place_for, schedule
from shared.games.newworld.colonies.stores import Stores
from tests.dragons_server.games.newworld.builder import play
from tests.shared.games.newworld.colonies.valley import CENTRE, valley


def test_each_job_is_done_in_the_turn_that_the_schedule_names():
    world, colony = valley(Stores(gold=60, metals=30, wood=60, crops=200))
    queue = (Build((5, 6), "mill"), Build((5, 3), "farm"), Build((3, 3), "housing"), Upgrade(CENTRE))
    slots = schedule(view_of(world, 0), colony, queue)
    colony.queue, done = queue, []
    while world.colonies[colony.id].queue:
        turn = world.turn
        play(world)
        done += [turn] * (len(queue) - len(world.colonies[colony.id].queue) - len(done))
    assert [slot.turn for slot in slots] == done
    assert len(set(done)) == 3
    assert [slot.wait and slot.wait.want for slot in slots] == [None, None, "time", "people"]


def test_a_job_that_can_never_be_done_has_no_turn_and_nor_have_those_behind_it():
    world, colony = valley()
    slots = schedule(view_of(world, 0), colony, (Upgrade(CENTRE), Build((3, 3), "tavern")))
    assert [slot.turn for slot in slots] == [None, None]
    assert slots[0].wait.want == "people"


def test_an_impossible_job_costs_nothing_and_holds_up_nobody():
    world, colony = valley()
    bad, good = schedule(view_of(world, 0), colony, (Recruit((3, 3), "ship"), Build((3, 3), "tavern")))
    assert (bad.fault, bad.price, bad.turn) == ("The colony has no building there.", Stores(), None)
    assert good.turn == world.turn


def place(world, colony, queue, job):
    view = view_of(world, 0)
    return place_for(view, colony, schedule(view, colony, queue), job)[0]


def test_a_new_job_passes_one_that_waits_for_people():
    assert place(*valley(), (Upgrade(CENTRE),), Build((3, 3), "housing")) == 0


def test_a_new_job_never_takes_the_stores_that_another_waits_for():
    world, colony = valley(Stores(gold=30, metals=50, wood=200, crops=200))
    assert place(world, colony, (Build((3, 4), "church"),), Build((3, 3), "tavern")) == 1


def test_a_new_job_stays_behind_the_job_that_gives_it_its_level_or_its_land():
    assert place(*valley(), (Upgrade(CENTRE),), Recruit(CENTRE, "leader")) == 1
    assert place(*valley(), (Upgrade(CENTRE),), Build((4, 1), "housing")) == 1
