"""What a player reads in the real window when the server's limits are passed."""

from dragons_client.net.address import Address
from shared.protocol import refusals
from shared.protocol.limits import MOST_CONNECTIONS_AN_ADDRESS, TRIES_AT_ONCE
from tests.end_to_end.player import Player
from tests.end_to_end.server_process import ADDRESS, ServerProcess


def test_too_many_tries_and_too_many_connections_are_named(qtbot, tmp_path):
    (settings := tmp_path / "server.toml").write_text('password = "sesame"')
    with (
        ServerProcess(tmp_path / "server", arguments=["--config", str(settings)]) as server,
        Player(qtbot, tmp_path, "Ann", join=Address(ADDRESS, server.port)) as ann,
    ):
        for _ in range(TRIES_AT_ONCE):
            ann.submit_login("register", "x")
            ann.wait_for_text("That is not the server's password")
        # On a slow machine a try or two may have been earned meanwhile.
        for _ in range(TRIES_AT_ONCE):
            if refusals.TOO_MANY_TRIES not in ann.text():
                ann.submit_login("register", "x")
                ann.wait(ann.find("register").isEnabled)
        assert refusals.TOO_MANY_TRIES in ann.text()
        for _ in range(MOST_CONNECTIONS_AN_ADDRESS):
            server.connect()
            ann.settle()
        ann.wait_for_text(refusals.TOO_MANY_CONNECTIONS)
