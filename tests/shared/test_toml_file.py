import pytest

from dragons_server.games.registry import GAMES
from dragons_server.process.settings import read_settings
from shared.mistake import Mistake
from shared.rule_file import game_of_rule_file
from shared.toml_file import LARGEST_TOML, read_toml


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "edited.toml").write_bytes(text.encode())
        return tmp_path / "edited.toml"

    return save


def test_pasted_spaces_and_old_line_endings_are_read_and_quoted_text_is_kept(saved):
    text = "# Ann's\r\u00a0a\u00a0=\u202f1\r\r\nb = \"x\\\"\u00a0y\"\u00a0\nc = '''\u00a0'\n\u00a0'''"
    assert read_toml(saved(text)) == {"a": 1, "b": 'x"\u00a0y', "c": "\u00a0'\n\u00a0"}


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("```toml\nport = 1\n```", "remove this line"),
        ("password = “sesame”", "straight quotes"),
        ("password = sesame", "put text in quotes"),
        ("password = 1234", "put it in quotes"),
        ('rules = "C:\\Users\\ann.toml"', "single quotes"),
        ('rules = "mods\\new.toml"', "single quotes"),
        ("port = 1\ndiscovery = False\n", "small letters"),
        ("port = 7,996", "plain digits"),
        ('port = "7996"', "without quotes"),
        ("format = 2\nkey_to_come = 1", "for a newer version"),
        ("format = true", "format: expected 1"),
        ("port: 7996", "write ="),
        ("port = 1\nport = 2", "only once"),
        ('"a\\nb" = 1', "invisible character"),
        ("name" + ".a" * 1100 + " = 1", "nested more than"),
        ("#" * LARGEST_TOML + "\n", "larger than 1 MiB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_common_slip_is_told_its_cure_and_no_password_is_repeated(saved, text, cure):
    with pytest.raises(Mistake, match=cure) as raised:
        read_settings(saved(text))
    assert "sesame" not in str(raised.value)


@pytest.mark.parametrize(
    ("text", "game"),
    [("", "talisman"), ("[start]\ngold = 5", "talisman"), ("[start]\ntroops = 5", "throne")],
)
def test_a_rule_file_that_names_no_game_is_known_by_its_keys(saved, text, game):
    assert game_of_rule_file(saved(text)) == game


def test_a_slip_in_a_free_table_is_told_its_key_and_its_cure(saved):
    with pytest.raises(Mistake, match=r"breeds\.swift\.speed: .* without quotes"):
        GAMES["talisman"].load_rules(saved('breeds.swift.speed = "60"'))
