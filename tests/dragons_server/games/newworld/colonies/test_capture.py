from dragons_server.games.newworld.colonies.capture import change_hands
from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.colonies.colony import Build, Building
from shared.games.newworld.view import SeenColony
from tests.dragons_server.games.newworld.builder import RULES, world_of


def test_a_taken_colony_keeps_its_buildings_and_stores_and_loses_its_queue_and_some_people():
    world = world_of()
    colony = add_colony(world, 0, (5, 5))
    colony.buildings += (Building("mill", (6, 5)),)
    colony.queue = (Build((4, 5), "tavern"),)
    world.nations[1].seen_colonies[colony.id] = SeenColony(colony.id, 0, colony.name, 1, colony.area, 1)
    change_hands(world, colony, 1)
    view = view_of(world, 1)
    (taken,) = view.colonies
    assert (taken.levels("mill"), taken.stores) == (1, RULES.colonies.first_stores)
    assert (taken.queue, taken.people, taken.contentment) == ((), 80, 20)
    assert not view.seen_colonies
    assert not view_of(world, 0).colonies
