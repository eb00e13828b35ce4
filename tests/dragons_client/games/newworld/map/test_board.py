import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from dragons_client.games.newworld.drawing.figures import figure
from dragons_client.games.newworld.map.board import Board
from dragons_client.games.newworld.map.charting import knowledge_of
from dragons_client.games.newworld.map.marches import shortfall
from dragons_client.mapview.view import Pointing
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.landmarks import KnownLandmark
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.plan import Naming, Plan
from shared.games.newworld.tribes.tribe import TribeSeen
from shared.games.newworld.units.moves import Leg
from shared.games.newworld.units.unit import KINDS, Unit
from shared.games.newworld.view import SeenColony, SeenUnit
from tests.dragons_client.games.newworld.map.pixels import pixel_of_unit
from tests.dragons_client.games.newworld.scenes import first_turn, seats

SIDE = 8


def meadow(squares=None, **fields):
    chart = Chart(SIDE, SIDE, b"")
    terrain = bytearray([Terrain.GRASS] * SIDE**2)
    for area, kind in (squares or {}).items():
        terrain[chart.index(area)] = kind
    blank = {"units": (), "seen_units": (), "landmarks": (), "tribes": ()}
    return replace(first_turn().view, chart=replace(chart, terrain=bytes(terrain)), **blank | fields)


def unit(number, kind="infantry", area=(3, 3), holder=None):
    return Unit(id=number, seat=0, kind=kind, area=area, holder=holder)


@pytest.fixture
def board(qtbot):
    qtbot.addWidget(widget := Board())
    widget.resize(420, 420)
    widget.show()
    return widget


@pytest.fixture
def picture(board, qtbot):
    def take(view, plan=None):
        board.present(view, seats(), plan)
        qtbot.waitUntil(board.is_baked, timeout=20_000)
        board.hide()
        image = board.grab().toImage()
        board.show()
        return image

    board._pulse.setInterval(10**8)
    return take


def hit(board, pixel):
    x, y = board.camera.position(pixel)
    return Pointing((int(x), int(y)), pixel)


def test_each_kind_level_and_owner_has_a_figure_of_its_own(qapp):
    looks = [(kind, Arms(0, 0), 1) for kind in KINDS]
    looks += [("infantry", Arms(1, 1), 1), ("infantry", Arms(0, 0), 2), ("infantry", None, 1)]
    assert len({bytes(figure(*look, 48, 1, 1.0).constBits()) for look in looks}) == len(looks)


def test_each_of_three_units_in_one_square_can_be_clicked(board):
    rival = SeenUnit(3, 1, "cavalry", 1, (3, 3))
    board.present(meadow(units=(unit(1), unit(2, "explorer")), seen_units=(rival,)), seats())
    assert [board.piece_at(hit(board, pixel_of_unit(board, n))).id for n in (1, 2, 3)] == [1, 2, 3]
    assert board.piece_at(Pointing((3, 3))).seat == 0
    assert board.piece_at(hit(board, board.camera.middle((5, 5)))) is None


def test_the_chosen_unit_is_never_hidden_in_a_crowd(board):
    board.present(meadow(units=tuple(map(unit, range(1, 8)))), seats())
    assert board.piece_at(hit(board, pixel_of_unit(board, 7))).id != 7
    board.choose(7)
    assert board.piece_at(hit(board, pixel_of_unit(board, 7))).id == 7


def test_the_outermost_holder_stands_for_those_it_holds(board):
    board.present(meadow(units=(unit(1, "ship"), unit(2, "leader", holder=1), unit(3, holder=2))), seats())
    assert board.piece_at(hit(board, pixel_of_unit(board, 3))).id == 1


def test_a_name_plate_stands_for_its_colony(board):
    board.present(meadow(seen_colonies=(SeenColony(9, 1, "Port Hope", 1, (3, 3), 1),)), seats())
    assert board.area_at(hit(board, board.camera.point(4.1, 4.2))) == (3, 3)
    assert board.area_at(hit(board, board.camera.point(4.1, 4.8))) == (4, 4)


def test_a_moved_unit_is_seen_to_walk_round_a_lake(board):
    lake = {(3, y): Terrain.LAKE for y in (2, 3, 4)}
    board.present(meadow(lake, units=(unit(1, area=(1, 3)),)), seats())
    board.present(meadow(lake, units=(unit(1, area=(5, 3)),), turn=2), seats())
    road, camera = board.marches[1], board.camera
    assert (road[0], road[-1]) == ((1, 3), (5, 3))
    assert len(road) > 4
    assert not set(road) & set(lake)
    assert shortfall(road, 0, camera) == QPointF(-4 * camera.cell, 0)
    assert shortfall(road, 1, camera).manhattanLength() < 0.01


def test_nobody_marches_when_a_replay_goes_back(board):
    board.present(meadow(units=(unit(1),), turn=5), seats())
    board.present(meadow(units=(unit(1, area=(4, 3)),), turn=4), seats())
    assert board.marches == {}


def test_the_land_is_charted_anew_only_when_it_has_changed(board):
    board.present(meadow({(0, 0): Terrain.UNKNOWN}), seats())
    before = board.atlas.knowledge
    board.present(meadow({(0, 0): Terrain.UNKNOWN}, units=(unit(1),)), seats())
    assert board.atlas.knowledge is before
    assert not before.known[0, 0]
    board.present(meadow(), seats())
    assert board.atlas.knowledge.known[0, 0]


def test_every_terrain_is_painted_in_its_own_way():
    looks = {knowledge_of(meadow({(3, 3): kind})).patch(3, 3, 1).layers.tobytes() for kind in Terrain}
    assert len(looks) == len(Terrain)


def test_a_name_that_is_only_planned_is_lettered_at_once(picture):
    unnamed = KnownLandmark("peak", (3, 3), 40, 0)
    planned = picture(meadow(landmarks=(unnamed,)), Plan(namings=(Naming((3, 3), "<b>Ida</b>"),)))
    assert planned == picture(meadow(landmarks=(replace(unnamed, name="<b>Ida</b>"),)))
    assert planned != picture(meadow(landmarks=(unnamed,)))


def test_a_colonys_level_and_a_tribes_attitude_show(picture):
    colonies = [meadow(seen_colonies=(SeenColony(9, 1, "Hope", n, (3, 3), 1),)) for n in (1, 2, 3, 4)]
    tribes = [meadow(tribes=(TribeSeen(9, "Ithi", (3, 3), 2, way, 3),)) for way in ("friendly", "hostile")]
    images = [picture(view) for view in colonies + tribes]
    assert len({bytes(image.constBits()) for image in images}) == 6


def test_paths_and_marks_are_drawn_until_they_are_cleared(board, picture):
    view, legs = meadow(), [Leg((2, 2), 1), Leg((3, 2), 1), Leg((4, 3), 2)]
    bare = picture(view)
    for show, clear in (
        (lambda: board.show_way((1, 1), legs, "Arrives"), lambda: board.show_way(None)),
        (lambda: board.show_preview((1, 1), (), "No", True, (4, 4)), lambda: board.show_preview(None)),
        (lambda: board.highlight([(2, 2)], "good"), lambda: board.highlight((), "good")),
        (lambda: board.mark_battles([(2, 2)]), lambda: board.mark_battles(())),
    ):
        show()
        assert picture(view) != bare
        clear()
        assert picture(view) == bare
