import pytest

from shared.mistake import Mistake
from shared.names import checked_name, name_key


@pytest.mark.parametrize(
    "name", ["Ann Lee", "龍の王", "Дракон", "می\u200cخواهم", "<b>x</b>", "🐉", "O'Brien; --"]
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert checked_name(f"  {name}\n") == name


@pytest.mark.parametrize("name", ["", " ", "\u3164", "\u200d", "a\x1b[31m", "a\u202eb", "x" * 33])
def test_a_name_must_be_visible_printable_and_short(name):
    with pytest.raises(Mistake):
        checked_name(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Straße", "STRASSE"),
        ("Zoë", "zoe\u0308"),
        ("Ann Lee", "annlee"),
        ("Ａnn", "ann"),
        ("Ann", "A\u200dnn"),
    ],
)
def test_case_spacing_and_composition_do_not_make_a_new_name(one, other):
    assert name_key(one) == name_key(other)


def test_an_accent_makes_a_new_name():
    assert name_key("Zoë") != name_key("Zoe")
