import pytest
from PySide6.QtCore import QPoint, QPointF

from shared.games.throne.commands import Move
from tests.dragons_client.games.throne.sitting import LEFT, Sitting
from tests.dragons_server.games.throne.builder import world_of

SIDE = 32
LAST = SIDE * SIDE - 1


@pytest.fixture
def game(qtbot):
    rows = [["."] * SIDE for _ in range(SIDE)]
    rows[0][0], rows[-1][-1] = "Ca5", "Cb"
    return Sitting(qtbot, world_of(*map(" ".join, rows)))


def shows(game, square):
    return game.board.square_at(QPointF(game.table.centre_of(square))) == square


def test_a_large_board_is_zoomed_by_button_or_key_and_still_aimed_truly(game):
    small = game.board.box(0).width()
    game.press("throne_zoom")
    assert game.board.box(0).width() > 2 * small
    assert (shows(game, 0), shows(game, LAST)) == (True, False)
    game.drag(0, SIDE + 1)
    assert game.sent == [Move(0, SIDE + 1, 5)]
    game.type("z")
    assert game.board.box(0).width() == small
    assert shows(game, LAST)


def test_a_small_board_has_no_zoom(sit):
    game = sit("Ca")
    land = game.board.land
    game.type("z")
    assert game.board.land == land
    assert not game.find("throne_zoom").isVisible()


def test_the_board_follows_the_keys_cursor(game):
    game.type("z" + "jl" * 20)
    assert (shows(game, 20 * SIDE + 20), shows(game, 0)) == (True, False)
    game.type("n")
    assert shows(game, 0)


def test_a_drag_from_bare_land_moves_the_board_and_orders_nothing(game, qtbot):
    game.type("z")
    grabbed = 8 * SIDE + 8
    start = game.table.centre_of(grabbed)
    qtbot.mousePress(game.board, LEFT, pos=start)
    for pulled in (100, 200):
        qtbot.mouseMove(game.board, start - QPoint(pulled, pulled))
    qtbot.mouseRelease(game.board, LEFT, pos=start - QPoint(200, 200))
    assert game.table.centre_of(grabbed) == start - QPoint(200, 200)
    assert (game.sent, game.sounds) == ([], [])


def test_troops_carried_to_an_edge_scroll_the_board_and_go_where_they_are_dropped(game, qtbot, monkeypatch):
    monkeypatch.setattr("dragons_client.games.throne.orders.panning._STRIDE", 300)
    game.type("z")
    game.hold(0, 1)
    qtbot.mouseMove(game.board, QPoint(round(game.board.viewport.sight.right()) - 5, 30))
    qtbot.waitUntil(lambda: game.table.hand.cursor == SIDE - 1)
    game.release(SIDE - 1)
    assert game.table.hand.marches.queue[0].way[-1] == SIDE - 1
