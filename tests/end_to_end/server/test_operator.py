"""The operator's commands, against real servers and their folders."""

import lzma
from contextlib import closing

import pytest
from msgspec.structs import replace

from dragons_server.store.database import Database
from dragons_server.store.games import GameStore
from tests.end_to_end.server_process import ServerProcess
from tests.end_to_end.wire_client import PASSWORD, PATIENCE
from tests.formats.shelf import present


def greeted(server):
    client = server.connect()
    client.hello()
    return client


def begun(server):
    ann, bob = server.player("Ann"), server.player("龍")
    setup = {"seats": 3, "bots": ["normal"], "options": {"turn_seconds": 600}, "password": "hush"}
    ann.ok("create_game", game="talisman", name="[b]Evening", **setup)
    bob.ok("join", game_id=1, password="hush")
    ann.ok("start", game_id=1)
    return ann, bob


def test_games_are_listed_paused_resumed_and_saved_by_a_stop(server, operator):
    folder = server.data_dir
    assert operator.rows(folder, "games") == [["There", "are", "no", "games."]]
    ann, bob = begun(server)
    assert operator.rows(folder, "games")[1] == ["1", "[b]Evening", "talisman", "running", "1", "Ann,", "龍"]
    operator.rows(folder, "pause", 1)
    ann.wait_for("lobby", pause="host")
    assert operator.rows(folder, "games")[1][3] == "paused"
    operator.rows(folder, "resume", 1)
    ann.wait_for("announcement", code="resumed")
    assert "no game 7" in operator.mistake(folder, "pause", 7)
    assert operator.rows(folder, "players")[1:] == [["Ann", "online", "1"], ["龍", "online", "1"]]

    operator.rows(folder, "stop")
    assert [client.wait_for("farewell")["code"] for client in (ann, bob)] == ["stopping", "stopping"]
    assert server.process.wait(PATIENCE) == 0
    assert operator.rows(folder, "games")[1][3] == "paused"
    assert operator.rows(folder, "players")[1] == ["Ann", "away", "1"]
    for command in (["stop"], ["pause", 1], ["kick", "Ann"]):
        assert "no server is running" in operator.mistake(folder, *command)


def test_a_kicked_player_may_return_and_a_banned_one_may_not(server, operator):
    folder, ann = server.data_dir, greeted(server)
    token = ann.ok("register", name="Ann Lee", password=PASSWORD)["token"]
    assert "did you mean “Ann Lee”?" in operator.mistake(folder, "kick", "Anne Lee")
    operator.rows(folder, "kick", "annlee")
    assert ann.wait_for("farewell")["code"] == "kicked"
    with pytest.raises(EOFError):
        ann.receive()
    assert "not connected" in operator.mistake(folder, "kick", "Ann Lee")

    ann = server.player("Ann Lee", "login")
    operator.rows(folder, "ban", "ANN LEE")
    assert ann.wait_for("farewell")["code"] == "banned"
    assert greeted(server).refusal("token_login", token=token)["code"] == "banned"
    assert greeted(server).refusal("login", name="Ann Lee", password=PASSWORD)["code"] == "banned"

    server.kill()
    assert operator.rows(folder, "players")[1] == ["Ann", "Lee", "banned"]
    operator.rows(folder, "unban", "Ann Lee")
    greeted(server.start()).ok("token_login", token=token)


def test_a_reset_password_logs_out_everywhere_and_no_secret_reaches_the_log(server, operator):
    folder, ann = server.data_dir, greeted(server)
    token = ann.ok("register", name="Ann", password=PASSWORD)["token"]
    assert "1 to 256 characters" in operator.mistake(folder, "reset-password", "Ann")
    assert "UTF-8" in operator.mistake(folder, "reset-password", "Ann", typed=b"\xff")
    operator.rows(folder, "reset-password", "Ann", typed="new cafe\u0301\r\n".encode())
    assert "reset your password" in ann.wait_for("farewell")["message"]
    assert greeted(server).refusal("token_login", token=token)["code"] == "bad_token"
    greeted(server).refusal("login", name=PASSWORD, password="Ann")
    greeted(server).ok("login", name="Ann", password="new caf\u00e9")
    server.kill()
    operator.rows(folder, "reset-password", "Ann", typed=b"while stopped")
    greeted(server.start()).ok("login", name="Ann", password="while stopped")

    log = (folder / "server.log").read_text("utf-8")
    assert "The operator reset the password of 'Ann'" in log
    assert [secret for secret in (PASSWORD, token, "new caf", "while stopped") if secret in log] == []


def test_a_backup_of_a_running_server_is_the_same_server(server, operator, tmp_path):
    ann, _ = begun(server)
    ann.ok("plan", game_id=1, turn=1, plan={"research": {"gold": 7}})
    operator.rows(server.data_dir, "backup", tmp_path / "kept" / "monday")
    assert "already exists" in operator.mistake(server.data_dir, "backup", tmp_path / "kept" / "monday")
    assert [path.name for path in (tmp_path / "kept").iterdir()] == ["monday"]
    with ServerProcess(tmp_path / "kept" / "monday") as restored:
        assert restored.fingerprint == server.fingerprint
        ann = restored.player("Ann", "login")
        ann.ok("join", game_id=1)
        assert ann.wait_for("view")["plan"]["research"]["gold"] == 7


@pytest.mark.parametrize("running", [True, False])
def test_a_moved_game_goes_on_once_its_players_claim_their_seats(server, operator, tmp_path, running):
    ann, bob = begun(server)
    for client in (ann, bob):
        client.ok("plan", game_id=1, turn=1, plan={}, ready=True)
    before = bob.wait_for("view", turn=2)
    bob.ok("plan", game_id=1, turn=2, plan={"research": {"gold": 7}})
    ann.ok("say", game_id=1, text="for all")
    ann.ok("say", game_id=1, text="for one", to="seat", seat=1)
    if not running:
        server.kill()
    file = tmp_path / "evening.dragons"
    operator.rows(server.data_dir, "export", 1, file)
    assert "already exists" in operator.mistake(server.data_dir, "export", 1, file)
    assert [secret for secret in (b"argon2", b"account_id", b"for one") if secret in file.read_bytes()] == []

    if not running:
        codes = dict(operator.rows(tmp_path / "other", "import", file)[3:])
    with ServerProcess(tmp_path / "other") as other:
        bob, ann = other.player("Robert"), other.player("Ann")
        if running:
            codes = dict(operator.rows(other.data_dir, "import", file)[3:])
        assert ann.refusal("join", game_id=1)
        assert bob.ok("claim_seat", game_id=1, code=codes["龍"].lower())["seat"] == 1
        assert ann.refusal("claim_seat", game_id=1, code=codes["龍"])["code"] == "bad_claim"
        assert ann.ok("claim_seat", game_id=1, code=codes["Ann"])["seat"] == 0
        after = bob.wait_for("view")
        assert (after["view"], after["plan"]["research"]["gold"]) == (before["view"], 7)
        assert [line["text"] for line in bob.wait_for("chat")["lines"]] == ["for all"]
        assert bob.wait_for("lobby")["pause"] == "saved"
        bob.wait_for("lobby", host=1)
        bob.ok("resume", game_id=1)
        for client in (ann, bob):
            client.ok("plan", game_id=1, turn=2, plan={}, ready=True)
        ann.wait_for("view", turn=3)
        assert codes["Ann"] not in (other.data_dir / "server.log").read_text("utf-8")


def test_what_cannot_be_exported_or_imported_is_refused_with_its_cause(server, operator, tmp_path):
    folder, file = server.data_dir, tmp_path / "game"
    ann, _ = begun(server)
    ann.ok("create_game", game="talisman", name="Later", seats=2)
    assert "has not begun" in operator.mistake(folder, "export", 2, file)
    assert "no game 3" in operator.mistake(folder, "export", 3, file)
    assert "cannot write" in operator.mistake(folder, "export", 1, tmp_path / "missing" / "game")
    assert "No such file" in operator.mistake(folder, "import", file)
    operator.rows(folder, "export", 1, file)
    whole = file.read_bytes()
    for spoilt, cause in [
        (b"", "not an exported game"),
        (whole[:-1], "damaged"),
        (whole[:500] + bytes([whole[500] ^ 1]) + whole[501:], "damaged"),
        (whole.replace(b"format 1", b"format 2", 1), "newer version"),
    ]:
        file.write_bytes(spoilt)
        assert cause in operator.mistake(folder, "import", file)

    with closing(Database(folder / "server.sqlite3")) as database:
        store = GameStore(database)
        store.save_game(1, replace(store.games()[1], state_version=999))
    operator.rows(folder, "export", 1, tmp_path / "newer")
    assert "newer version" in operator.mistake(folder, "import", tmp_path / "newer")
    assert len(operator.rows(folder, "games")) == 3


@pytest.mark.parametrize("command", [["games"], ["ban", "Ann"], ["stop"], ["backup", "copy"]])
def test_a_mistyped_folder_is_named_and_not_made(operator, tmp_path, command):
    assert f"no server has used the data folder {tmp_path / 'typo'}" in operator.mistake(
        tmp_path / "typo", *command
    )
    assert list(tmp_path.iterdir()) == []


def test_the_host_log_is_the_same_running_stopped_and_moved_with_its_secret_builds(operator, tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "evening.dragons"
    with ServerProcess(old) as server:
        ann = server.player("[b]Ann")
        options = {"flagship": True, "flagship_piece": "players"}
        ann.ok("create_game", game="talisman", name="Evening", seats=2, options=options)
        ann.ok("set_seat_options", game_id=1, seat=0, options={"flagship_breed": "stealthy"})
        assert "has not begun" in operator.mistake(old, "host-log", 1)
        ann.ok("start", game_id=1)
        log = operator.rows(old, "host-log", 1)
    assert log[:2] == [["Seat", "0:", "[b]Ann"], ["Seat", "1:", "normal", "bot"]]
    assert "stealthy" in str(log)
    assert operator.rows(old, "host-log", 1) == log
    assert "no game 2" in operator.mistake(old, "host-log", 2)
    operator.rows(old, "export", 1, file)
    code = operator.rows(new, "import", file)[-1][-1]
    assert operator.rows(new, "host-log", 1) == log
    with ServerProcess(new) as server:
        heir = server.player("Ann")
        heir.ok("claim_seat", game_id=1, code=code)
        assert heir.wait_for("lobby")["seat_options"] == {"flagship_breed.0": "stealthy"}


def test_a_damaged_store_is_refused_and_rescued_and_its_damaged_game_named(operator, tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir()
    whole = lzma.decompress(present("talisman")[0].read_bytes())
    (old / "server.sqlite3").write_bytes(whole)
    with closing(Database(old / "server.sqlite3")) as database, database.transaction() as sql:
        sql.execute("UPDATE turns SET world = x'00' WHERE game_id = 1 AND turn = 3")
        (page,) = sql.execute("SELECT rootpage FROM sqlite_master WHERE name = 'tokens'").fetchone()
    with (old / "server.sqlite3").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    assert "dragons-server rescue" in operator.mistake(old, "games")
    assert operator.rows(old, "rescue", new)[1][-1] == "tokens."
    assert "went back from turn 3 to turn 2" in " ".join(operator.rows(new, "games")[-1])
    assert "already exists" in operator.mistake(old, "rescue", new)
