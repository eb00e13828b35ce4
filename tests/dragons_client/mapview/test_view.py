import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from dragons_client.mapview.glow import Glow
from dragons_client.mapview.knowledge import Knowledge
from dragons_client.mapview.view import MapView
from shared.grid.terrain import Terrain

LEFT = Qt.MouseButton.LeftButton
SIDE = 24


def known(terrain, seen=True):
    grid = np.full((SIDE, SIDE), terrain, np.uint8)
    return Knowledge(grid, np.full(grid.shape, seen))


@pytest.fixture
def land(qtbot):
    land = MapView()
    qtbot.addWidget(land)
    land.resize(400, 300)
    land.show_knowledge(known(Terrain.PLAINS))
    land.look_at(12, 12)
    with qtbot.waitExposed(land):
        land.show()
    return land


def picture(qtbot, land, knowledge):
    land.show_knowledge(knowledge)
    qtbot.waitUntil(land.is_baked, timeout=120_000)
    return land.grab().toImage()


def test_a_drag_pans_the_map_and_is_no_click(qtbot, land):
    held = land.camera.position(QPointF(200, 150))
    with qtbot.assertNotEmitted(land.clicked):
        qtbot.mousePress(land, LEFT, pos=QPoint(200, 150))
        qtbot.mouseMove(land, QPoint(90, 100))
        qtbot.mouseRelease(land, LEFT, pos=QPoint(90, 100))
    assert land.camera.position(QPointF(90, 100)) == pytest.approx(held, abs=0.03)


def test_the_wheel_zooms_about_the_pointer(land):
    spot, before = QPointF(60, 80), land.camera
    buttons = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(spot, spot, QPoint(), QPoint(0, 120), *buttons, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(land, wheel)
    assert land.camera.zoom > before.zoom
    assert land.camera.position(spot) == pytest.approx(before.position(spot), abs=0.03)


def test_zooming_out_stops_once_the_whole_map_shows(qtbot, land):
    land.resize(600, 520)
    for _ in range(12):
        qtbot.keyClick(land, Qt.Key.Key_Minus)
    assert land.camera.zoom == 21


def test_the_map_cannot_be_scrolled_out_of_sight(land):
    land.look_at(-500, 500)
    assert land.camera.point(0, SIDE) == QPointF(land.overscroll, land.height() - land.overscroll)


def test_the_keyboards_cursor_stays_on_the_map_and_in_view(qtbot, land):
    for _ in range(SIDE):
        qtbot.keyClick(land, Qt.Key.Key_Right)
    assert land.pointing.cell == (SIDE - 1, 12)
    assert land.camera.shows(SIDE - 0.5, 12.5, -0.5)


def test_seen_remembered_and_unexplored_land_look_different(qtbot, land):
    states = known(Terrain.PLAINS), known(Terrain.PLAINS, seen=False), known(Terrain.UNKNOWN)
    smooth = Qt.TransformationMode.SmoothTransformation
    seen, remembered, unexplored = (
        picture(qtbot, land, state).scaled(1, 1, mode=smooth).pixelColor(0, 0) for state in states
    )
    assert seen.saturation() > remembered.saturation() + 20
    assert unexplored.lightness() > remembered.lightness() + 20


def test_unexplored_land_shows_nothing_of_what_is_said_to_be_there(qtbot, land):
    terrain = known(Terrain.FOREST).terrain
    terrain[:, 12:] = Terrain.UNKNOWN
    explored, everywhere = terrain != Terrain.UNKNOWN, np.ones(terrain.shape, bool)
    plain = picture(qtbot, land, Knowledge(terrain, explored))
    assert picture(qtbot, land, Knowledge(terrain, everywhere, settled=~explored)) == plain
    assert picture(qtbot, land, Knowledge(terrain, everywhere, settled=explored)) != plain


@pytest.mark.parametrize("terrain", [Terrain.WATER, Terrain.DESERT])
def test_the_edge_of_knowledge_suggests_no_coast(terrain):
    grid = np.zeros((8, 8), np.uint8)
    grid[3:5, 3:5] = terrain
    patch = Knowledge(grid, grid > 0).patch(0, 0, 8)
    assert patch.known.sum() == 4
    assert (patch.terrain[4:10, 4:10] == terrain).all()


def test_centring_shows_the_table_beyond_the_map_only_for_a_cell_on_its_rim(land):
    land.centre_on((1, 1))
    assert land.camera.point(0, 0) == QPointF(0, 0)
    land.centre_on((0, 0))
    assert land.camera.point(0, 0) == QPointF(land.overscroll, land.overscroll)


def test_a_panned_map_looks_like_one_painted_afresh(qtbot, land):
    cells = np.zeros((SIDE, SIDE), bool)
    cells[10:14, 14:18] = True
    land.still_layers.append(Glow(cells, "#6A3FD0", "#8E62F5", 0.3).draw)
    picture(qtbot, land, known(Terrain.FOREST))
    for step in range(1, 9):
        land.look_at(12 + step * 0.37, 12 - step * 0.21)
        qtbot.waitUntil(land.is_baked, timeout=120_000)
    slid = land.grab().toImage()
    land.redraw()
    fresh = land.grab().toImage()
    pair = [np.array(image.constBits(), int) for image in (slid, fresh)]
    assert abs(pair[0] - pair[1]).max() <= 2


def test_no_timer_of_the_map_runs_while_it_is_minimised(qtbot, land):
    picture(qtbot, land, known(Terrain.PLAINS))
    land.scene.setDuration(10**9)
    land.scene.begin()
    land.showMinimized()
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in land.findChildren(QTimer)), timeout=120_000)
    assert land.scene.progress == 1
