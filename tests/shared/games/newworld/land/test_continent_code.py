import pytest

from shared.games.newworld.land.continent_code import ContinentCode
from shared.mistake import Mistake


def test_a_code_is_read_however_it_is_typed():
    assert str(ContinentCode.parsed(" k7m2qo-64 x 48-12-0")) == "K7M2Q0-64x48-12-0"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("K7M2QX-64x48", "looks like “K7M2QX-64x48-12-6”"),
        ("K7-64x48-12-6", "looks like “K7M2QX-64x48-12-6”"),
        ("K7M2QX-256x48-12-6", "from 32 to 255"),
        ("K7M2QX-64x31-12-6", "from 32 to 255"),
        ("K7M2QX-64x48-0-6", "needs a land seed"),
        ("K7M2QX-64x48-9-41", "at most 40"),
    ],
)
def test_a_bad_code_names_its_fault(text, cause):
    with pytest.raises(Mistake, match=cause):
        ContinentCode.parsed(text)
