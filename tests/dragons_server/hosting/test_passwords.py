import pytest

from dragons_server.hosting.passwords import KICK_SECONDS

PASSWORD = "caf\u00e9 dragon"


@pytest.fixture
def ann(rig):
    ann = rig.player("Ann")
    ann.game_id = ann.ok("create_game", game="toy", name="Ours", seats=3, password=PASSWORD)["game_id"]
    return ann


@pytest.mark.parametrize(("kind", "fields"), [("join", {}), ("watch", {}), ("take_over", {"seat": 1})])
def test_every_way_in_needs_the_games_password_however_it_is_composed(rig, ann, kind, fields):
    if kind == "take_over":
        ann.do("start")
    bob = rig.player("Bob")
    bob.game_id = ann.game_id
    assert bob.listed["locked"]
    assert bob.cannot(kind, **fields) == bob.cannot(kind, **fields, password="cafe dragon") == "game_password"
    assert bob.heard("lobby") == []
    bob.do(kind, **fields, password="cafe\u0301 dragon")
    assert bob.lobby["name"] == "Ours"


def test_ones_own_seat_needs_no_password(rig, ann):
    rig.restart()
    assert rig.returning("Ann", ann.game_id).lobby["your_seat"] == 0


def test_a_spectator_gives_the_password_once_and_a_kicked_player_again(rig, ann):
    bob = rig.player("Bob")
    bob.game_id = ann.game_id
    bob.do("watch", password=PASSWORD)
    bob.do("join")
    ann.do("kick", seat=1)
    assert bob.cannot("join") == "game_password"


def test_a_kicked_player_is_kept_out_of_an_open_lobby_for_a_while_even_over_a_new_connection(rig):
    ann, _ = rig.lobby("Ann", "Bob")
    ann.do("kick", seat=1)
    rig.wait(KICK_SECONDS - 1)
    bob = rig.player("Bob", "login")
    bob.game_id = ann.game_id
    assert bob.cannot("join") == bob.cannot("watch") == "not_allowed"
    rig.wait(1)
    assert bob.do("join")["seat"] == 1


def test_the_password_is_neither_stored_nor_sent(rig, ann):
    with rig.database.transaction() as sql:
        (record,) = sql.execute("SELECT record FROM games").fetchone()
    assert "argon2" in record
    assert "dragon" not in record
    assert b"argon2" not in ann.transport.value()


def test_an_overlong_password_is_refused(rig):
    refusal = rig.player("Ann").refusal("create_game", game="toy", name="Ours", seats=2, password="x" * 257)
    assert "256" in refusal["message"]
