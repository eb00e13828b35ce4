import pytest

from dragons_client.shell.game_list.obvious_game import obvious_game
from shared.protocol.messages import GameInfo, GameList, GameState

USUAL = {"game": "talisman", "name": "", "host": "", "players": [], "seats": 4, "turn": 0}
OPEN = {"state": GameState.LOBBY, "open_seats": 1, "your_seat": None}
MINE = {"state": GameState.RUNNING, "open_seats": 0, "your_seat": 1}
OLD = MINE | {"state": GameState.PAUSED, "saved_ago": 86400}


@pytest.mark.parametrize(
    ("games", "chosen"),
    [
        ([OPEN], 0),
        ([OLD, OPEN], 1),
        ([MINE | {"locked": True}, MINE | {"your_seat": None}], 0),
        ([OLD | {"saved_ago": 30}], 0),
        ([OPEN, OPEN], None),
        ([OPEN, MINE], None),
        ([OLD], None),
        ([MINE | {"state": GameState.OVER}], None),
        ([OPEN | {"locked": True}], None),
        ([OPEN | {"open_seats": 0}], None),
        ([OPEN | {"game": "unheard_of"}], None),
    ],
)
def test_a_player_is_taken_on_only_where_there_is_no_choice_to_make(games, chosen):
    listing = GameList(games=[GameInfo(game_id=n, **USUAL | game) for n, game in enumerate(games)])
    assert getattr(obvious_game(listing), "game_id", None) == chosen
