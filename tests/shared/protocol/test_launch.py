import pytest

from shared.protocol.launch import Announcement, read_announcement


@pytest.mark.parametrize("address", ["127.0.0.1", "::1"])
def test_an_announcement_is_read_only_once_both_lines_are_whole(address):
    announcement = Announcement(address, 7996, "ab" * 32)
    assert read_announcement(str(announcement)) is None
    assert read_announcement(f"{announcement}\n") == announcement
    assert read_announcement(f"{announcement}\n".replace("\n", "\r\n")) == announcement
