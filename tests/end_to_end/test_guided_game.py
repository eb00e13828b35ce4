"""The guided game in a real window, against a real server whose seed differs at every run."""

from PySide6.QtCore import Qt

from dragons_client.games.talisman.guide.coach import Coach
from tests.end_to_end.player import Player

MOST_DEEDS = 150


def begin(player):
    player.click("learn")
    player.find("coach")
    return player.table.findChild(Coach)


def obey(player, coach):
    """Does the one thing that the coach asks for, where it points."""
    player.wait(lambda: coach.look() or coach.target, f"the coach to point at {coach.hint}")
    hint, target, card = coach.hint, coach.target, coach.card
    assert player.find("coach_text").text() == hint.text
    assert not card.rect().translated(card.mapTo(player.window, card.rect().topLeft())).intersects(target)
    if hint.control == "ready":
        player.end_month()
    elif hint.gesture == "slide":
        slider = player.find(hint.control)
        player.click(slider, slider.knob_centre(hint.value))
    else:
        button = Qt.MouseButton.RightButton if hint.gesture == "right_click" else Qt.MouseButton.LeftButton
        player.click(player.window, target.center(), button)
    coach.look()


def obey_until(player, coach, reached):
    taught = []
    while not reached():
        assert len(taught) < MOST_DEEDS, f"stuck at {coach.hint} after {taught}"
        taught.append(coach.syllabus.step.key)
        obey(player, coach)
    return taught


def test_a_player_who_does_what_the_coach_says_wins_the_talisman(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        coach = begin(ann)
        assert not ann.sees("how_to_play")
        taught = obey_until(ann, coach, lambda: ann.table.view.map_code)
        assert {"choose", "send", "month", "nest", "heat", "research", "tax", "cast", "vault"} <= set(taught)
        assert ann.find("ending_title").text() == "Victory"
        assert ann.lobby.outcome.ended_by == "talisman"
        assert not ann.sees("coach")
        ann.click("ending_leave")
        assert begin(ann).syllabus.step.key == "choose"


def test_a_lesson_that_was_left_goes_on_from_what_was_done_and_a_step_can_be_skipped(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        coach = begin(ann)
        obey_until(ann, coach, lambda: coach.syllabus.step.key == "heat")
        ann.click("menu")
        ann.click("leave_game")
        ann.click("learn")
        (row,) = ann.find("games_page").rows.values()
        ann.click(row.button)
        assert ann.find("coach_title").text() == "Set the heat"
        ann.click("coach_skip")
        assert ann.find("coach_title").text() == "Research a spell"


def test_the_coach_offers_the_way_back_to_a_place_and_makes_room_for_the_encyclopedia(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        coach = begin(ann)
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
