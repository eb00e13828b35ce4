import pytest

from dragons_client.games.newworld.advice.concerns import concerns
from dragons_client.games.newworld.advice.outlook import Outlook
from dragons_client.games.newworld.advice.troubles import troubles
from dragons_client.games.newworld.colonies.books import ColonyBooks
from dragons_server.games.newworld.colonies.founding import add_colony
from shared.games.newworld.colonies.stores import Stores
from tests.dragons_client.games.newworld.scenes import Scene
from tests.dragons_server.games.newworld.builder import world_of


@pytest.mark.parametrize(("people", "contentment", "amiss"), [(100, 10, False), (2000, 32, True)])
def test_a_colony_and_the_warnings_agree_on_discontent(qapp, people, contentment, amiss):
    world = world_of()
    colony = add_colony(world, 0, (6, 6), "Ashby")
    colony.people, colony.contentment, colony.stores = people, contentment, Stores(crops=5000)
    scene = Scene(world)
    assert ("Discontent" in troubles(ColonyBooks(scene.view, colony, colony.orders))) == amiss
    assert ("unrest" in concerns(Outlook(scene.view, scene.plan))) == amiss
