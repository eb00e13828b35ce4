"""Turn files and orders files that any version wrote still work."""

from contextlib import closing

import pytest

from shared.protocol.turn_files import FORMAT
from tests.dragons_server.postman import imported
from tests.end_to_end.player import Player
from tests.formats.post import TURN_GAMES, paths
from tests.formats.shelf import serving

pytestmark = [
    pytest.mark.parametrize("name", TURN_GAMES),
    pytest.mark.parametrize("version", range(1, FORMAT + 1)),
]


def test_recorded_orders_are_taken_and_their_turn_runs(name, version, tmp_path):
    store, _, orders = paths(name, version)
    rig = serving(store, tmp_path)
    with closing(rig.database):
        ann = rig.returning("Ann", 1)
        assert imported(ann, orders.read_bytes()) == {"seat": 1, "turn": 1, "repeated": False, "dropped": 0}
        assert ann.view["turn"] == 2


def test_a_recorded_turn_file_opens(name, version, tmp_path, qtbot):
    with Player(qtbot, tmp_path, "Bob", turn_file=paths(name, version)[1]) as bob:
        bob.wait(lambda: bob.sees("ready") or bob.sees("file_refused"))
        assert bob.window.post.sitting.turn == 1
