"""Paints a chunk's bare land and sea: blended colours, relief, an inked coast and its ripples."""

from functools import cache

import numpy as np
from PySide6.QtGui import QImage, QPainter

from dragons_client.mapview.baking.sheet import Sheet
from dragons_client.mapview.knowledge import JUNGLE, LAKE
from dragons_client.mapview.noise import Floats
from dragons_client.mapview.pigment import Pixels, image_of, pack, ramp, rgb, wash
from shared.grid.terrain import Terrain

COLOURS: dict[int, str] = {
    Terrain.UNKNOWN: "#E6D2A4",
    Terrain.PLAINS: "#AEB966",
    Terrain.FOREST: "#628F45",
    Terrain.HILLS: "#BDB263",
    Terrain.MOUNTAIN: "#A39677",
    Terrain.SWAMP: "#76895E",
    Terrain.DESERT: "#E4BB6C",
    Terrain.FROZEN: "#E9F2F4",
    Terrain.WATER: "#25647F",
    JUNGLE: "#2F6E42",
    LAKE: "#3F93B0",
}

_COAST_UNITS = 64
_COAST_STEPS = 8
_RIPPLE_STRENGTHS = 8


def paint_ground(sheet: Sheet) -> QImage:
    image = image_of(pack(_land(sheet)))
    if sheet.patch.wet.any():
        with QPainter(image) as painter:
            painter.drawImage(0, 0, image_of(_sea(sheet)))
    return image


def _land(sheet: Sheet) -> Floats:
    planes = np.zeros((3, sheet.side, sheet.side), np.float32)
    dry = {kind: field for kind, field in sheet.cover.items() if kind not in (Terrain.WATER, LAKE)}
    weights = {kind: (field + 0.001) ** 5 for kind, field in dry.items()}
    if not weights:
        return planes
    total = np.sum(list(weights.values()), axis=0)
    shares = {kind: weight / total for kind, weight in weights.items()}
    blend = np.sum([rgb(COLOURS[kind])[:, None, None] * share for kind, share in shares.items()], axis=0)
    blend *= 0.9 + 0.1 * np.max(list(shares.values()), axis=0)
    for plane, field in zip(planes, blend, strict=True):
        plane[:] = sheet.pixels.of(field)

    blotches = sheet.noise(5, 2.0, 0.9)
    if Terrain.PLAINS in shares:
        plains = sheet.pixels.of(shares[Terrain.PLAINS]) * 0.7
        wash(planes, "#D6CC74", ramp(0, 0.7, blotches) * plains)
        wash(planes, "#86A851", ramp(0, -0.7, blotches) * plains)
    if Terrain.FROZEN in shares:
        wash(planes, "#B4CEDF", ramp(-0.2, 0.7, blotches) * sheet.pixels.of(shares[Terrain.FROZEN]) * 0.6)
    if Terrain.SWAMP in shares:
        swamp = ramp(0.5, 0.8, sheet.pixels.of(shares[Terrain.SWAMP]))
        pools = sheet.noise(31, 0.3, 0.2, squash=2.4)
        wash(planes, "#33544B", ramp(0.12, 0.19, pools) * swamp)
        wash(planes, "#5F9A92", ramp(0.23, 0.31, pools) * swamp)
    planes *= 1 + sheet.noise(6, 0.35, 0.8) * 0.06
    return planes


def _sea(sheet: Sheet) -> Pixels:
    inland = sheet.pixels.of(sheet.inland)
    step = np.clip((inland + _COAST_UNITS) * _COAST_STEPS, 0, 2 * _COAST_UNITS * _COAST_STEPS - 1)
    strength = ramp(-0.7, 0.1, sheet.noise(7, 0.9, 0.5)) * (_RIPPLE_STRENGTHS - 1)
    index = strength.astype(np.intp), step.astype(np.intp)
    sea = _coast_colours(sheet.scale, Terrain.WATER)[index]
    if LAKE not in sheet.cover:
        return sea
    salt = sheet.pixels.of(sheet.cover[Terrain.WATER]) if Terrain.WATER in sheet.cover else 0
    return np.where(sheet.pixels.of(sheet.cover[LAKE]) > salt, _coast_colours(sheet.scale, LAKE)[index], sea)


@cache
def _coast_colours(scale: float, water: int) -> Pixels:
    """The colour at each distance from the coast, for each strength of ripple. Clear inland."""
    inland = np.arange(-_COAST_UNITS, _COAST_UNITS, 1 / _COAST_STEPS, dtype=np.float32)
    strength = np.linspace(0, 1, _RIPPLE_STRENGTHS, dtype=np.float32)[:, None]
    pixel = max(1.0, 1 / scale)
    planes = np.zeros((4, _RIPPLE_STRENGTHS, len(inland)), np.float32)
    at_sea = ramp(0.7 * pixel, -0.7 * pixel, inland)
    wash(planes, "#EBD9A0", ramp(8, 2, inland) * 0.8)
    wash(planes, COLOURS[water], at_sea)
    wash(planes, "#62B4CC" if water == LAKE else "#4FA3AA", ramp(-50, 2, inland) * at_sea)
    wash(planes, "#9CD6C6", np.exp(-abs(inland) / 7) * 0.8 * at_sea)
    for distance, opacity in ((5, 0.55), (11, 0.34), (18.5, 0.2)):
        ripple = np.exp(-(((inland + distance) / (0.85 * pixel)) ** 2))
        wash(planes, "#E4F6EA", ripple * strength * (opacity / pixel))
    wash(planes, "#3A2F1C", ramp(1.6 * pixel, 0.3, abs(inland)) * (0.85 / pixel**0.5))
    return pack(planes)
