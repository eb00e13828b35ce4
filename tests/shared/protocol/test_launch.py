import pytest

from shared.protocol.launch import Listening, read_listening


@pytest.mark.parametrize("address", ["127.0.0.1", "::1"])
def test_an_announcement_is_read_only_once_both_lines_are_whole(address):
    listening = Listening(address, 7996, "ab" * 32)
    assert read_listening(str(listening)) is None
    assert read_listening(f"{listening}\n") == listening
    assert read_listening(f"{listening}\n".replace("\n", "\r\n")) == listening
