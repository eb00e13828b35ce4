"""Where to strew small marks over a set of cells, the same at every frame."""

import numpy as np

from dragons_client.mapview.camera import Camera
from dragons_client.mapview.noise import chance
from dragons_client.mapview.pigment import Mask


def in_view(mask: Mask, camera: Camera) -> list[tuple[int, int, float]]:
    """The set areas in view, each with a fixed number from 0 to 1."""
    columns, rows = camera.blocks(1, mask.shape[1], mask.shape[0], margin=1)
    ys, xs = np.nonzero(mask[rows.start : rows.stop, columns.start : columns.stop])
    xs, ys = xs + columns.start, ys + rows.start
    return list(zip(xs.tolist(), ys.tolist(), chance(xs, ys, 3).tolist(), strict=True))
