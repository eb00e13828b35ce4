"""Bakes one chunk: land in sight, land remembered, and parchment. Runs on a worker thread."""

import math
from functools import cache

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QTransform

from dragons_client.mapview.baking.ground import COLOURS, paint_ground
from dragons_client.mapview.baking.rivers import WATER, paint_rivers
from dragons_client.mapview.baking.scenery import paint_scenery
from dragons_client.mapview.baking.sheet import Sheet
from dragons_client.mapview.knowledge import Knowledge, Patch
from dragons_client.mapview.noise import Floats
from dragons_client.mapview.ornaments import RHUMB_CELLS, compass_places
from dragons_client.mapview.pigment import Pixels, image_of, pack, ramp, rgb, stencil_of, wash
from shared.grid.terrain import Terrain

_GRAIN_SIDE = 256
_SMALLEST_GRID_SCALE = 0.3


def bake(patch: Patch, cell: int) -> QImage:
    """The patch without its margin, at `cell` pixels a cell."""
    sheet = Sheet(patch, cell)
    unknown = _unknown(sheet) if patch.known.any() and not patch.known.all() else None
    if not patch.known.any() or (unknown is not None and unknown.min() == 1):
        image = _parchment(sheet)
    else:
        image = paint_ground(sheet)
        with QPainter(image) as painter:
            paint_rivers(painter, sheet)
            paint_scenery(painter, sheet)
            _draw_grid(painter, sheet, 34)
        if (patch.known & ~patch.seen).any():
            _lay_over(image, _remembered(image, sheet), _out_of_sight(sheet))
        if unknown is not None:
            _lay_over(image, _parchment(sheet), unknown)
    with QPainter(image) as painter:
        painter.setBrushOrigin(-sheet.left * cell % _GRAIN_SIDE, -sheet.top * cell % _GRAIN_SIDE)
        painter.fillRect(image.rect(), _grain())
    return image.convertToFormat(QImage.Format.Format_RGB32)


@cache
def warm_up() -> None:
    """Bakes a scrap of land, for the noise and colours that the first true chunk would have to make."""
    terrain = np.array([[Terrain.SWAMP, Terrain.WATER], [Terrain.UNKNOWN, Terrain.WATER]], np.uint8)
    bake(Knowledge(terrain, terrain > 0).patch(0, 0, 3), 8)


def overview(knowledge: Knowledge) -> QImage:
    """The whole map at one pixel a cell, for minimaps and for chunks that are not baked yet."""
    planes = np.tile(np.array([rgb(COLOURS[kind]) for kind in sorted(COLOURS)]).T, 2)
    wash(planes, "#C9BFA8", np.repeat(np.array([0, 0.42], np.float32), len(COLOURS)))
    remembered = knowledge.known & ~knowledge.seen
    pixels = pack(planes).take(knowledge.terrain + remembered * np.uint8(len(COLOURS)))
    pixels[knowledge.rivers] = QColor(WATER).rgb()
    return image_of(pixels)


def _lay_over(image: QImage, layer: QImage, amount: Floats) -> None:
    with QPainter(layer) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, stencil_of(amount))
    with QPainter(image) as painter:
        painter.drawImage(0, 0, layer)


def _unknown(sheet: Sheet) -> Floats:
    known = sheet.pixels.of(sheet.soft(sheet.patch.known, 0.3)) + sheet.noise(44, 0.45, 1.0) * 0.15
    return ramp(0.56, 0.2, known)


def _out_of_sight(sheet: Sheet) -> Floats:
    # Sight is carried on into the unknown, or land in sight would get a faded fringe.
    remembered = sheet.soft(sheet.patch.known & ~sheet.patch.seen)
    share = remembered / (remembered + sheet.soft(sheet.patch.seen) + 1e-6)
    return ramp(0.15, 0.85, sheet.pixels.of(share))


def _remembered(image: QImage, sheet: Sheet) -> QImage:
    """Land fades toward grey, which keeps desert apart from parchment. Sea stays a misty blue."""
    faded = image.copy()
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    with QPainter(faded) as painter:
        painter.setOpacity(0.42)
        painter.drawImage(0, 0, grey)
        painter.setOpacity(0.33)
        painter.fillRect(faded.rect(), QColor("#C2B79C"))
    if sheet.patch.wet.any():
        misty = image.copy()
        with QPainter(misty) as painter:
            painter.fillRect(misty.rect(), QColor(168, 208, 220, 132))
        _lay_over(faded, misty, ramp(1, -1, sheet.pixels.of(sheet.inland)))
    return faded


def _parchment(sheet: Sheet) -> QImage:
    stains = np.clip(sheet.noise(12, 3.2, 1.0) * 127 + 128, 0, 255).astype(np.intp)
    image = image_of(_parchment_colours().take(stains))
    with QPainter(image) as painter:
        _draw_grid(painter, sheet, 15)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for x, y in compass_places(sheet.left, sheet.top, sheet.cells):
            painter.setTransform(
                QTransform().translate((x - sheet.left) * sheet.cell, (y - sheet.top) * sheet.cell)
            )
            for opacity, lines in _rhumbs(sheet.cell).items():
                ink = QColor(122, 74, 32, round(opacity * min(1.0, sheet.scale)))
                painter.setPen(QPen(ink, max(1.0, sheet.scale * 0.9)))
                painter.drawLines(lines)
    return image


@cache
def _rhumbs(cell: int) -> dict[int, list[QLineF]]:
    """A rose's lines about its centre, by their opacity."""
    ways = [QPointF(math.cos(point * math.pi / 16), math.sin(point * math.pi / 16)) for point in range(32)]
    return {
        opacity: [QLineF(way * cell * 0.9, way * cell * reach) for way in ways[first::2]]
        for first, opacity, reach in ((0, 40, RHUMB_CELLS), (1, 20, RHUMB_CELLS * 0.55))
    }


@cache
def _parchment_colours() -> Pixels:
    planes = np.repeat(rgb("#EBDAB0")[:, None], 256, axis=1)
    wash(planes, "#CFB27C", ramp(-0.4, 1, np.linspace(-1, 1, 256, dtype=np.float32)) * 0.75)
    return pack(planes)


def _draw_grid(painter: QPainter, sheet: Sheet, opacity: int) -> None:
    if sheet.scale < _SMALLEST_GRID_SCALE:
        return
    ink, width = QColor(42, 30, 14, opacity), max(1, round(sheet.scale * 0.8))
    for offset in range(0, sheet.side, sheet.cell):
        painter.fillRect(offset, 0, width, sheet.side, ink)
        painter.fillRect(0, offset, sheet.side, width, ink)


@cache
def _grain() -> QImage:
    specks = np.random.default_rng(9).normal(0, 0.018, (_GRAIN_SIDE, _GRAIN_SIDE)).astype(np.float32)
    light = np.maximum(specks, 0)
    return image_of(pack(np.stack([light, light, light, abs(specks)])))
