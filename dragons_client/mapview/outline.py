"""The border between two sets of cells, as the cells' own sides."""

import numpy as np
from PySide6.QtCore import QLineF

from dragons_client.mapview.camera import Camera
from dragons_client.mapview.pigment import Mask


class Outline:
    def __init__(self, cells: Mask, others: Mask) -> None:
        rows = cells[1:] & others[:-1] | cells[:-1] & others[1:]
        columns = cells[:, 1:] & others[:, :-1] | cells[:, :-1] & others[:, 1:]
        across = [(x, y + 1, 1, 0) for y, x in np.argwhere(rows).tolist()]
        down = [(x + 1, y, 0, 1) for y, x in np.argwhere(columns).tolist()]
        self.sides = np.array(across + down, np.int64).reshape(-1, 4)
        """Each a corner, and the step from it to the next."""

    def lines(self, camera: Camera, margin: float = 2) -> list[QLineF]:
        """Those in view, or within `margin` cells of it."""
        (left, top, right, bottom), xs, ys = camera.bounds, self.sides[:, 0], self.sides[:, 1]
        near = (xs >= left - margin) & (xs <= right + margin) & (ys >= top - margin) & (ys <= bottom + margin)
        return [
            QLineF(camera.point(x, y), camera.point(x + east, y + south))
            for x, y, east, south in self.sides[near].tolist()
        ]
