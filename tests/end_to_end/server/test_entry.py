"""The way into a real server process: TLS, hello, accounts, and a solo server's secret."""

import hashlib
import socket
import ssl
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from cryptography import x509

from tests.end_to_end.server_process import ServerProcess
from tests.end_to_end.wire_client import PASSWORD, PATIENCE


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as server:
        yield server


def greeted(server):
    client = server.connect()
    client.hello()
    return client


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3])
def test_the_certificate_has_the_printed_fingerprint_and_the_servers_id(server, version):
    client = server.connect(highest_tls=version)
    welcome = client.hello()
    certificate = client.socket.getpeercert(binary_form=True)
    assert client.socket.version() == version.name.replace("_", ".")
    assert hashlib.sha256(certificate).hexdigest() == server.fingerprint
    assert (
        x509.load_der_x509_certificate(certificate).subject.rfc4514_string() == f"CN={welcome['server_id']}"
    )
    assert (welcome["protocol"], welcome["server"]) == (1, socket.gethostname())


def test_another_protocol_is_refused_naming_both_versions(server):
    client = server.connect()
    client.send_frame(b'{"type": "hello", "protocol": 99}')
    message = client.wait_for("error", code="wrong_protocol")["message"]
    assert "protocol 1" in message
    assert "protocol 99" in message


def test_an_account_is_entered_by_its_password_or_token_and_by_no_other(server):
    token = greeted(server).ok("register", name="Ann", password=PASSWORD)["token"]
    client = greeted(server)
    assert "Wrong password" in client.refusal("login", name="Ann", password="guess")["message"]
    assert client.refusal("register", name="ANN", password="guess")["code"] == "name_taken"
    assert client.refusal("join", game_id=1)["code"] == "not_logged_in"
    assert client.ok("login", name="Ann", password=PASSWORD)["token"]
    assert greeted(server).ok("token_login", token=token)["name"] == "Ann"


def test_a_client_without_tls_is_dropped_and_the_server_goes_on(server):
    with socket.create_connection((server.address, server.port), PATIENCE) as plain:
        plain.sendall(b'\0\0\0\x20{"type": "hello", "protocol": 1}')
        with suppress(ConnectionError):
            assert b"welcome" not in b"".join(iter(lambda: plain.recv(4096), b""))
    assert server.connect().hello()["protocol"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_solo_server_keeps_its_pipe_from_the_libraries_that_would_hang_on_it_on_windows(tmp_path):
    with ServerProcess(tmp_path, solo_secret="for this launch") as solo:
        assert Path(f"/proc/{solo.process.pid}/fd/0").readlink() == Path("/dev/null")


def test_a_solo_server_is_on_loopback_admits_only_its_secret_and_ends_with_its_parent(tmp_path):
    with ServerProcess(tmp_path, solo_secret="for this launch") as solo:
        assert solo.address == "127.0.0.1"
        client = greeted(solo)
        assert client.refusal("register", name="Ann", password=PASSWORD)["code"] == "not_allowed"
        assert client.refusal("solo_login", name="Ann", secret="another")["code"] == "bad_token"
        client.ok("solo_login", name="Ann", secret="for this launch")
        made = client.ok("create_game", game="talisman", name="Solo", seats=2, options={"turn_seconds": 0})
        client.ok("start", game_id=made["game_id"])
        assert client.wait_for("view", turn=1)["seconds_left"] is None

        solo.process.stdin.close()
        assert solo.process.wait(PATIENCE) == 0
