import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from dragons_client.shell.game_list.row import GameRow
from shared.protocol.codes import Pause
from shared.protocol.messages import GameInfo, GameState

USUAL = {"game_id": 1, "game": "talisman", "name": "Evening", "host": "", "players": [], "turn": 4}


@pytest.mark.parametrize(("pause", "state"), [(Pause.HOST, "Paused"), (Pause.SAVED, "Saved at turn 4")])
def test_a_pause_is_told_from_a_game_saved_for_another_day(qtbot, pause, state):
    row = GameRow(1, "talisman")
    qtbot.addWidget(row)
    row.show_game(GameInfo(state=GameState.PAUSED, pause=pause, seats=2, open_seats=0, your_seat=0, **USUAL))
    assert any(label.text().startswith(state) for label in row.findChildren(QLabel))


@pytest.mark.parametrize(("unclaimed", "way_in"), [(0, "take_seat_1"), (2, "claim_1")])
def test_a_bots_seat_is_not_offered_beside_a_seat_to_claim(qtbot, unclaimed, way_in):
    row = GameRow(1, "talisman")
    qtbot.addWidget(row)
    seats = {"seats": 4, "open_seats": 0, "your_seat": None, "bot_seats": [3], "unclaimed": unclaimed}
    row.show_game(GameInfo(state=GameState.PAUSED, may_watch=True, **USUAL, **seats))
    offered = {each.objectName() for each in row.findChildren(QAbstractButton) if each.isVisibleTo(row)}
    assert offered == {"watch_1", way_in}
