"""What a player knows of the land, and the patch of it that decides how one chunk looks."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dragons_client.mapview.baking.courses import courses
from dragons_client.mapview.pigment import Mask
from shared.grid.terrain import Terrain

Codes = NDArray[np.uint8]

MARGIN = 3
"""Cells around a chunk that can affect its picture, through blur, warp or a tall peak."""

JUNGLE, LAKE = max(Terrain) + 1, max(Terrain) + 2
"""The codes of land that can be painted, beside those of `Terrain`."""

_NEIGHBOURS = ((0, 1), (2, 1), (1, 0), (1, 2), (0, 0), (0, 2), (2, 0), (2, 2))


@dataclass(frozen=True, eq=False)
class Patch:
    """A square of cells with its margin. `left` and `top` are the world position of its first cell."""

    left: int
    top: int
    layers: Codes

    @property
    def terrain(self) -> Codes:
        return self.layers[0, :, :]

    @property
    def known(self) -> Mask:
        return self.layers[1, :, :] > 0

    @property
    def seen(self) -> Mask:
        return self.layers[2, :, :] > 0

    @property
    def settled(self) -> Mask:
        return self.layers[3, :, :] > 0

    @property
    def cleared(self) -> Mask:
        return self.layers[4, :, :] > 0

    @property
    def streams(self) -> Codes:
        """As `courses` gives them."""
        return self.layers[5:, :, :]

    @property
    def wet(self) -> Mask:
        wet: Mask = (self.terrain == Terrain.WATER.value) | (self.terrain == LAKE)
        return wet


class Knowledge:
    """Grids indexed ``[y, x]``: terrain codes, and the cells seen now.

    Cells `settled` get fields round them. Nothing grows on those, nor on those `cleared` or with `rivers`.
    """

    def __init__(
        self,
        terrain: Codes,
        seen: Mask,
        settled: Mask | None = None,
        *,
        cleared: Mask | None = None,
        rivers: Mask | None = None,
    ) -> None:
        settled, cleared, rivers = (
            np.zeros_like(seen) if m is None else m for m in (settled, cleared, rivers)
        )
        if terrain.ndim != 2 or not terrain.shape == seen.shape == settled.shape:
            raise ValueError(f"a map's grids differ in shape: {terrain.shape}, {seen.shape}, {settled.shape}")
        if terrain.max() > LAKE:
            raise ValueError(f"{terrain.max()} is not a terrain code")
        self.height: int = terrain.shape[0]
        self.width: int = terrain.shape[1]
        self.terrain = terrain
        self.known: Mask = terrain != Terrain.UNKNOWN.value
        self.seen: Mask = seen & self.known
        self.rivers: Mask = rivers & self.known
        bare = (settled | cleared) & self.known
        streams = courses(self.rivers, terrain == Terrain.WATER.value, terrain == LAKE, self.known)
        self._layers = np.stack(
            [_carried_on(terrain), self.known, self.seen, settled & self.known, bare, *streams]
        )

    def patch(self, left: int, top: int, side: int) -> Patch:
        """The patch for the chunk at this cell. The map's rim carries on beyond it."""
        span = np.arange(-MARGIN, side + MARGIN)
        layers = self._layers.take(top + span, 1, mode="clip").take(left + span, 2, mode="clip")
        return Patch(left - MARGIN, top - MARGIN, layers)


def _carried_on(terrain: Codes) -> Codes:
    """Known terrain carried on into the unknown, so that the edge of knowledge suggests no coast."""
    height, width = terrain.shape
    for _ in range(2):
        around = np.pad(terrain, 1)
        for y, x in _NEIGHBOURS:
            terrain = terrain + (terrain == Terrain.UNKNOWN.value) * around[y : y + height, x : x + width]
    return terrain.astype(np.uint8)
