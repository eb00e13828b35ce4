from dragons_server.games.talisman.figures import figures_of
from dragons_server.games.talisman.views import view_of
from tests.dragons_server.games.talisman.builder import Tiny


def test_a_seats_figures_are_what_its_own_view_showed():
    world = Tiny().world
    world.realms[1].gold = 77
    world.realms[1].energy = dict.fromkeys(list(world.rules.spells)[:2], 15)
    view = view_of(world, 1)
    assert figures_of(world, 1) == {
        "gold": 77,
        "cities": len(view.cities),
        "dragons": len(view.dragons),
        "magic": 30,
    }
