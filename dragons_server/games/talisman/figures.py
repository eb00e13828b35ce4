"""What the charts after a game show of one realm."""

from dragons_server.games.talisman.studies import skills
from dragons_server.games.talisman.world import World


def figures_of(world: World, seat: int) -> dict[str, int]:
    realm = world.realms[seat]
    return {
        "gold": realm.gold,
        "cities": len(world.cities_of(seat)),
        "dragons": len(world.dragons_of(seat)),
        "magic": sum(skills(world.rules, realm).values()),
    }
