"""What is shown to all, and what one look tells of a city, a dragon or the land."""

import numpy as np
from msgspec.structs import replace

from dragons_server.games.talisman.guises import apparent
from dragons_server.games.talisman.world import Knowledge, World
from shared.games.talisman.formulas.dragons import (
    rough_size,
    stage,
)
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.view import KnownCity, KnownDragon
from shared.grid.geometry import Area, Mask


def exposed_areas(world: World) -> list[Area]:
    """Two parts show their holder's home and carriers to all."""
    homes = [realm.home for _, realm in world.living() if realm.tears_free_in]
    return homes + [
        dragon.area for dragon in world.dragons.values() if dragon.parts and is_exposed(world, dragon)
    ]


def is_exposed(world: World, dragon: Dragon) -> bool:
    return bool(dragon.parts and world.realms[dragon.seat].tears_free_in)


def known_city(world: World, city: City) -> KnownCity:
    return KnownCity(
        city.id,
        city.seat,
        city.name,
        city.area,
        city.population,
        city.defence,
        city.tech,
        city.home,
        world.month,
    )


def known_dragon(world: World, dragon: Dragon) -> KnownDragon:
    dragon = apparent(dragon)
    return KnownDragon(
        dragon.id,
        dragon.seat,
        dragon.name,
        dragon.breed,
        dragon.age,
        stage(world.rules, dragon),
        rough_size(world.rules, dragon),
        dragon.area,
        world.month,
        is_exposed(world, dragon),
    )


def mark_seen(world: World, known: Knowledge, fresh: Mask) -> None:
    chart, places = known.chart, fresh.ravel().nonzero()[0]
    terrain, seen = np.frombuffer(chart.terrain, np.uint8).copy(), np.frombuffer(chart.seen, "<u2").copy()
    terrain[places] = np.frombuffer(world.terrain, np.uint8).take(places)
    seen[places] = min(world.month, 0xFFFF)
    known.chart = replace(chart, terrain=terrain.tobytes(), seen=seen.tobytes())
