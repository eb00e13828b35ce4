"""The host's commands for play by file, against a real server and against its folder."""

from contextlib import ExitStack

import pytest

from tests.dragons_server.postman import answer
from tests.end_to_end.server_process import ServerProcess


@pytest.mark.parametrize("running", [True, False])
def test_the_commands_export_import_and_run_turns(tmp_path, operator, running):
    folder, mail = tmp_path / "server", tmp_path / "mail"
    with ExitStack() as serving:
        ann = serving.enter_context(ServerProcess(folder)).player("Ann")
        ann.ok("create_game", game="talisman", name="../Evening", seats=2)
        ann.ok("set_seat", game_id=1, seat=1, by_file="Bo")
        ann.ok("start", game_id=1)
        ann.ok("plan", game_id=1, turn=1, plan={}, ready=True)
        ann.ok("leave", game_id=1)
        if not running:
            serving.close()

        letter = mail / "Evening-turn001-seat2-Bo.dragons-turn"
        said = f"Send Bo {letter}\nTurn 1 waits for Bo.\n"
        assert operator.run(folder, "turn-files", 1, mail) == (0, said, "")
        orders, cut, absent = mail / "orders", mail / "cut", mail / "absent"
        orders.write_bytes(answer(letter.read_bytes(), {}))
        cut.write_bytes(orders.read_bytes()[:-20])
        status, out, err = operator.run(folder, "orders", 1, cut, orders, absent, orders)
        assert (status, out.splitlines()) == (
            2,
            [
                f"{orders}: the orders of Bo for turn 1 are in.",
                f"{orders}: the orders of Bo for turn 1 were already in.",
                "Turn 2 waits for Ann, Bo.",
            ],
        )
        assert err.splitlines() == [
            f"dragons-server: {cut}: the file is damaged or cut short; ask for it again",
            f"dragons-server: {absent}: No such file or directory",
        ]
        assert operator.run(folder, "run-turn", 1, 2) == (0, "Turn 3 waits for Ann, Bo.\n", "")
        assert "this is turn 3, not turn 2" in operator.mistake(folder, "run-turn", 1, 2)
        assert "no game 7" in operator.mistake(folder, "orders", 7, orders)
        assert "is not a folder" in operator.mistake(folder, "turn-files", 1, orders)
