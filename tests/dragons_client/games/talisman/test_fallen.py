import pytest

from shared.games.talisman.events import PlayerOut
from shared.games.talisman.view import Player
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.sitting import SEATS, Sitting


def out(month):
    players = [Player(seat, 4 if seat == 0 else None, None) for seat in range(len(SEATS))]
    return scene.view(month=month, players=players, cities=[], dragons=[])


@pytest.fixture
def sitting(qtbot):
    sitting = Sitting(qtbot, scene.view())
    sitting.show(out(5), [PlayerOut(0, "conquered", 1)])
    return sitting


def test_a_player_who_is_out_is_told_why_and_may_take_over_only_a_living_bot(sitting, qtbot):
    assert sitting.table.fallen.cause.text() == "<b>Bo</b> has taken your home city."
    assert sitting.table.fallen.bots.count() == 1
    with qtbot.waitSignal(sitting.table.take_over_wanted) as wanted:
        sitting.click("take_over")
    assert wanted.args == [3]


def test_no_seat_is_offered_unless_the_host_allows(sitting):
    sitting.table.show_seats(SEATS, False)
    assert sitting.table.fallen.isVisible()
    assert not sitting.find("take_over").isVisible()


def test_a_watcher_is_left_in_peace_until_asking_again(sitting):
    sitting.click("fallen_watch")
    sitting.show(out(6))
    for tab in sitting.table.tabs():
        sitting.table.open_tab(tab.key)
        sitting.window.grab()
    assert not sitting.table.fallen.isVisible()
    sitting.click("sidelines_open")
    assert sitting.table.fallen.isVisible()
