from contextlib import closing

from msgspec import json

from dragons_server.store.copies import GameCopy, add_copy, copy_of
from dragons_server.store.database import Database
from dragons_server.store.folder import DATABASE_FILE
from tests.end_to_end.server.raider import finished, raider
from tests.end_to_end.server_process import ServerProcess
from tests.end_to_end.wire_client import PATIENCE


def test_the_example_plays_a_game_of_its_own_and_then_trusts_only_that_certificate(server):
    status, out, err = finished(server, "--against", "idle", "--set", "month_limit=20")
    assert (status, out.splitlines()[-1]) == (0, "Won: rank 1 of 2")
    assert err == f"Trusting the fingerprint {server.fingerprint} from now on\n"
    server.stop()
    (server.data_dir / "certificate.pem").unlink()
    server.start()
    status, _, err = finished(server, "--join", 1)
    assert status == 2
    assert f"fingerprint is {server.fingerprint}, not" in err
    assert finished(server, "--join", 1, "--fingerprint", server.fingerprint)[0] == 0


def test_a_bot_starts_the_turn_game_that_is_named_and_no_live_one_without_act(server):
    status, _, err = finished(server, "--game", "throne", "--against", "idle")
    assert (status, "has no method act" in err) == (2, True)
    assert finished(server, "--game", "newworld", "--against", "idle", "--set", "last_turn=1")[0] == 0
    assert [each["game"] for each in server.player("Ann").wait_for("games")["games"]] == ["newworld"]


def test_a_server_with_another_fingerprint_than_the_one_given_is_sent_nothing(server):
    assert finished(server, "--against", "idle", "--fingerprint", "00" * 32)[0] == 2
    client = server.connect()
    client.hello()
    assert client.refusal("login", name="Raider", password="sesame")["code"] == "unknown_name"


def test_a_bot_joins_a_players_game_and_comes_back_after_a_crash_of_the_server(server):
    ann = server.player("Ann")
    options = {"turn_seconds": 0, "month_limit": 2}
    game_id = ann.ok("create_game", game="talisman", name="Duel", seats=2, options=options)["game_id"]
    with raider(server, "--join", game_id) as process:
        assert process.stdout.readline() == f"Seat 1 of game {game_id}\n"
        ann.ok("start", game_id=game_id)
        ann.ok("plan", game_id=game_id, turn=1, plan={}, ready=True)
        ann.wait_for("view", turn=2)
        server.kill()
        server.start()
        assert process.stdout.readline() == f"Seat 1 of game {game_id}\n"
        ann = server.player("Ann", "login")
        ann.ok("join", game_id=game_id)
        ann.ok("plan", game_id=game_id, turn=2, plan={}, ready=True)
        assert process.wait(PATIENCE) == 0
        assert "rank" in process.stdout.read()


def test_no_message_or_stored_game_makes_a_server_load_a_module(tmp_path, monkeypatch):
    (tmp_path / "marker.py").write_text(f"open({str(tmp_path / 'loaded')!r}, 'w').close()\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    setup = {"game": "talisman", "name": "Duel", "seats": 2}
    with ServerProcess(tmp_path / "server") as server:
        ann = server.player("Ann")
        assert ann.refusal("create_game", **setup, bots=["marker:Bot"])["code"] == "bad_setup"
        ann.ok("create_game", **setup, bots=["idle"])
        assert ann.refusal("set_seat", game_id=1, seat=1, bot="marker:Bot")["code"] == "bad_setup"
        ann.ok("start", game_id=1)
        ann.wait_for("view")
        server.kill()
        with closing(Database(server.data_dir / DATABASE_FILE)) as database:
            copy = json.encode(copy_of(database, 1)).replace(b"idle", b"marker:Bot")
            game_id = add_copy(database, json.decode(copy, type=GameCopy))
        server.start()
        ann = server.player("Ann", "login")
        ann.ok("join", game_id=game_id)
        assert ann.wait_for("lobby")["seats"][1]["bot"] == "marker:Bot"
        ann.ok("plan", game_id=game_id, turn=1, plan={}, ready=True)
        ann.wait_for("view", turn=2)
    assert not (tmp_path / "loaded").exists()
