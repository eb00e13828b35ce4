"""A ship cannot be leashed to dry land, so each colony is stood for by the sea that is nearest to it."""

from collections.abc import Collection

import numpy as np

from dragons_server.games.newworld.world import World
from shared.games.newworld.land.chart import Squares
from shared.games.newworld.land.terrain import Terrain
from shared.grid.geometry import Area


def moor(world: World) -> None:
    """A harbour is found from the nation's own chart, and stays where it was first put."""
    if (state := world.scenarios.flagship) is None:
        return
    for seat, nation in world.living():
        ensign, own = nation.ensign, world.colonies_of(seat)
        assert ensign
        places = {colony.id: colony.area for colony in own}
        # The first stays home for as long as it is held, though an older colony be conquered.
        home = next((key for key in (*list(ensign.harbours)[:1], *places) if key in places), None)
        if state.leash.kind == "city":
            places |= {key: colony.area for key, colony in nation.seen_colonies.items()}
        keys = [] if home is None else [home]
        keys += sorted(key for key in places if key != home and state.leash.kind == "city")
        ensign.harbours = {
            key: ensign.harbours.get(key) or nearest(nation.chart, places[key], [Terrain.OCEAN])
            for key in keys
        }
        ensign.home = ensign.berth if home is None else ensign.harbours[home]


def moorings(world: World, seat: int) -> tuple[Area, ...]:
    ensign = world.nations[seat].ensign
    return tuple(dict.fromkeys((ensign.home, *ensign.harbours.values()))) if ensign else ()


def nearest(squares: Squares, area: Area, kinds: Collection[Terrain]) -> Area:
    ys, xs = np.nonzero(squares.mask(kinds))
    best = np.argmin((xs - area[0]) ** 2 + (ys - area[1]) ** 2)
    return int(xs[best]), int(ys[best])
