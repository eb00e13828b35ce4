import pytest

from tests.dragons_server.games.newworld.colonies.script import campaign


@pytest.mark.parametrize("seed", range(2))
def test_with_no_trade_one_colony_leads_to_several_and_an_army_within_a_hundred_turns(seed):
    *_, (world, recruited) = campaign(seed, 99)
    levels = [colony.level for colony in world.colonies_of(0)]
    assert len(levels) >= 4
    assert max(levels) >= 3
    assert recruited["infantry"] >= 10
