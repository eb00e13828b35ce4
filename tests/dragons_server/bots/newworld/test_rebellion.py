import pytest

from tests.dragons_server.bots.newworld.scenes import company, grown, plan_of
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.builder import play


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
