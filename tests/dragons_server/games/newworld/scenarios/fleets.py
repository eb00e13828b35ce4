"""Nations with flagships, along one coast."""

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.scenarios.offered import arenas
from shared.games.newworld.declaration import DECLARATION
from tests.dragons_server.games.newworld.builder import play, unit, world_of


def fleets(seats=3, settled=True, **options):
    world = world_of(*["." * 10 + "~" * 20] * 40, teams=tuple(range(seats)), war=True)
    for seat, nation in enumerate(world.nations):
        nation.start = (13, 4 + 14 * seat)
        unit(world, seat, "settler", (2, 4 + 14 * seat))
        if settled:
            add_colony(world, seat, (6, 4 + 14 * seat))
    chosen = {"flagship": True} | {f"flagship_{key}": value for key, value in options.items()}
    world.scenarios.begin(DECLARATION.checked(chosen, seats), arenas(world))
    play(world)
    return world


def flagship(world, seat):
    return world.units[world.nations[seat].ensign.ship]


def sink(world, seat, by):
    """In a real battle, against a fleet that cannot lose."""
    prey = flagship(world, seat)
    for _ in range(4):
        unit(
            world,
            by,
            "ship",
            (prey.area[0] + 1, prey.area[1]),
            4,
            mission="destroy",
            target=prey.id,
            goal=prey.area,
        )
    play(world)
