"""Squares that hang together, side to side. A square is its index, row by row."""

import numpy as np

from shared.grid.geometry import Mask


def beside(square: int, width: int, size: int) -> list[int]:
    sides = [other for other in (square - width, square + width) if 0 <= other < size]
    if square % width:
        sides.append(square - 1)
    if (square + 1) % width:
        sides.append(square + 1)
    return sides


def regions(mask: Mask) -> list[list[int]]:
    """Largest first."""
    left, found = mask.ravel().tolist(), []
    for first in np.flatnonzero(mask).tolist():
        if not left[first]:
            continue
        left[first], region = False, [first]
        for square in region:
            for other in beside(square, mask.shape[1], mask.size):
                if left[other]:
                    left[other] = False
                    region.append(other)
        found.append(region)
    return sorted(found, key=len, reverse=True)


def mask_of(squares: list[int], like: Mask) -> Mask:
    mask = np.zeros_like(like)
    mask.flat[squares] = True
    return mask
