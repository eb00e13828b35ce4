from cmath import rect
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage

from dragons_client.games.skysiege.sky.buildings import site_picture
from dragons_client.games.skysiege.sky.labels import name_tag
from dragons_client.games.skysiege.sky.minimap import Minimap
from dragons_client.games.skysiege.sky.sites import tower_reach
from dragons_client.games.skysiege.sky.view import SkyView
from dragons_client.theme.comfort import set_reduced_motion
from shared.games.skysiege.names import TOWERS
from shared.games.skysiege.view import WORKING, Relic
from tests.dragons_client.games.skysiege.sky.scenes import PLACES, SETTING, dragon, first, scene_of, work

ROOST, MINE, TOWER, GUARD = first("roost"), first("mine"), first("tower"), first("tower", reserved=True)
KINDS = ("roost", "mine", "village", "tower")


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def changed(one, other):
    return np.abs(one - other).max(axis=-1) > 24


def azure(picture):
    red, green, blue = picture.transpose(2, 0, 1)
    return (blue > 150) & (blue > red + 100) & (blue > green + 50)


@pytest.fixture
def sky(qtbot):
    view = SkyView()
    qtbot.addWidget(view)
    view.resize(900, 600)
    return view


@pytest.fixture
def look(sky):
    def settled(scene, centre, radius=None):
        """The whole window once its tiles are baked, or the part within a radius of its middle."""
        sky.show_scene(scene, centre)
        last, picture = None, sky.grab().toImage()
        while picture != last:
            last, picture = picture, sky.grab().toImage()
        if radius:
            half = round(radius * sky.zoom)
            picture = picture.copy(sky.width() // 2 - half, sky.height() // 2 - half, 2 * half, 2 * half)
        return pixels(picture)

    return settled


@pytest.mark.parametrize("kind", KINDS)
def test_a_building_rises_with_the_share_built(look, kind):
    site = first(kind)
    radius = SETTING.rules.buildings[kind].build_radius * 0.85
    begun, *later = (look(scene_of([work(site, built=n)]), PLACES[site], radius) for n in (1, 200, 400, 650))
    tops = [np.flatnonzero(changed(begun, each).any(axis=1))[0] for each in later]
    assert all(lower > higher for lower, higher in pairwise(tops))


@pytest.mark.parametrize("kind", KINDS)
def test_a_building_wears_its_teams_colour(qapp, kind):
    blue, amber, bare = (pixels(site_picture(kind, team, 128).toImage()) for team in (0, 1, None))
    assert azure(blue).sum() > azure(amber).sum() + 50
    assert azure(amber).sum() == azure(bare).sum()


def test_a_site_looks_different_when_free_own_and_hostile_even_without_colour(look):
    scenes = scene_of(), scene_of([work(MINE)], team=0), scene_of([work(MINE)], team=1)
    greys = [look(scene, PLACES[MINE], 130).mean(axis=-1, keepdims=True) for scene in scenes]
    assert all(changed(*pair).sum() > 150 for pair in combinations(greys, 2))


def test_a_reserved_site_is_locked_to_the_other_team(look):
    parent = [work(SETTING.sky.parent(GUARD))]
    badge = PLACES[GUARD] - SETTING.rules.buildings["tower"].build_radius * 1j
    ours, theirs = (look(scene_of(parent, team=team), badge, 20) for team in (0, 1))
    assert changed(ours, theirs).sum() > 100


def test_the_six_towers_differ(look):
    towers = [look(scene_of([work(TOWER, tower=n)]), PLACES[TOWER], 50) for n in range(len(TOWERS))]
    assert all(changed(*pair).sum() > 200 for pair in combinations(towers, 2))


def test_damage_shows_more_as_it_grows(look):
    whole, *hurt = (look(scene_of([work(ROOST, health=n)]), PLACES[ROOST], 80) for n in (100, 70, 45, 10))
    marks = [changed(whole, each).sum() for each in hurt]
    assert 0 < marks[0] < marks[1] < marks[2]


def test_the_suns_red_rim_ends_where_it_kills(look, sky):
    picture, radius = look(scene_of(), 0j), SETTING.rules.sun.radius
    y, x = np.nonzero((picture[..., 1] < 45) & (picture[..., 0] > 150) & (picture[..., 2] < 30))
    distances = np.hypot(x + 0.5 - sky.width() / 2, y + 0.5 - sky.height() / 2) / sky.zoom
    assert radius - 4 < distances.max() <= radius


@pytest.mark.parametrize(("team", "warned"), [(1, True), (0, False)])
def test_only_an_enemy_towers_reach_is_marked(look, team, warned):
    tower = work(TOWER, team)
    edge = PLACES[TOWER] + tower_reach(SETTING, tower) * 1j
    own = dragon(edge + 120j)
    bare, guarded = (look(scene_of(works, [own], own=own), edge, 30) for works in ([], [tower]))
    assert changed(bare, guarded).any() == warned


def test_gold_streams_from_a_builder(look):
    half = [work(MINE, built=500)]
    idle, busy = ([dragon(PLACES[MINE] + 95, flags=flags)] for flags in (0, WORKING))
    assert changed(*(look(scene_of(half, each), PLACES[MINE], 35) for each in (idle, busy))).sum() > 50


def test_a_relic_glows_over_its_isle(look):
    bare, lit = (look(scene_of(relics=each), PLACES[MINE], 40) for each in ([], [Relic(MINE, "health")]))
    assert changed(bare, lit).mean() > 0.5


def test_a_roost_out_of_sight_is_pointed_to_from_the_edge_on_its_side(look, sky):
    centre = PLACES[ROOST] + 1000j
    y, x = np.nonzero(changed(look(scene_of(), centre), look(scene_of([work(ROOST)]), centre)))
    assert y.max() < 60
    assert abs(x.mean() - sky.width() / 2) < 5


def test_names_are_shown_and_stay_text(look):
    def over(name):
        return look(scene_of(dragons=[dragon(900j)], names=[name]), 900j, 200)

    assert changed(over("<b>Bo</b>"), over("Bo")).sum() > 100
    assert changed(over("<!-- -->"), over("")).sum() > 30
    assert name_tag("W" * 500, 0, 1, 0).image.width() < 200


def test_a_dragon_whose_seat_is_not_known_yet_is_still_drawn(look):
    assert changed(look(scene_of(), 900j, 40), look(scene_of(dragons=[dragon(900j, seat=9)]), 900j, 40)).any()


def test_every_window_shows_about_as_much_sky(sky):
    areas = []
    for size in ((1066, 768), (1620, 1080), (3140, 1440)):
        sky.resize(*size)
        areas.append(sky.visible_sky().width() * sky.visible_sky().height())
    assert max(areas) / min(areas) < 1.1


def test_the_pointer_is_on_what_is_drawn_under_it(look, sky):
    place = 900j + rect(250, 0.5)
    y, x = np.nonzero(changed(look(scene_of(), 900j), look(replace(scene_of(), helpers=[place]), 900j)))
    assert abs(sky.to_sky(QPointF(x.mean(), y.mean())) - place) < 12


def test_the_sky_lives_unless_less_motion_is_wanted(look):
    def moves():
        return changed(*(look(scene_of(tick=tick), 0j) for tick in (0, 40))).any()

    assert moves()
    set_reduced_motion(True)
    try:
        assert not moves()
    finally:
        set_reduced_motion(False)


@pytest.mark.parametrize(("offset", "shown"), [(10 + 5j, False), (50j, True), (180, True)])
def test_a_name_that_would_lie_on_another_is_left_out(look, offset, shown):
    pair = [dragon(900j), dragon(900j + offset, seat=1)]
    one, other = (look(scene_of(dragons=pair, names=["Ada", name]), 900j) for name in ("Bo", "Cy"))
    assert changed(one, other).any() == shown


def test_the_minimap_shows_who_holds_a_site_and_a_click_there_names_its_place(qtbot):
    minimap = Minimap()
    qtbot.addWidget(minimap)
    minimap.resize(260, 200)
    pictures = []
    for works in ([], [work(MINE)]):
        minimap.show_scene(scene_of(works), QRectF())
        pictures.append(pixels(minimap.grab().toImage()))
    y, x = np.nonzero(changed(*pictures) & azure(pictures[1]))
    with qtbot.waitSignal(minimap.clicked) as click:
        qtbot.mouseClick(minimap, Qt.MouseButton.LeftButton, pos=QPoint(round(x.mean()), round(y.mean())))
    assert abs(click.args[0] - PLACES[MINE]) < 40


def test_a_pointer_keeps_clear_of_the_gauges(look, sky):
    sky.covered, centre = QRectF(250, 500, 400, 90), PLACES[ROOST] - 1000j
    y, _ = np.nonzero(changed(look(scene_of(), centre), look(scene_of([work(ROOST)]), centre)))
    assert 420 < y.min() < y.max() <= 500


@pytest.mark.parametrize(("way", "box"), [(-1j, QRectF(250, 10, 400, 90)), (1, QRectF(690, 200, 200, 200))])
def test_a_pointer_keeps_clear_of_notices(look, sky, way, box):
    def on_the_box():
        centre = PLACES[ROOST] - 1000 * way
        y, x = np.nonzero(changed(look(scene_of(), centre), look(scene_of([work(ROOST)]), centre)))
        return box.contains(x.mean(), y.mean())

    assert on_the_box()
    sky.notices = [box]
    assert not on_the_box()


@pytest.mark.parametrize("whole", [False, True])
def test_a_still_sky_finishes_painting_by_itself(qtbot, whole):
    view, frames = SkyView(whole=whole), []
    qtbot.addWidget(view)
    view.resize(600, 400)
    view.overlays.append(lambda *_: frames.append(view._backdrop.whole))
    view.show_scene(scene_of(), 900j)
    view.show()
    qtbot.waitUntil(lambda: any(frames))
    assert frames[0] == whole


def test_the_chart_looks_the_same_however_the_camera_came_there(qtbot):
    def settled(view, centre):
        view.show_scene(scene_of(), centre)
        for _ in range(20):
            picture = view.grab().toImage()
        return picture

    flown, fresh = SkyView(), SkyView()
    for view in (flown, fresh):
        qtbot.addWidget(view)
        view.resize(600, 400)
    for centre in (-1500 - 1500j, 1500 + 1200j, 1100 + 900j, 700 + 600j):
        picture = settled(flown, centre)
    assert picture == settled(fresh, 700 + 600j)
