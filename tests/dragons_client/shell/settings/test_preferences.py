import pytest

from dragons_client.shell.settings.preferences import Preferences, PreferencesFile
from shared.mistake import Mistake


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe", b"[]", b"{}", b'{"version": 1, "volume": 900}', b'{"version": 1, "text_size": "x"}'],
)
def test_a_damaged_file_is_set_aside_and_named(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    file = PreferencesFile(tmp_path)
    assert file.peek() == Preferences()
    with pytest.raises(Mistake, match=r"damaged.*settings\.damaged"):
        file.load()
    assert (tmp_path / "settings.damaged").read_bytes() == content
    assert file.load() == Preferences()


def test_a_newer_versions_file_is_never_overwritten(tmp_path):
    content = '{"version": 2, "volume": "loud"}'
    (tmp_path / "settings.json").write_text(content)
    with pytest.raises(Mistake, match="newer version"):
        PreferencesFile(tmp_path).change(volume=3)
    assert (tmp_path / "settings.json").read_text() == content


def test_two_windows_keep_each_others_changes(tmp_path):
    one, other = PreferencesFile(tmp_path), PreferencesFile(tmp_path)
    one.load()
    other.change(volume=3)
    one.change(muted=True)
    assert other.load() == Preferences(volume=3, muted=True)
