"""A player who takes a lesson, and does just what the coach asks, where it points."""

from PySide6.QtCore import Qt

from dragons_client.games.guide.coach import Coach, in_window

MOST_DEEDS = 150


def begin(player, game):
    player.click("learn")
    player.click(f"learn_{game}")
    player.find("coach")
    return player.table.findChild(Coach)


def obey(player, coach):
    player.wait(lambda: coach.look() or coach.target, f"the coach to point at {coach.hint}")
    hint, target, card = coach.hint, coach.target, coach.card
    assert player.find("coach_text").text() == hint.text
    assert not in_window(card, card.rect()).intersects(target)
    if hint.control == "ready":
        player.end_month()
    elif hint.gesture == "read":
        player.click("coach_next")
    elif hint.gesture == "double_click":
        player.double_click(player.window, target.center())
    elif hint.gesture == "drag":
        player.drag(target.center(), coach.drop.center())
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
