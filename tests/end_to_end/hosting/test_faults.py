"""What a player sees of a failing disk and a damaged game."""

import sqlite3
import sys
from contextlib import closing

import pytest

from tests.end_to_end.player import Key, Player
from tests.end_to_end.server_process import ADDRESS, ServerProcess


@pytest.mark.skipif(sys.platform != "linux", reason="it needs prlimit")
def test_a_player_is_told_of_the_disk_and_of_damage_and_plays_on(qtbot, tmp_path):
    from tests.crashes.disks import refusing_writes

    with ServerProcess(tmp_path / "server") as server, Player(qtbot, tmp_path, "Ann") as ann:
        ann.connect(f"{ADDRESS}:{server.port}")
        ann.register()
        ann.create("Evening", seats=2, turn_seconds=0)
        ann.start()
        with refusing_writes(server):
            gold = ann.raise_research_gold()
            ann.wait_for_text("disk is full or read-only")
            assert ann.fits("frame")
        ann.wait(lambda: ann.lobby.pause is None, "the disk")
        ann.end_month()
        assert ann.table.plan.research.gold == gold
        server.kill()
        with closing(sqlite3.connect(server.data_dir / "server.sqlite3")) as sql, sql:
            sql.execute("UPDATE turns SET world = x'00' WHERE turn = 2")
        server.start()
        ann.wait_for_text("The saved game was damaged.")
        assert (ann.month, ann.table.plan.research.gold) == (1, gold)
        ann.press(Key.Key_F7)
        ann.wait_for_month(2)
        assert "went back from turn 2 to turn 1" in server.log()
