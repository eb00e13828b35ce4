from shared.games.newworld.colonies.colony import Build, Demolish, Recruit, Upgrade
from shared.games.newworld.colonies.forecast import Wait, forecast
from shared.games.newworld.colonies.stores import Stores
from tests.shared.games.newworld.colonies.plots import CENTRE, PLOT, colony, country

HOUSES = [Build((x, 4), "housing") for x in (4, 5, 6)]
SOLDIER = Recruit(PLOT, "infantry")


def test_a_job_is_paid_for_and_its_building_works_at_once():
    turn = forecast(country(), colony(), [Build(PLOT, "farm")])
    assert (turn.spent, turn.accounts.made.crops, turn.wait) == (Stores(gold=15, wood=15), 10 + 14, None)
    assert turn.colony.queue == ()


def test_a_higher_centre_does_more_jobs_in_a_turn():
    turn = forecast(country(), colony(), HOUSES)
    assert (turn.colony.queue, turn.wait) == ((HOUSES[2],), Wait("time"))
    assert forecast(country(), colony(level=2), HOUSES).colony.queue == ()


def test_a_job_waits_for_stores_and_holds_up_the_rest():
    queue = (Build(PLOT, "fort"), HOUSES[0])
    turn = forecast(country(), colony(stores=Stores(100, 5, 100)), queue)
    assert (turn.colony.queue, turn.wait, turn.spent) == (queue, Wait("stores", Stores(metals=15)), Stores())


def test_a_building_does_one_thing_in_a_turn():
    assert forecast(country(), colony(), [Build(PLOT, "fort"), SOLDIER]).wait == Wait("time")
    assert forecast(country(), colony(("fort", PLOT)), [SOLDIER, SOLDIER]).colony.queue == (SOLDIER,)


def test_the_centre_rises_only_with_enough_people():
    assert forecast(country(), colony(people=149), [Upgrade(CENTRE)]).wait == Wait("people")
    assert forecast(country(), colony(people=150), [Upgrade(CENTRE)]).colony.level == 2


def test_recruiting_waits_for_people_berths_and_the_nations_limit():
    def wait(*housing, people=100, **more):
        return forecast(country(), colony(("fort", PLOT), *housing, people=people), [SOLDIER], **more).wait

    assert (wait(people=54), wait(people=55)) == (Wait("people"), None)
    assert (wait(lodgers=6), wait(lodgers=5)) == (Wait("berths"), None)
    assert wait(("housing", (4, 5)), lodgers=6) is None
    assert (wait(most_recruits=0), wait(most_recruits=1)) == (Wait("units"), None)


def test_demolishing_frees_the_land_and_returns_half():
    turn = forecast(country(), colony(("tavern", PLOT)), [Demolish(PLOT)])
    assert (len(turn.colony.buildings), turn.spent) == (1, Stores(gold=-15, wood=-10))
