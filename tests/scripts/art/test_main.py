import pytest

from scripts.art.__main__ import main, pictures
from shared.resources import resource


def test_every_picture_that_can_be_baked_is_shipped():
    assert [name for name in pictures() if not resource("art", name).is_file()] == []


def test_a_path_that_matches_no_picture_is_refused_by_name():
    with pytest.raises(SystemExit, match="'egs/'"):
        main(["egs/"])
