import pytest

from dragons_server.games.newworld.battle.attacks import make_attacks
from dragons_server.games.newworld.battle.retreat import fall_back
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.units.unit import UnitOrders
from tests.dragons_server.games.newworld.battle.field import colony, host
from tests.dragons_server.games.newworld.builder import told, unit, world_of


@pytest.mark.parametrize("attacks", [True, False])
def test_the_beaten_side_falls_back_and_the_victor_stays(attacks):
    survived = 0
    for seed in range(6):
        world = world_of(war=True, seed=seed)
        weak = [unit(world, 0, "infantry", (5, 5)) for _ in range(5)]
        strong = host(world, 1, (6, 5), "destroy", weak[0])
        if attacks:
            for each in weak:
                each.orders = UnitOrders("destroy", strong.area, target=strong.id)
            strong.orders = UnitOrders()
        make_attacks(world)
        assert told(world, 0, BattleFought)[0].record.winner == attacks
        assert strong.area == (6, 5)
        assert all(each.area[0] == 4 for each in world.units_of(0))
        survived += len(world.units_of(0))
    assert survived


def test_a_company_falls_back_together_and_never_onto_water_or_an_enemy():
    world = world_of("~...", "....", "....", war=True)
    leader = unit(world, 0, "leader", (1, 1))
    follower = unit(world, 0, "infantry", (1, 1), holder=leader)
    unit(world, 1, "explorer", (0, 2))
    fall_back(world, [follower, leader], (2, 1))
    assert leader.area == follower.area == (0, 1)


def test_passengers_the_cornered_and_those_in_their_own_colony_stay():
    world = world_of(war=True)
    aboard = unit(world, 0, "infantry", (16, 5), holder=unit(world, 0, "ship", (16, 5)))
    party = [
        aboard,
        unit(world, 0, "infantry", (0, 0)),
        unit(world, 0, "cavalry", colony(world, 0, (5, 5)).area),
    ]
    fall_back(world, party, (6, 6))
    assert [each.area for each in party] == [(16, 5), (0, 0), (5, 5)]
