import pytest

from dragons_client.shell.wording import level_name


@pytest.mark.parametrize(
    ("level", "name"),
    [
        ("hard", "Hard bot"),
        ("hard:seeker", "Hard bot, seeker"),
        ("brutal:egg_thief", "Brutal bot, egg thief"),
    ],
)
def test_any_declared_level_and_style_has_a_name(level, name):
    assert level_name(level) == name
