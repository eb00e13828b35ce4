"""The Join list, being remembered, and one's account, in a real window. The network's list is a fake."""

import pytest

from dragons_client.net.address import Address
from dragons_client.net.discovery import Found, Lookout
from shared.protocol.discovery import ListedGame
from tests.end_to_end.player import PASSWORD, Key, Player
from tests.end_to_end.server_process import ADDRESS, ServerProcess


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "server") as server:
        server.id = server.connect().hello()["server_id"]
        yield server


@pytest.fixture(autouse=True)
def nearby(monkeypatch):
    """What a lookout finds as soon as it starts."""
    servers = []
    monkeypatch.setattr(Lookout, "start", lambda lookout: announce(lookout, servers))
    return servers


def announce(lookout, servers):
    lookout.servers = list(servers)
    lookout.changed.emit()


def found(server, *games):
    return Found(server.id, "<i>Attic", (Address(ADDRESS, server.port),), games, 0)


def remembered(qtbot, tmp_path, server):
    with Player(qtbot, tmp_path, "Ann", join=Address(ADDRESS, server.port)) as ann:
        ann.register(remember=True)
    return Player(qtbot, tmp_path, "Ann", discovery=True)


def stored_token(player, server):
    return player.window.entrance._known.get(server.id).token


def token_works(server, token):
    client = server.connect()
    client.hello()
    return client.ask("token_login", token=token)["type"] == "ok"


def test_join_lists_servers_with_their_games_and_an_empty_list_gives_advice(qtbot, tmp_path, server, nearby):
    nearby.append(found(server, ListedGame("Evening", "talisman", "lobby", 2)))
    with Player(qtbot, tmp_path, "Ann", discovery=True) as ann:
        ann.wait(ann.servers, "a server")
        assert ann.servers() == [("<i>Attic", ["Evening · 2 open seats"])]
        assert not ann.sees("join_advice")
        lookout = ann.window.entrance.lookout
        announce(lookout, [found(server, ListedGame("Evening", "talisman", "running", 0))])
        assert ann.servers() == [("<i>Attic", ["Evening · under way"])]
        announce(lookout, [])
        assert ann.servers() == []
        assert "firewall" in ann.find("join_advice").text().lower()


def test_nothing_looks_for_servers_when_discovery_is_off(qtbot, tmp_path, server, nearby):
    nearby.append(found(server))
    with Player(qtbot, tmp_path, "Ann") as ann, Player(qtbot, tmp_path, "Bo", discovery=True) as bo:
        bo.wait(bo.servers, "a server")
        assert ann.servers() == []


@pytest.mark.parametrize(("lobbies", "clicks"), [(1, 2), (2, 3)])
def test_a_returning_guest_is_in_a_lobby_within_three_clicks(
    qtbot, tmp_path, server, nearby, lobbies, clicks
):
    nearby.append(found(server))
    for host in ("Bo", "Cy")[:lobbies]:
        server.player(host).ok("create_game", game="talisman", name=f"{host}'s", seats=3)
    with remembered(qtbot, tmp_path, server) as ann:
        ann.pick_server("<i>Attic")
        if lobbies > 1:
            ann.join("Bo's")
        ann.find("lobby_page")
        assert (ann.clicks, ann.lobby.name) == (clicks, "Bo's")
        assert not any(PASSWORD.encode() in file.read_bytes() for file in ann.data_dir.iterdir())


def test_logging_out_revokes_the_token_and_forgets_it(qtbot, tmp_path, server):
    with remembered(qtbot, tmp_path, server) as ann:
        token = stored_token(ann, server)
        assert token_works(server, token)
        ann.dial(f"  {ADDRESS} : {server.port} ")
        ann.click("account")
        ann.click("log_out")
        ann.find("login_card")
        assert not token_works(server, token)
        ann.log_in()
        assert stored_token(ann, server) is None


def test_a_changed_password_works_and_this_computer_stays_remembered(qtbot, tmp_path, server):
    with remembered(qtbot, tmp_path, server) as ann:
        old = stored_token(ann, server)
        ann.dial(f"{ADDRESS}:{server.port}")
        ann.click("account")
        ann.click("change_password")
        for present, outcome in (("guess", "Wrong password"), (PASSWORD, "Your password is changed")):
            ann.fill("old_password", present)
            ann.fill("new_password", "new words")
            ann.press(Key.Key_Return)
            ann.wait_for_text(outcome)
        assert not token_works(server, old)
        assert token_works(server, stored_token(ann, server))
        client = server.connect()
        client.hello()
        client.ok("login", name="Ann", password="new words")


def test_a_stranger_at_a_known_address_stops_the_login_until_it_is_trusted(qtbot, tmp_path, server):
    with remembered(qtbot, tmp_path, server) as ann:
        server.stop()
        server.data_dir = tmp_path / "another"
        server.start()
        ann.dial(f"{ADDRESS}:{server.port}")
        ann.wait_for_text("Another server is at this address")
        assert not ann.sees("login_card")
        ann.click("trust_anew")
        ann.wait_for_text("Pick a name and a password")


def test_a_server_that_moved_is_found_again_by_its_id(qtbot, tmp_path, server, nearby):
    nearby.append(found(server))
    with remembered(qtbot, tmp_path, server) as ann:
        ann.pick_server("<i>Attic")
        ann.find("games_page")
        server.kill()
        ann.find("outage")
        server.port = 0
        server.start()
        announce(ann.window.entrance.lookout, [found(server)])
        ann.wait(lambda: not ann.is_offline, "the server")
        assert ann.window.entrance.session.address.port == server.port
