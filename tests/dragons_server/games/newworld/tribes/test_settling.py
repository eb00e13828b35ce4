import pytest

from dragons_server.games.newworld.tribes.settling import settle_tribes
from tests.dragons_server.games.newworld.builder import world_of


@pytest.mark.parametrize(("temper", "friendly"), [("friendly", 40), ("mixed", 20), ("hostile", 0)])
def test_the_hosts_option_sets_how_many_tribes_are_friendly(temper, friendly):
    world = world_of(tribe_temper=temper)
    world.land.tribe_sites = [(x, y) for x in range(8) for y in range(5)]
    settle_tribes(world)
    assert sum(each.friendly for each in world.tribes) == friendly
    assert len({each.name for each in world.tribes}) == 40
