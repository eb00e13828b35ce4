"""A battle by hand that any version stored goes on, in the words that its clients know."""

import json
import lzma
from contextlib import closing

import pytest

from dragons_server.store import repairs
from tests.formats.battle import BATTLE, STORED_MOVES, present
from tests.formats.conversation import missed, repeated
from tests.formats.shelf import serving


def records(heard):
    """What Ann is told of the battles afterwards, as if each were a message."""
    last = [each for each in heard["Ann"] if "view" in each][-1]
    fought = [each for each in last["log"][-1]["events"] if each["kind"] == "battle_fought"]
    assert len(fought) == 2
    return {"Ann": [each | {"type": "event"} for each in fought]}


def test_todays_versions_have_their_battle():
    assert [path.name for path in present() if not path.exists()] == [], "python -m tests.formats records it"


@pytest.mark.parametrize("fixture", sorted(BATTLE.glob("*.json.xz")), ids=lambda path: path.name)
def test_a_recorded_battle_goes_on_where_it_stood_and_its_turn_ends(fixture, tmp_path):
    then = json.loads(lzma.decompress(fixture.read_bytes()))
    rig = serving(BATTLE / then["store"], tmp_path)
    with closing(rig.database):
        now = repeated(rig, then)
        assert repairs.notes(rig.database) == []
    assert missed(then["heard"], now) == []
    assert missed(records(then["heard"]), records(now)) == []
    steps = [each["own"]["step"] for each in now["Ann"] if each["type"] == "battle" and each["own"]]
    assert steps[0] == STORED_MOVES
    assert [each["turn"] for each in now["Cat"] if "view" in each][-1] == 2
