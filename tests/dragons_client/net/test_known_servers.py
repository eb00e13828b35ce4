import pytest

from dragons_client.net.known_servers import KnownServers
from dragons_client.net.transport import Identity
from shared.mistake import Mistake


def test_two_windows_keep_each_others_pins(tmp_path):
    one, other = KnownServers(tmp_path / "pins"), KnownServers(tmp_path / "pins")
    one.pin(Identity("a", "11"))
    other.pin(Identity("b", "22"))
    assert [one.fingerprint_of(server) for server in "abc"] == ["11", "22", None]


def test_a_damaged_list_is_neither_taken_as_empty_nor_overwritten(tmp_path):
    (tmp_path / "pins").write_text('{"a": "1')
    with pytest.raises(Mistake, match="damaged"):
        KnownServers(tmp_path / "pins").pin(Identity("a", "22"))
    assert (tmp_path / "pins").read_text() == '{"a": "1'
