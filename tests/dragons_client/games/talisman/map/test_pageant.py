import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dragons_client.games.talisman.map.pageant import Pageant
from dragons_client.theme.comfort import set_reduced_motion
from shared.games.talisman.events import Battle, EggHatched, Fighter
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.map.pixels import pixel_of_dragon
from tests.dragons_client.games.talisman.map.scene import FREE_CITY, HOME, MEADOW, MONTH
from tests.dragons_client.games.talisman.sitting import Sitting

TRAIL = ((17, 12), (18, 13), MEADOW)
FIGHTERS = (Fighter("Dragon 1", 0, "strong", 80, 80), Fighter("Rival", 1, "swift", 50, 50))
NEWS = [Battle(MEADOW, None, FIGHTERS, (), (0,)), EggHatched("Dragon 4", HOME, "swift", 100)]


def next_month(**changes):
    dragons = [scene.dragon(1, HOME), scene.dragon(3, MEADOW, trail=TRAIL), scene.dragon(4, HOME)]
    return scene.view(**{"month": MONTH + 1, "dragons": dragons} | changes)


def test_a_rival_glides_from_its_last_sighting_or_fades_in_and_a_stale_one_stays():
    before = scene.view(known_dragons=[scene.rival(50, (3, 3)), scene.rival(52, (9, 9))])
    rivals = [scene.rival(50, (5, 5), seen=MONTH + 1), scene.rival(51, (7, 7), seen=MONTH + 1)]
    pageant = Pageant(before, next_month(known_dragons=[*rivals, scene.rival(52, (9, 9))]), [])
    assert pageant.flights == {3: TRAIL, 50: ((3, 3), (5, 5))}
    assert pageant.newcomers == {4, 51}
    assert (pageant.away(0), pageant.away(0.9)) == ({3, 4, 50, 51}, set())


def test_only_a_city_that_was_known_under_another_banner_changes_it():
    free, rivals = scene.view().known_cities
    after = next_month(known_cities=[replace(free, seat=2), rivals])
    assert Pageant(scene.view(known_cities=[free]), after, []).old_banners == {FREE_CITY: None}


@pytest.mark.parametrize("news", NEWS)
def test_a_clash_and_a_hatching_show_in_their_area(qtbot, news):
    def midway(events):
        sitting = Sitting(qtbot, scene.view())
        sitting.show(next_month(), events)
        land = sitting.table.map.land
        land.grab()
        land.scene.setDuration(10**9)
        land.scene.setCurrentTime(6 * 10**8)
        qtbot.waitUntil(land.is_baked, timeout=120_000)
        return land.grab(land.camera.rect(news.area[0] - 1, news.area[1] - 1, 2, 2).toRect()).toImage()

    plain = midway([])
    fiery = midway([news])
    spots = [(x, y) for x in range(plain.width()) for y in range(plain.height())]
    assert sum(plain.pixel(*spot) != fiery.pixel(*spot) for spot in spots) > len(spots) / 4


def test_orders_are_taken_while_the_month_plays_and_the_camera_stays(qtbot):
    sitting = Sitting(qtbot, scene.view())
    screen = sitting.table.map
    camera = screen.land.camera
    sitting.show(next_month(), NEWS)
    screen.land.scene.setDuration(10**9)
    screen.land.grab()
    QTest.mouseClick(screen.land, Qt.MouseButton.LeftButton, pos=pixel_of_dragon(screen, 3))
    assert screen.land.scene.progress < 1
    assert (screen.chosen, screen.land.camera) == ([3], camera)


def test_nothing_plays_under_reduced_motion(qtbot, request):
    request.addfinalizer(lambda: set_reduced_motion(False))
    set_reduced_motion(True)
    sitting = Sitting(qtbot, scene.view())
    sitting.show(next_month(), NEWS)
    sitting.table.map.land.grab()
    assert sitting.table.map.land.scene.progress == 1
