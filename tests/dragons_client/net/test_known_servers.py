import os

import pytest

from dragons_client.net.address import Address
from dragons_client.net.known_servers import KnownServers
from dragons_client.net.transport import Identity
from shared.mistake import Mistake

HERE, THERE = Address("attic"), Address("cellar")
A, B = Identity("a", "11"), Identity("b", "22")


def test_two_windows_keep_each_others_pins(tmp_path):
    one, other = KnownServers(tmp_path / "pins"), KnownServers(tmp_path / "pins")
    one.pin(A, HERE)
    other.pin(B, THERE)
    assert [one.get(server).fingerprint for server in "ab"] == ["11", "22"]


def test_a_known_server_may_move_but_neither_change_its_fingerprint_nor_give_way_to_a_stranger(tmp_path):
    known = KnownServers(tmp_path / "pins")
    known.pin(A, HERE)
    assert known.contradiction(A, THERE) is None
    assert known.contradiction(B, THERE) is None
    assert known.contradiction(Identity("a", "99"), THERE) == A
    assert known.contradiction(B, HERE) == A


def test_a_token_never_passes_to_a_new_fingerprint(tmp_path):
    known = KnownServers(tmp_path / "pins")
    known.note_login(A, "Ann", "pass")
    known.pin(A, THERE)
    assert known.get("a").token == "pass"
    known.pin(Identity("a", "99"), THERE)
    known.note_login(A, "Ann", "pass")
    assert known.get("a").token is None


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_only_the_owner_can_read_the_tokens(tmp_path):
    (tmp_path / "pins").write_text('{"version": 1}')
    (tmp_path / "pins").chmod(0o644)
    KnownServers(tmp_path / "pins").note_login(A, "Ann", "pass")
    assert (tmp_path / "pins").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "content",
    ['{"a": "1', '{"version": 1, "servers": {"a": {"fingerprint": "11", "addresses": [["attic", 70000]]}}}'],
)
def test_no_server_is_trusted_until_the_player_is_told_of_a_damaged_list(tmp_path, content):
    (tmp_path / "pins").write_text(content)
    known = KnownServers(tmp_path / "pins")
    with pytest.raises(Mistake, match="damaged"):
        known.pin(A, HERE)
    assert known.get("a") is None
    known.pin(A, HERE)
    assert (tmp_path / "pins.damaged").read_text() == content


def test_a_newer_versions_list_is_left_alone(tmp_path):
    (tmp_path / "pins").write_text('{"version": 2}')
    with pytest.raises(Mistake, match="newer version"):
        KnownServers(tmp_path / "pins").pin(A, HERE)
    assert (tmp_path / "pins").read_text() == '{"version": 2}'
