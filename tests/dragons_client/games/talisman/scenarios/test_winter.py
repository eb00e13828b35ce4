import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.talisman.advice.concerns import concerns
from dragons_client.games.talisman.scenarios.overlays import Overlays
from dragons_client.games.talisman.scenarios.winter import fact_at
from dragons_client.games.talisman.vocabulary import date
from dragons_client.mapview.camera import Camera
from dragons_client.scenarios.winter.frost import Frost
from dragons_client.theme.wording import signed
from shared.games.talisman.edits import standing_plan
from tests.dragons_client.games.talisman.sitting import SEATS, Sitting
from tests.dragons_server.games.talisman.builder import HEIGHT, HOMES, WIDTH, Tiny

EDGE, NEXT, MIDDLE, HEARTH = (15, 0), (15, 1), (15, 10), (0, 2)
CELL = 20


def frozen_edge(**options):
    tiny = Tiny().scenarios(winter=True, winter_months=60, **options)
    while not tiny.view().scenarios.winter.depth:
        tiny.month()
    return tiny


def cover(view, area, taut=False):
    """How opaque the overlays are in the middle of an area."""
    camera = Camera(WIDTH / 2, HEIGHT / 2, CELL, WIDTH * CELL, HEIGHT * CELL, 1.0)
    image = QImage(camera.width, camera.height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        Overlays(view).draw(painter, camera, taut)
    return image.pixelColor(camera.middle(area).toPoint()).alphaF()


def test_frost_is_painted_where_it_lies_faintly_where_it_comes_and_not_at_the_hearth(qapp):
    view = frozen_edge().view()
    assert cover(view, EDGE) > 0.5 > cover(view, NEXT) > 0.1
    assert cover(view, MIDDLE) == cover(view, HEARTH) == 0


def test_the_land_past_the_leash_is_shaded_while_the_flagship_is_chosen(qapp):
    view = Tiny().scenarios(flagship=True, flagship_leash="home", flagship_range=6).view()
    assert cover(view, (9, 2), taut=True) > 0.2
    assert cover(view, (8, 2), taut=True) == cover(view, (9, 2)) == 0


def test_each_area_tells_when_it_freezes(qapp):
    view = frozen_edge().view()
    winter = view.scenarios.winter
    assert fact_at(view, EDGE) == f"Frost: +{winter.rules.tiring} weariness a month"
    assert fact_at(view, MIDDLE) == f"Freezes in {date(winter.freezes_in(MIDDLE), short=True)}"
    assert fact_at(view, HEARTH) == f"Sheltered until {date(winter.hearths_fail, short=True)}"


def test_a_citys_screen_foretells_what_the_frost_will_take(qtbot):
    tiny = frozen_edge()
    city = tiny.city(EDGE, seat=0, defence=100)
    sitting, before = Sitting(qtbot, tiny.look().view(), seats=SEATS[:2]), city.population
    assert sitting.find("header_winter").text() == f"{61 - tiny.world.month} months left"
    assert "is starving" in sitting.table.desk.concerns["frost"].headline
    sitting.table.map.area_wanted.emit(EDGE)
    tiny.month()
    assert city.population < before
    assert sitting.find("city_growth").value.text() == signed(city.population - before)
    assert f"{100 - city.defence} defence" in sitting.find("city_frost").text()


def test_a_dragon_left_in_the_frost_is_called_to_the_hearth(qapp):
    tiny = frozen_edge()
    cold, warm = tiny.dragon(at=EDGE), tiny.dragon(at=MIDDLE)
    view = tiny.look().view()
    remedy = concerns(view, standing_plan(view))["frost"].remedy
    assert (remedy.dragons[cold.id].goal, remedy.dragons[warm.id].goal) == (HOMES[0], MIDDLE)


def test_the_frosts_date_moves_along_its_line_to_clear_a_city(qapp):
    frozen, coming = np.zeros((2, 20, 30), bool)
    frozen[0], coming[1] = True, True
    camera = Camera(15, 10, 52, 30 * 52, 20 * 52, 1.0)
    usual = Frost(frozen, coming, "Frost in May").date_spots(camera)
    x, y = map(int, camera.position(usual[0]))
    moved = Frost(frozen, coming, "Frost in May", [(x, y - 1)]).date_spots(camera)
    assert moved[1:] == usual[1:]
    assert (moved[0].y(), abs(moved[0].x() - usual[0].x()) >= 125) == (usual[0].y(), True)
