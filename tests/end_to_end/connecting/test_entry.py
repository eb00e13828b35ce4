"""From the start page to a login, in a real window against a real server, and all that can go wrong there."""

import socket

import pytest
from PySide6.QtNetwork import QTcpSocket

from dragons_client.net.address import Address
from tests.end_to_end.player import PASSWORD, Key, Player
from tests.end_to_end.server_process import ADDRESS


@pytest.fixture
def bound():
    """A loopback socket that holds a port, and does not listen yet."""
    with socket.socket() as bound:
        bound.bind((ADDRESS, 0))
        yield bound


def test_a_wrong_password_is_named_and_the_right_one_then_works(qtbot, tmp_path, server):
    with Player(qtbot, tmp_path, "<b>Zoë</b>", join=Address(ADDRESS, server.port)) as zoe:
        zoe.register()
        zoe.click("games_back")
        zoe.click("join")
        zoe.press(Key.Key_Return)
        assert zoe.find("name").text() == "<b>Zoë</b>"
        zoe.fill("password", "guess")
        zoe.press(Key.Key_Return)
        zoe.wait_for_text("Wrong password for “<b>Zoë</b>”")
        zoe.log_in()
        assert not any(PASSWORD.encode() in file.read_bytes() for file in zoe.data_dir.iterdir())


def test_a_bad_or_unreachable_address_is_named(qtbot, tmp_path, bound):
    port = bound.getsockname()[1]
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.dial(f"{ADDRESS}:x")
        ann.wait_for_text("The port must be a number")
        ann.dial(f"{ADDRESS}:{port}")
        ann.wait_for_text(f"No server is running at {ADDRESS}, port {port}")
        assert ann.sees("address").text() == f"{ADDRESS}:{port}"


def test_a_taken_port_is_named_and_another_can_be_tried(qtbot, tmp_path, bound):
    bound.listen()
    port = bound.getsockname()[1]
    with Player(qtbot, tmp_path, "Ann", host_port=port) as ann:
        ann.click("host")
        ann.wait_for_text(f"{port}: the port is already in use")
        bound.close()
        ann.click("host_again")
        ann.register()
        assert ann.find("own_address").text() == f"{ADDRESS}:{port}"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((ADDRESS, port))


def test_damaged_options_are_set_aside_and_no_server_starts_without_their_password(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann", host_port=4000) as ann:
        (ann.data_dir / "hosting.json").write_text('{"version": 1, "server_password": "mel')
        ann.click("host")
        ann.wait_for_text("hosting.damaged")
        assert (ann.find("port").value(), ann.find("registration_open").isChecked()) == (4000, True)
        assert not (ann.data_dir / "server").exists()


def test_a_changed_fingerprint_stops_the_login_until_it_is_trusted(qtbot, tmp_path, server):
    address = f"{ADDRESS}:{server.port}"
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.connect(address)
        ann.register()
        ann.click("games_back")
        old = server.fingerprint
        server.stop()
        (server.data_dir / "certificate.pem").unlink()
        server.start()
        ann.dial(address)
        ann.find("changed_server")
        assert old[:8] in ann.text()
        assert server.fingerprint[:8] in ann.text()
        ann.press(Key.Key_Return)
        assert not ann.sees("login_card")
        ann.dial(address)
        ann.click("trust_anew")
        ann.log_in()


def test_nagles_algorithm_is_off(qtbot, tmp_path, server):
    with Player(qtbot, tmp_path, "Ann", join=Address(ADDRESS, server.port)) as ann:
        ann.find("login_card")
        assert ann.window.findChild(QTcpSocket).socketOption(QTcpSocket.SocketOption.LowDelayOption) == 1
