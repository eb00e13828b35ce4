"""A battle by hand in real windows, against a real server process."""

from shared.games.newworld.battle.record import Move, Strike
from tests.dragons_server.games.newworld.battle.front_rig import FrontRig
from tests.end_to_end.player import Key, Player
from tests.end_to_end.server_process import ADDRESS, ServerProcess
from tests.end_to_end.wire_client import PASSWORD


def stored_front(folder, *names, **setup):
    folder.mkdir()
    rig = FrontRig(folder / "server.sqlite3")
    rig.begun(*names, **{"battle_seconds": 300} | setup)
    rig.database.close()
    return ServerProcess(folder)


def sit_down(player, server):
    player.connect(f"{ADDRESS}:{server.port}")
    player.log_in(PASSWORD)
    player.join("Evening")
    player.click("how_to_play_close")


def its_move(player, step):
    card = player.table.battle
    player.wait(lambda: card.board.commanding and card.own.step >= step, "the player's move")
    return card.board


def test_a_player_fights_by_mouse_and_keys_through_a_crash_while_another_waits(qtbot, tmp_path):
    with (
        stored_front(tmp_path / "server", "Ann", "Bob") as server,
        Player(qtbot, tmp_path, "Ann") as ann,
        Player(qtbot, tmp_path, "Bob") as bob,
    ):
        sit_down(ann, server), sit_down(bob, server)
        ann.click("by_hand")
        ann.ready(), bob.ready()
        board, card = its_move(ann, 0), ann.table.battle
        bob.wait_for_log("The turn goes on in 10:00 at most.")
        assert not bob.sees("hand_battle")
        bob.click("halt_missions")
        bob.wait_for_log("The turn has ended.")

        ann.click(board, board.plan.spots(board.battle)[2].box.center().toPoint())
        for step, to in enumerate([(2, 1), (2, 2)], 1):
            ann.click(board, board.mark_of(Move(2, to)).toPoint())
            assert its_move(ann, step).battle.pieces[2].square == to
        ann.press(Key.Key_Space)
        ann.press(Key.Key_Return)
        its_move(ann, 3)

        server.kill()
        ann.wait_for_text("You will be back in as soon as")
        server.start()
        ann.wait(lambda: not ann.is_offline and not bob.is_offline, "the server")
        ann.open_tab("score")
        ann.click("ready")
        assert its_move(ann, 3).battle.pieces[2].square == (2, 2)
        assert not any("look round" in line for line in ann.log())
        while not isinstance(board.pointer, Strike):
            step = card.own.step
            ann.press(Key.Key_Return if board.pointer else Key.Key_E)
            its_move(ann, step + 1)
        assert "% to wound" in card.verdict.text()

        ann.press(Key.Key_C)
        bob.wait_for_month(2), ann.wait_for_month(2)
        ann.click(board)
        ann.click("battle_leave")
        assert card.result.text() in ("Victory", "Defeat")
        ann.click_log("a battle against Bob")
        assert ann.find("battle_viewer").playback.changes[0].deed.action == Move(2, (2, 1))
        ann.open_tab("map")
        assert ann.find("by_hand").isChecked()
