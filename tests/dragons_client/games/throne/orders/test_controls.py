import pytest
from PySide6.QtCore import QPoint, Qt

from shared.games.throne.commands import Build, Destroy, Move, Recruit
from shared.games.throne.terrain import Terrain
from tests.dragons_client.games.throne.sitting import LEFT, RIGHT


def test_the_start_is_pointed_out_until_a_click_on_it_recruits(sit):
    game = sit("", ". Ca")
    assert game.words[0] == "Your city"
    assert game.find("throne_recruit").text() == "Recruit 5"
    game.click(11)
    assert game.world.troops[11] == 5
    assert "Your city" not in game.words
    assert game.sounds == ["muster"]


def test_a_click_never_recruits_early_but_the_button_does_and_shows_the_risk(sit):
    game = sit("", ". Ca")
    game.click(11)
    game.tick(5)
    game.click(11)
    assert game.sent == [Recruit(11)]
    game.qtbot.waitUntil(lambda: bool(game.words))
    assert game.words == ("5 troops in 15 s", "Recruiting now fails 75% of the time")
    assert game.find("throne_recruit").text() == "Recruit 5: 75% risk"
    game.press("throne_recruit")
    assert game.sent == [Recruit(11)] * 2
    assert game.board.hasFocus()


def test_a_second_click_before_the_answer_does_not_recruit_again(sit):
    game = sit("", ". Ca")
    game.held = []
    game.click(11)
    game.click(11)
    assert game.sent == [Recruit(11)]


@pytest.mark.parametrize(("target", "troops"), [(1, 9), (11, 4)])
def test_a_drag_sends_as_many_as_the_points_allow(sit, target, troops):
    game = sit("Ca20 .a", points=19)
    game.drag(0, target)
    assert game.sent == [Move(0, target, troops)]


def test_the_cost_and_odds_are_shown_before_release(sit):
    game = sit("Ca .a2 .b1")
    game.hold(1, 2)
    assert game.words[:2] == ("75% to win against 1", "2 of 2 go, for 8 points")
    game.wheel(2, -1)
    assert game.words[:2] == ("50% to win against 1", "1 of 2 go, for 4 points")
    assert not game.sent
    game.release(2)
    assert game.sent == [Move(1, 2, 1)]


def test_a_forest_looks_the_same_whatever_it_hides(sit):
    seen = []
    for hidden in (0, 37):
        game = sit(f"Ca .a9 fb{hidden}")
        game.hold(1, 2)
        seen.append((game.words, game.window.grab().toImage()))
        game.release(1)
    assert seen[0] == seen[1]
    assert seen[0][0][0].startswith("Hidden troops")


def test_digits_set_how_many_go_for_one_move(sit):
    game = sit("Ca30")
    game.type("12")
    game.drag(0, 1)
    game.drag(0, 10)
    assert game.sent == [Move(0, 1, 12), Move(0, 10, 18)]


def test_buttons_set_how_many_go(sit):
    game = sit("Ca30", points=20)
    game.press("throne_fewer")
    assert game.find("throne_amount").text() == "4"
    game.press("throne_all")
    game.hold(0, 1)
    assert game.words[:2] == ("30 of 30 go, for 120 points", "Waits about 34 s for points")
    game.release(1)


def test_a_drag_is_dropped_by_esc_by_a_right_click_and_off_the_board(sit, qtbot):
    game = sit("Ca5")
    for drop in (lambda: game.type(Qt.Key.Key_Escape), lambda: game.click(1, RIGHT)):
        game.hold(0, 1)
        drop()
        game.release(1)
    game.hold(0, 1)
    qtbot.mouseRelease(game.board, LEFT, pos=QPoint(-20, -20))
    assert not game.sent


def test_the_keyboard_alone_recruits_moves_and_builds(sit):
    game = sit("", ". Ca", ". . t")
    game.type("r 3", Qt.Key.Key_Right, "jjkhlmc")
    assert game.sent == [Recruit(11), Move(11, 22, 3), Build(22)]
    game.type("n")
    assert game.table.hand.cursor == 11


def test_t_talks_and_q_leaves(sit, qtbot):
    game = sit("Ca")
    with qtbot.waitSignals([game.table.talk_wanted, game.table.leave_wanted]):
        game.type("tq")


def test_destroying_takes_two_presses_on_one_square(sit):
    game = sit("Ca ta")
    game.type("ldhld")
    assert not game.sent
    game.press("throne_destroy")
    assert game.sent == [Destroy(1)]
    assert game.world.terrain[1] is Terrain.PLAINS


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("dd", "You cannot destroy your last city."),
        ("lc", "That costs 90 points, and you have 50."),
        ("l ", "You have no troops there."),
        (" jm", "Nobody can enter a crag."),
    ],
)
def test_a_refusal_is_shown_on_the_board_and_nothing_is_sent(sit, keys, reason):
    game = sit("Ca3 ta", "#", points=50)
    game.type(keys)
    assert (game.words, game.sent, game.sounds) == ((reason,), [], ["refusal"])


def test_the_servers_refusal_is_shown_too(sit):
    game = sit("Ca3")
    game.held = []
    game.drag(0, 1)
    game.held[0]("Too fast.")
    assert game.words == ("Too fast.",)
    assert not game.table.hand.marches.queue
