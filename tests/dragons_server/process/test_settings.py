import pytest

from dragons_server.process.settings import Settings, read_settings
from shared.mistake import Mistake


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_settings_are_read_however_an_editor_saved_them(tmp_path, encoding, newline):
    path = tmp_path / "server.toml"
    path.write_text('name = " Zoë  龍"\nport = 1\nregistration_open = false\n', encoding, newline=newline)
    assert read_settings(path) == Settings(name="Zoë 龍", port=1, registration_open=False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('Pasword = "sesame"', "did you mean password?"),
        ("[server]", "server: there is no such key"),
        ("port = 70000", "port: Expected `int` <= 65535"),
        ('discovery = "no"', "discovery: Expected `bool`"),
        ('name = " "', "name: a name cannot be empty"),
        ("password = sesame", "line 1"),
    ],
)
def test_a_mistake_names_the_file_and_its_cause_but_no_password(tmp_path, text, cause):
    path = tmp_path / "server.toml"
    path.write_text(text)
    with pytest.raises(Mistake) as raised:
        read_settings(path)
    assert str(raised.value).startswith(str(path))
    assert cause in str(raised.value)
    assert "sesame" not in str(raised.value)
