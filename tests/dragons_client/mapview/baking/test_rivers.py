import numpy as np
import pytest
from PySide6.QtGui import QColor

from dragons_client.mapview.baking.chunk import bake, overview
from dragons_client.mapview.baking.courses import WAYS
from dragons_client.mapview.baking.rivers import WATER
from dragons_client.mapview.knowledge import JUNGLE, LAKE, MARGIN, Knowledge
from shared.grid.terrain import Terrain

CODES = {".": Terrain.PLAINS, "r": Terrain.PLAINS, "~": Terrain.WATER, "o": LAKE, "j": JUNGLE, "?": 0}
EAST, SOUTH, WEST, NORTH = range(len(WAYS))
VALLEY = """
    ...r...~
    ...r...~
    ...r...~
    .rrrrrr~
    .......~
    .......~
    .......~
    .......~
"""


def land(drawing):
    letters = np.array([list(row) for row in drawing.split()])
    terrain = np.vectorize(CODES.get)(letters).astype(np.uint8)
    return Knowledge(terrain, terrain > 0, rivers=letters == "r")


def streams(drawing):
    return land(drawing).patch(0, 0, 8).streams[:, MARGIN:, MARGIN:]


def pixels(image):
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4).astype(int)


def test_a_river_widens_towards_the_sea_and_takes_in_its_tributary():
    widths, outflows, inflows = streams(VALLEY)
    assert list(outflows[3, 1:7]) == [EAST] * 6
    assert list(outflows[:3, 3]) == [SOUTH] * 3
    assert inflows[3, 3] == 1 << WEST | 1 << NORTH
    assert widths[3, 1] < widths[3, 3] < widths[3, 6]


@pytest.mark.parametrize(
    ("drawing", "way"), [("orrr~", EAST), ("~rrro", WEST), ("?rrro", EAST), ("?rrr.", WEST)]
)
def test_a_river_runs_to_the_sea_or_else_to_a_lake_or_else_into_the_unknown(drawing, way):
    assert list(streams(drawing)[1, 0, 1:4]) == [way] * 3


def test_a_river_is_a_stream_through_its_cell_and_does_not_fill_it(qapp):
    blue, _, red, _ = pixels(bake(land(VALLEY).patch(5, 3, 1), 52)).transpose(2, 0, 1)
    water = blue > red + 40
    assert water.any(axis=0).all()
    assert water.mean() < 0.3


def test_a_river_crosses_from_chunk_to_chunk_without_a_seam(qapp):
    whole, part = (pixels(bake(land(VALLEY).patch(*where), 34)) for where in ((0, 0, 8), (4, 2, 4)))
    assert (abs(whole[68:204, 136:] - part) > 24).mean() < 0.001


def test_the_overview_tells_apart_river_lake_sea_jungle_and_plain(qapp):
    image = overview(land("ro~j."))
    assert len({image.pixel(x, 0) for x in range(5)}) == 5
    assert image.pixelColor(0, 0) == QColor(WATER)
