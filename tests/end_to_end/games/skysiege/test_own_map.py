"""A host's own map: offered in a real lobby, played, and moved to a server that has never seen its file."""

from tests.end_to_end.player import Player
from tests.end_to_end.server_process import ADDRESS, ServerProcess
from tests.shared.games.skysiege.test_rule_file import with_a_duel


def test_a_hosts_own_map_is_chosen_in_the_lobby_and_travels_with_its_game(qtbot, tmp_path, operator):
    with (
        ServerProcess(tmp_path / "server", arguments=["--rules", with_a_duel(tmp_path)]) as server,
        Player(qtbot, tmp_path, "Ann") as ann,
    ):
        ann.connect(f"{ADDRESS}:{server.port}")
        ann.register()
        ann.create("Evening", seats=2, game="skysiege")
        bo = server.player("Bo")
        bo.ok("join", game_id=1)
        ann.choose("option_map", "Duel <b>")
        ann.wait(lambda: ann.lobby.options["map"] == "duel", "her own map")
        bo.ok("set_ready", game_id=1, ready=True)
        ann.click("start_game")
        setting = bo.wait_for("state")["view"]["setting"]
        assert (setting["sky"]["title"], setting["rules"]["map_files"]) == ("Duel <b>", {})
        operator.rows(server.data_dir, "pause", 1)
        operator.rows(server.data_dir, "export", 1, tmp_path / "duel.dragons")

    codes = dict(operator.rows(tmp_path / "other", "import", tmp_path / "duel.dragons")[3:])
    with ServerProcess(tmp_path / "other") as other:
        bo = other.player("Bo")
        bo.ok("claim_seat", game_id=1, code=codes["Bo"])
        assert bo.wait_for("state")["view"]["setting"] == setting
