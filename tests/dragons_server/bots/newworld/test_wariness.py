import pytest

from dragons_server.bots.newworld.wariness import skirting
from dragons_server.games.newworld.game import GAME
from shared.games.newworld.units.moves import itinerary
from shared.games.newworld.units.unit import UnitOrders
from tests.dragons_server.games.newworld.battle.field import tribe
from tests.dragons_server.games.newworld.builder import unit, world_of


@pytest.mark.parametrize("friendly", [True, False])
def test_a_march_goes_round_a_range_only_if_it_is_hostile(friendly):
    world = world_of(teams=(0,))
    settler = unit(world, 0, "settler", (3, 8))
    people = tribe(world, (8, 8), friendly)
    view = GAME.view(world, 0)
    way = itinerary(view, settler, skirting(view, settler, UnitOrders("found", (14, 8))))
    assert way[-1].area == (14, 8)
    assert any(people.ranges_over(leg.area) for leg in way) == friendly
