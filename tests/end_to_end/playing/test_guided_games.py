"""The guided games in a real window, against a real server whose seed differs at every run."""

from PySide6.QtCore import Qt

from tests.end_to_end.player import Player
from tests.end_to_end.playing.pupil import begin, obey_until


def test_a_player_who_does_what_the_coach_says_wins_the_talisman(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        coach = begin(ann, "talisman")
        assert not ann.sees("how_to_play")
        taught = obey_until(ann, coach, lambda: ann.table.view.map_code)
        assert {"choose", "send", "month", "nest", "heat", "research", "tax", "cast", "vault"} <= set(taught)
        assert ann.find("ending_title").text() == "Victory"
        assert ann.lobby.outcome.ended_by == "talisman"
        assert not ann.sees("coach")
        ann.click("ending_leave")
        assert begin(ann, "talisman").syllabus.step.key == "choose"


def test_a_player_who_does_what_the_coach_says_wins_the_new_world(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        coach = begin(ann, "newworld")
        assert not ann.sees("how_to_play")
        taught = obey_until(ann, coach, lambda: ann.table.view.outcome)
        assert list(dict.fromkeys(taught)) == [step.key for step in coach.syllabus.steps]
        (colony,) = ann.table.view.colonies
        assert [each.kind for each in colony.buildings] == ["centre", "farm", "tavern"]
        assert ann.find("ending_title").text() == "Victory"
        assert not ann.sees("coach")


def test_a_lesson_that_was_left_goes_on_from_what_was_done_and_a_step_can_be_skipped(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        coach = begin(ann, "talisman")
        obey_until(ann, coach, lambda: coach.syllabus.step.key == "heat")
        ann.click("menu")
        ann.click("leave_game")
        ann.click("learn")
        ann.click("learn_talisman")
        (row,) = ann.find("games_page").rows.values()
        ann.click(row.button)
        assert ann.find("coach_title").text() == "Set the heat"
        ann.click("coach_skip")
        assert ann.find("coach_title").text() == "Research a spell"


def test_the_coach_offers_the_way_back_to_a_place_and_makes_room_for_the_encyclopedia(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        coach = begin(ann, "talisman")
        ann.press(Qt.Key.Key_F12)
        ann.find("encyclopedia")
        ann.wait(lambda: not ann.sees("coach"), "the coach to step aside")
        ann.press(Qt.Key.Key_Escape)
        obey_until(ann, coach, lambda: coach.hint.area)
        x, y = coach.hint.area
        chart = ann.table.view.chart
        ann.table.map.land.zoom_to(100)
        ann.table.map.centre_on(
            (0 if 2 * x > chart.width else chart.width, 0 if 2 * y > chart.height else chart.height)
        )
        ann.click("coach_show")
        ann.wait(lambda: coach.target, "the place to be in sight")
        assert not ann.sees("coach_show")
