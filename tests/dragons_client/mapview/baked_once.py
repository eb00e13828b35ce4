"""Hundreds of tests show the same few maps. A chunk follows from its patch and size alone, so it is kept."""

from functools import lru_cache

import numpy as np

from dragons_client.mapview.baking import chunk
from dragons_client.mapview.knowledge import Patch


def bake(patch, cell):
    return _baked(patch.left, patch.top, patch.layers.shape, patch.layers.tobytes(), cell)


@lru_cache(maxsize=500)
def _baked(left, top, shape, layers, cell):
    return chunk.bake(Patch(left, top, np.frombuffer(layers, np.uint8).reshape(shape)), cell)
