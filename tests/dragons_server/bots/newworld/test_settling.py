from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.sight import update_knowledge
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.builder import unit, world_of


def test_a_ship_fetches_a_settler_from_a_full_island():
    world = world_of(*["." * 6 + "~" * 8 + "." * 6] * 6, teams=(0,))
    add_colony(world, 0, (2, 2))
    unit(world, 0, "settler", (2, 2))
    unit(world, 0, "ship", (11, 4))
    update_knowledge(world)
    Table(["normal"], world=world).play(8)
    assert [colony.area[0] >= 14 for colony in world.colonies.values()] == [False, True]


def test_a_settler_turned_away_by_an_unseen_colony_tries_elsewhere():
    world = world_of(*["." * 30] * 7)
    add_colony(world, 1, (0, 3))
    unit(world, 0, "settler", (5, 3))
    update_knowledge(world)
    assert not GAME.view(world, 0).seen_colonies
    Table(["easy", "idle"], world=world).play(5)
    assert len(world.colonies_of(0)) == 1
