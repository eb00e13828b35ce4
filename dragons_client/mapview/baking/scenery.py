"""Plants a chunk's trees, peaks, hills and fields on jittered lattices, and draws them back to front."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPainter

from dragons_client.mapview.baking.sheet import Sheet
from dragons_client.mapview.knowledge import JUNGLE
from dragons_client.mapview.noise import chance, noise
from dragons_client.mapview.pigment import UNITS_PER_CELL
from dragons_client.mapview.sprites import sprite
from shared.grid.terrain import Terrain


@dataclass(frozen=True)
class Planting:
    """One kind of scenery. Lengths are in units; `other` takes over in broad stretches of the world."""

    terrain: int
    art: tuple[str, ...]
    spacing: int
    least_cover: float
    share: float = 1.0
    sizes: tuple[float, ...] = (0.85, 1.0, 1.2)
    from_coast: int = 7
    other: tuple[str, ...] = ()


class _Plant(NamedTuple):
    y: float
    x: float
    art: str
    size: float


_OAKS = ("oak-1", "oak-2", "oak-3")
_PINES = ("pine-1", "pine-2", "pine-3")
_PEAKS = ("peak-1", "peak-2", "peak-3", "peak-snowy-1")
_SNOWY_PEAKS = ("peak-snowy-1", "peak-snowy-2", "peak-snowy-3")
_PLANTINGS = (
    Planting(Terrain.FOREST, (*_OAKS * 5, "oak-autumn"), 11, 0.46, other=_PINES),
    Planting(Terrain.MOUNTAIN, _PEAKS, 29, 0.42, sizes=(0.65, 0.8, 0.95), from_coast=14),
    Planting(Terrain.MOUNTAIN, _SNOWY_PEAKS, 44, 0.8, sizes=(1.05, 1.25, 1.4), from_coast=22),
    Planting(Terrain.HILLS, ("hill-1", "hill-2"), 27, 0.5, from_coast=14),
    Planting(Terrain.PLAINS, ("grass",), 23, 0.7, share=0.45),
    Planting(Terrain.PLAINS, _OAKS, 40, 0.7, share=0.16),
    Planting(Terrain.SWAMP, ("reeds",), 19, 0.55, share=0.8),
    Planting(Terrain.DESERT, ("dune",), 34, 0.6, share=0.8, sizes=(0.7, 1.0, 1.4), from_coast=16),
    Planting(Terrain.FROZEN, ("drift", "drift", "drift", "pine-snowy"), 25, 0.6, share=0.8, from_coast=12),
    Planting(Terrain.WATER, ("wave",), 50, 0.98, share=0.6, from_coast=-1000),
    Planting(JUNGLE, ("canopy-1", "canopy-1", "canopy-2"), 13, 0.46, sizes=(0.9, 1.1, 1.3)),
    Planting(JUNGLE, ("palm-1", "palm-2"), 21, 0.4, share=0.7, sizes=(0.95, 1.15, 1.35)),
)
_FIELDS = ((-0.66, 0.04), (0.66, 0.12), (-0.8, -0.24), (0.8, -0.16), (-0.48, -0.4))
_OVERHANG = 1.3
_SMALLEST_SCALE = 0.5


def paint_scenery(painter: QPainter, sheet: Sheet) -> None:
    plants = list(_fields(sheet))
    for salt, planting in enumerate(_PLANTINGS):
        if planting.terrain in sheet.cover:
            plants += _plant(sheet, planting, salt * 10)
    left, top = sheet.left * sheet.cell, sheet.top * sheet.cell
    kinds = {plant[2:] for plant in plants}
    sprites = {(name, size): sprite(name, round(size * sheet.scale, 2)) for name, size in kinds}
    for y, x, name, size in sorted(plants):
        art = sprites[name, size]
        painter.drawImage(
            round(x * sheet.cell) - left + art.left, round(y * sheet.cell) - top + art.top, art.image
        )


def _plant(sheet: Sheet, planting: Planting, salt: int) -> Iterator[_Plant]:
    # Seen from far away, small things are drawn larger and fewer, as on a real map.
    boost = max(1.0, _SMALLEST_SCALE / sheet.scale * min(1.0, 20 / planting.spacing))
    across = planting.spacing * 1.08 * boost / UNITS_PER_CELL
    down = across * 0.72
    columns, rows = (
        grid.ravel()
        for grid in np.meshgrid(_lattice(sheet, sheet.left, across), _lattice(sheet, sheet.top, down))
    )
    east, south, kept, look, size = (chance(columns, rows, salt + each) for each in range(5))
    xs = ((columns + rows % 2 / 2 + (east - 0.5) * 0.55) * across).astype(np.float32)
    ys = ((rows + (south - 0.5) * 0.6) * down).astype(np.float32)
    here = sheet.points(xs, ys - 0.1)
    stands = (
        (kept < planting.share)
        & (here.of(sheet.cover[planting.terrain]) > planting.least_cover)
        & (here.of(sheet.inland) > planting.from_coast)
        & (here.of(sheet.clearings) < 0.3)
    )
    is_other = noise(9, 2.5, 0.2).at(xs / 3, ys / 3) + (size - 0.5) * 0.25 > 0.05
    picked = (values[stands].tolist() for values in (ys, xs, is_other, look, size))
    for y, x, other, which, how_large in zip(*picked, strict=True):
        choice = planting.other if planting.other and other else planting.art
        grown = planting.sizes[int(how_large * len(planting.sizes))] * boost
        yield _Plant(y, x, choice[int(which * len(choice))], grown)


def _lattice(sheet: Sheet, start: int, step: float) -> range:
    return range(math.floor((start - _OVERHANG) / step), math.ceil((start + sheet.cells + _OVERHANG) / step))


def _fields(sheet: Sheet) -> Iterator[_Plant]:
    """Farmland on the plains around each settlement."""
    if Terrain.PLAINS not in sheet.cover:
        return
    rows, columns = np.nonzero(sheet.patch.settled)
    rows, columns = rows + sheet.patch.top, columns + sheet.patch.left
    for salt, (east, south) in enumerate(_FIELDS):
        xs, ys = (columns + 0.5 + east).astype(np.float32), (rows + 0.5 + south).astype(np.float32)
        here = sheet.points(xs, ys)
        fertile = (here.of(sheet.cover[Terrain.PLAINS]) > 0.75) & (here.of(sheet.inland) > 14)
        for x, y, crop in zip(xs[fertile], ys[fertile], chance(columns, rows, salt)[fertile], strict=True):
            yield _Plant(float(y), float(x), f"field-{int(crop * 3) + 1}", 1.0)
