"""Paints a chunk's rivers: inked streams that wind from cell to cell, widen, and melt into lake or sea."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from dragons_client.mapview.baking.courses import STILL, WAYS
from dragons_client.mapview.baking.sheet import Sheet
from dragons_client.mapview.pigment import ramp, stencil_of
from dragons_client.theme.palette import round_pen

WATER = "#58AECB"

_COATS = (("#8FB45E", 1.25, 7.0), ("#33463C", 1.0, 2.4), (WATER, 1.0, 0.0), ("#8FD2DE", 0.42, -0.8))
"""Bank, ink, water and its gleam: each a colour, a share of the river's width, and units more."""
_THINNEST_SCALE = 0.42
_ESTUARY = 1.9

Point = tuple[complex, float]
"""A place in cells, and the river's width there."""


def paint_rivers(painter: QPainter, sheet: Sheet) -> None:
    if not sheet.patch.streams[0].any():
        return
    corner, lines = complex(sheet.left, sheet.top), dict[float, list[QLineF]]()
    for reach in _reaches(sheet):
        for (start, width), (end, _) in pairwise(reach):
            a, b = (start - corner) * sheet.cell, (end - corner) * sheet.cell
            lines.setdefault(round(width * 2) / 2, []).append(QLineF(a.real, a.imag, b.real, b.imag))
    layer = QImage(sheet.side, sheet.side, QImage.Format.Format_ARGB32_Premultiplied)
    for colour, share, more in _COATS:
        layer.fill(Qt.GlobalColor.transparent)
        with QPainter(layer) as brush:
            brush.setRenderHint(QPainter.RenderHint.Antialiasing)
            for width, same in sorted(lines.items()):
                units = max(0.3, width * share + more)
                brush.setPen(round_pen(QColor(colour), units * max(_THINNEST_SCALE, sheet.scale)))
                brush.drawLines(same)
            if sheet.patch.wet.any():
                # Banks end at the coast, but the water runs on through its ink.
                gone, whole = (-1, 1) if more > 0 else (-13, -2)
                brush.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
                brush.drawImage(0, 0, stencil_of(ramp(gone, whole, sheet.pixels.of(sheet.inland))))
        painter.setOpacity(0.45 if share > 1 else 1)
        painter.drawImage(0, 0, layer)


def _reaches(sheet: Sheet) -> Iterator[list[Point]]:
    """A curve through each cell, from each of its inflows to its outflow."""
    patch, steps = sheet.patch, min(10, max(3, sheet.cell // 6))
    widths, outflows, inflows = patch.streams.tolist()
    wet = patch.wet
    for y, x in (np.argwhere(patch.streams[0, 1:-1, 1:-1]) + 1).tolist():
        cell, width = complex(patch.left + x, patch.top + y), widths[y][x]
        middle = _node(cell)
        ends, heads = [(middle, float(width))], []
        for way, (east, south) in enumerate(WAYS):
            beyond = _node(cell + complex(east, south))
            edge, above = (middle + beyond) / 2, widths[y + south][x + east]
            if way == outflows[y][x] != STILL:
                ends = [(edge, width)]
                if not above:
                    wide = width * (_ESTUARY if wet[y + south, x + east] else 1)
                    yield _curve((edge, width), (edge + beyond) / 2, (beyond, wide), steps)
            elif inflows[y][x] >> way & 1:
                heads.append((edge, above or width))
                if not above:
                    yield _curve((beyond, width), (edge + beyond) / 2, (edge, width), steps)
        for head in heads or [(middle + (middle - ends[0][0]) * 0.7j, 0.5)]:
            yield _curve(head, middle, ends[0], steps)


def _curve(start: Point, bend: complex, end: Point, steps: int) -> list[Point]:
    shares = (step / steps for step in range(steps + 1))
    return [
        (
            _meandered(start[0] * (1 - t) ** 2 + bend * 2 * t * (1 - t) + end[0] * t**2),
            start[1] + (end[1] - start[1]) * t,
        )
        for t in shares
    ]


def _node(cell: complex) -> complex:
    x, y = cell.real, cell.imag
    return cell + complex(0.5 + 0.17 * math.sin(y * 2.3 + x * 4.9), 0.5 + 0.17 * math.sin(x * 2.1 + y * 5.3))


def _meandered(place: complex) -> complex:
    x, y = place.real, place.imag
    return place + 0.06 * complex(math.sin(y * 4.7 + x * 1.3), math.sin(x * 4.3 - y * 1.7))
