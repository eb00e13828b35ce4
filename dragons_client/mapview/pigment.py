"""Colour arithmetic on numpy arrays, and the way from arrays to images."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from dragons_client.mapview.noise import Floats

Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint32]

UNITS_PER_CELL = 52
_REACH = 2


def rgb(colour: str) -> Floats:
    """Red, green and blue from 0 to 1, of a colour written as ``#RRGGBB``."""
    return np.array(list(bytes.fromhex(colour[1:])), np.float32) / np.float32(255)


def ramp(low: float, high: float, values: Floats) -> Floats:
    """0 at `low`, 1 at `high`, and an S-curve between."""
    share: Floats = np.clip((values - low) * (1 / (high - low)), 0, 1)
    return share * share * (3 - 2 * share)


def wash(planes: Floats, colour: str, amount: Floats) -> None:
    """Lays a colour over red, green and blue planes. A fourth plane is premultiplied alpha."""
    for plane, value in zip(planes, (*rgb(colour), np.float32(1)), strict=False):
        plane += (value - plane) * amount


def pack(planes: Floats) -> Pixels:
    """Three or four planes as Qt's premultiplied pixels."""
    channels = (np.clip(planes, 0, 1) * 255).astype(np.uint32)
    alpha = channels[3] if len(channels) == 4 else np.uint32(255)
    pixels: Pixels = alpha << 24 | channels[0] << 16 | channels[1] << 8 | channels[2]
    return pixels


def image_of(pixels: Pixels) -> QImage:
    height, width = pixels.shape
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    np.frombuffer(image.bits(), np.uint32)[:] = pixels.ravel()
    return image


def stencil_of(amount: Floats) -> QImage:
    """Black with this opacity, for cutting or darkening other images."""
    return image_of(np.asarray((amount * 255).astype(np.uint32) << 24, np.uint32))


@cache
def _spread(samples: int, softness: float) -> NDArray[np.float64]:
    """How much each nearby cell weighs at each sample within a cell, under a Gaussian blur."""
    edges = np.arange(-_REACH, _REACH + 2) - (np.arange(samples)[:, None] + 0.5) / samples
    weights = np.diff(np.vectorize(math.erf)(edges / softness / math.sqrt(2)))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def soften(mask: Mask, samples: int, softness: float) -> Floats:
    """A mask of cells, blurred by `softness` cells, with `samples` values along each cell's side."""
    field = np.pad(mask, _REACH, "edge").astype(np.float32)
    weights = _spread(samples, softness).astype(np.float32)
    for _ in "xy":
        nearby = np.lib.stride_tricks.sliding_window_view(field, 2 * _REACH + 1, axis=1)
        field = np.einsum("rck,sk->csr", nearby, weights).reshape(-1, len(field))
    return field


def depth_inside(mask: Mask, samples: int, softness: float) -> Floats:
    """Units from the mask's rounded outline: positive inside, negative outside, level far from it."""
    inside, outside = soften(mask, samples, softness), soften(~mask, samples, softness)
    # Pólya's inverse of the normal distribution turns a blurred edge back into a distance.
    deviations = np.sqrt(-math.pi / 2 * np.log(np.clip(4 * inside * outside, 1e-6, 1)))
    depth: Floats = np.copysign(deviations, inside - outside) * (softness * UNITS_PER_CELL)
    return depth
