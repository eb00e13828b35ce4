import pytest
from PySide6.QtWidgets import QWidget

from dragons_client.shell.next_game import NextGameCall, next_game
from shared.protocol.messages import GameInfo, GameList, GameState

USUAL = {"game": "throne", "name": "", "host": "Bo", "seats": 4, "turn": 0}
OVER = {"game_id": 1, "state": GameState.OVER, "players": ["Ann", "Bo"], "open_seats": 0, "your_seat": 0}
OPEN = {"game_id": 2, "state": GameState.LOBBY, "players": ["Bo"], "open_seats": 1, "your_seat": None}


@pytest.mark.parametrize(
    ("last", "lobby", "called"),
    [
        ({}, {}, True),
        ({"state": GameState.RUNNING}, {}, False),
        ({}, {"players": ["A stranger"]}, False),
        ({}, {"open_seats": 0}, False),
        ({}, {"your_seat": 1}, False),
        ({}, {"state": GameState.RUNNING}, False),
        ({}, {"game": "unheard_of"}, False),
    ],
)
def test_only_a_finished_game_is_called_away_and_only_to_a_friends_open_lobby(last, lobby, called):
    games = [GameInfo(**USUAL | OPEN | lobby), GameInfo(**USUAL | OVER | last)]
    assert next_game(GameList(games=games), 1) == (games[0] if called else None)


def test_a_call_that_was_declined_comes_again_only_for_another_game(qtbot):
    frame = QWidget()
    qtbot.addWidget(frame)
    call = NextGameCall(frame)
    call.offer(GameInfo(**USUAL | OPEN))
    call.findChild(QWidget, "decline_next_game").click()
    call.offer(GameInfo(**USUAL | OPEN | {"players": ["Bo", "Cy"]}))
    assert call.isHidden()
    call.offer(GameInfo(**USUAL | OPEN | {"game_id": 3}))
    assert not call.isHidden()
    call.offer(None)
    assert call.isHidden()
