import msgspec
import pytest

from dragons_server.games.talisman.game import GAME
from shared.games.outcome import Outcome
from tests.dragons_client.games.talisman.sitting import SEATS, Sitting, turn
from tests.dragons_server.games.talisman.played import played


@pytest.mark.parametrize("full_sight", [False, True])
def test_a_spectator_can_look_at_every_screen_and_gives_no_orders(qtbot, full_sight):
    world = played(12, seats=len(SEATS))
    view = GAME.watchers_view(world, full_sight)
    sitting = Sitting(qtbot, view, GAME.public_events(world))
    assert sitting.find("blank_map_note").isVisible() != full_sight
    for tab in sitting.table.tabs():
        sitting.table.open_tab(tab.key)
        assert not sitting.window.grab().isNull()
    assert len(view.known_cities) == (len(world.cities) if full_sight else 0)
    assert sitting.table.fallen.title.text() == "You are watching"
    assert not sitting.plans


@pytest.mark.parametrize(("winners", "title"), [([1], "Defeat"), ([0, 1], "Victory")])
def test_a_defeated_player_with_full_sight_still_loses_or_wins_with_their_team(qtbot, winners, title):
    world = played(2, seats=len(SEATS))
    sitting = Sitting(qtbot, GAME.view(world, 0))
    sitting.table.show_turn(msgspec.structs.replace(turn(GAME.watchers_view(world, True)), seat=0))
    sitting.table.show_outcome(
        Outcome("talisman", winners, [2, 1, 3, 3], [0, 9, 0, 0], [2, None, None, None])
    )
    assert sitting.table.ending.title.text() == title


def test_a_defeated_player_with_full_sight_is_still_told_of_their_fall(qtbot):
    world = played(2, seats=len(SEATS))
    sitting = Sitting(qtbot, GAME.view(world, 0))
    sitting.table.show_turn(msgspec.structs.replace(turn(GAME.watchers_view(world, True)), seat=0))
    assert sitting.table.fallen.isVisible()
    assert sitting.table.fallen.title.text() == "Your realm has fallen"
