"""The figures that are kept of each nation, turn by turn."""

from dragons_server.games.newworld.glory.scoring import points_of
from dragons_server.games.newworld.world import World


def figures_of(world: World, seat: int) -> dict[str, int]:
    colonies, terrain = world.colonies_of(seat), world.nations[seat].chart.terrain
    return {
        "score": points_of(world, seat).total,
        "colonies": len(colonies),
        "people": sum(colony.people for colony in colonies),
        "gold": sum(colony.stores.gold for colony in colonies),
        "units": len(world.units_of(seat)),
        "explored": len(terrain) - terrain.count(0),
    }
