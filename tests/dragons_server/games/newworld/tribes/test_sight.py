from dragons_server.games.newworld.tribes.sight import meet_tribes
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.tribes.events import TribeMet
from tests.dragons_server.games.newworld.battle.field import tribe
from tests.dragons_server.games.newworld.builder import told, unit, world_of


def test_a_seat_knows_a_tribe_as_it_last_saw_it():
    world = world_of()
    scout = unit(world, 0, "explorer", (6, 5))
    people = tribe(world, (1, 5))
    meet_tribes(world)
    assert (len(told(world, 0, TribeMet)), view_of(world, 1).tribes) == (1, ())
    scout.area = (14, 5)
    world.tribes.remove(people)
    meet_tribes(world)
    assert [each.name for each in view_of(world, 0).tribes] == ["Eskavei"]
    scout.area = (6, 5)
    meet_tribes(world)
    assert view_of(world, 0).tribes == ()
