import pytest

from tests.end_to_end.wire_client import PASSWORD


def test_a_name_is_one_account_however_it_is_cased_spaced_or_composed(rig):
    rig.player(" Zoe\u0308  Ash ")
    assert rig.greeted().refusal("register", name="ZOËASH", password="x")["code"] == "name_taken"
    assert rig.greeted().ok("login", name="zoë ash", password=PASSWORD)["name"] == "Zoë Ash"


def test_a_password_works_however_it_is_composed(rig):
    rig.greeted().ok("register", name="Ann", password="caf\u00e9\uff11")
    assert rig.greeted().ok("login", name="Ann", password="cafe\u03011")["name"] == "Ann"


@pytest.mark.parametrize(
    ("kind", "name", "password", "code"),
    [
        ("login", "Ann", "guess", "wrong_password"),
        ("login", "Bob", PASSWORD, "unknown_name"),
        ("register", "", PASSWORD, "bad_name"),
        ("register", "Bob", "", "bad_password"),
        ("register", "Bob", "x" * 257, "bad_password"),
    ],
)
def test_a_failed_login_names_its_cause_and_lets_nobody_in(rig, kind, name, password, code):
    rig.player("Ann")
    client = rig.greeted()
    assert client.refusal(kind, name=name, password=password)["code"] == code
    assert client.refusal("join", game_id=1)["code"] == "not_logged_in"


def test_a_token_outlives_a_restart_until_it_is_revoked(rig):
    token = rig.greeted().ok("register", name="Ann", password=PASSWORD)["token"]
    other = rig.greeted().ok("login", name="Ann", password=PASSWORD)["token"]
    rig.restart()
    ann = rig.greeted()
    assert ann.ok("token_login", token=token)["name"] == "Ann"
    assert ann.refusal("token_login", token=token)["code"] == "already_logged_in"
    ann.ok("logout")
    assert ann.refusal("token_login", token=token)["code"] == "bad_token"
    ann.ok("token_login", token=other)


def test_only_hashes_of_passwords_and_tokens_reach_the_disk(rig):
    token = rig.greeted().ok("register", name="Ann", password=PASSWORD)["token"]
    stored = b"".join(path.read_bytes() for path in rig.path.parent.iterdir())
    assert b"$argon2id$" in stored
    assert PASSWORD.encode() not in stored
    assert token.encode() not in stored


def test_a_solo_server_admits_only_its_secret(rig):
    token = rig.greeted().ok("register", name="Ann", password=PASSWORD)["token"]
    assert rig.greeted().refusal("solo_login", secret="", name="Ann")["code"] == "not_allowed"
    rig.restart(solo_secret="sesame")
    client = rig.greeted()
    assert client.refusal("register", name="Bob", password=PASSWORD)["code"] == "not_allowed"
    assert client.refusal("login", name="Ann", password=PASSWORD)["code"] == "not_allowed"
    assert client.refusal("token_login", token=token)["code"] == "not_allowed"
    assert client.refusal("solo_login", secret="sésame", name="Ann")["code"] == "bad_token"


def test_solo_games_come_back_under_a_new_name_and_secret(rig):
    rig.restart(solo_secret="one")
    client = rig.greeted()
    client.ok("solo_login", secret="one", name="Ann")
    game_id = client.ok("create_game", game="toy", name="Solo", seats=2)["game_id"]
    client.ok("start", game_id=game_id)
    rig.restart(solo_secret="two")
    client = rig.greeted()
    client.ok("solo_login", secret="two", name="Anna")
    assert client.join(game_id)["seat"] == 0
    assert client.lobby["seats"][0]["name"] == "Anna"


def test_a_changed_password_revokes_every_older_token(rig):
    first = rig.greeted().ok("register", name="Ann", password=PASSWORD)["token"]
    ann = rig.greeted()
    second = ann.ok("login", name="Ann", password=PASSWORD)["token"]
    new = ann.ok("change_password", old_password=PASSWORD, new_password="caf\u00e9")["token"]
    for token in (first, second):
        assert rig.greeted().refusal("token_login", token=token)["code"] == "bad_token"
    assert rig.greeted().refusal("login", name="Ann", password=PASSWORD)["code"] == "wrong_password"
    rig.greeted().ok("token_login", token=new)
    rig.greeted().ok("login", name="Ann", password="cafe\u0301")


@pytest.mark.parametrize(
    ("old", "new", "code"), [("guess", "x", "wrong_password"), (PASSWORD, "", "bad_password")]
)
def test_a_refused_change_of_password_changes_nothing(rig, old, new, code):
    ann = rig.greeted()
    token = ann.ok("register", name="Ann", password=PASSWORD)["token"]
    assert ann.refusal("change_password", old_password=old, new_password=new)["code"] == code
    rig.greeted().ok("token_login", token=token)
    rig.player("Ann", "login")


def test_a_login_that_is_overtaken_by_a_new_password_gets_no_token(rig):
    rig.player("Ann")
    logins, late = rig.server.logins, rig.greeted()
    logins.hashing.hold()
    request = late.send("login", name="Ann", password=PASSWORD)
    logins.store.set_password(1, logins.hasher.hash("new"))
    logins.hashing.release()
    assert late.wait_for(id=request)["code"] == "wrong_password"
