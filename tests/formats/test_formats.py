"""What any version has stored, exported or said still works."""

import json
import lzma
from contextlib import closing
from typing import get_args

import pytest

from dragons_server.exports.file_upgrades import FORMAT
from dragons_server.exports.game_file import read_game_file
from dragons_server.games.registry import GAMES
from dragons_server.operating import orders
from dragons_server.operating.offline import obey_offline
from dragons_server.store import repairs
from dragons_server.store.games import GameStore
from dragons_server.store.schema import STEPS
from shared.protocol.limits import PROTOCOL
from shared.protocol.requests import Request
from tests.dragons_server.real_games import SETUPS, RealRig
from tests.formats.conversation import missed, repeated
from tests.formats.shelf import FINISHED, FIXTURES, LOBBY, REVISION, RUNNING, game_of, present, serving


def each(pattern):
    return pytest.mark.parametrize("fixture", sorted(FIXTURES.glob(pattern)), ids=lambda path: path.name)


def recording(fixture):
    return json.loads(lzma.decompress(fixture.read_bytes()))


def plays_on(rig, ann, bob):
    assert ann.heard("chat")[0]["lines"][0]["text"] == "Good evening"
    if not rig.declaration.live:
        assert (ann.view["turn"], ann.view["revision"]) == (3, REVISION)
    store = GameStore(rig.database)
    before = store.games()[RUNNING].turn
    ann.do("resume")
    rig.step(ann, bob)
    rig.step(ann, bob)
    assert store.games()[RUNNING].turn >= before + 2
    # Mending would hide a fixture that is no longer read.
    assert (ann.heard("notice"), repairs.notes(rig.database)) == ([], [])


def test_every_game_and_version_has_its_fixtures():
    advice = "record it with: python -m tests.formats"
    assert [path.name for setup in SETUPS for path in present(setup) if not path.exists()] == [], advice
    wanted = [f"*.store-{version + 1}.*" for version in range(len(STEPS))]
    wanted += [f"*.file-{version + 1}.*" for version in range(FORMAT)]
    wanted += [f"*.protocol-{version + 1}.*" for version in range(PROTOCOL)]
    for name, game in GAMES.items():
        wanted += [
            f"{name}.state-{n + 1}.{kind}-*" for n in range(game.state_version) for kind in ("store", "file")
        ]
    assert [pattern for pattern in wanted if not any(FIXTURES.glob(pattern))] == []


@each("*.sqlite3.xz")
def test_a_stored_database_opens_and_plays_on(fixture, tmp_path):
    rig = serving(fixture, tmp_path)
    with closing(rig.database):
        ann, bob = rig.returning("Ann", RUNNING), rig.returning("Bob", RUNNING)
        plays_on(rig, ann, bob)
        ann.ok("start", game_id=LOBBY)
        bob.join(FINISHED)
        assert bob.lobby["outcome"]["ranks"]
        assert bob.do("replay", turn=1)["past"]["view"]
        assert repairs.notes(rig.database) == []


@each("*.dragons")
def test_an_exported_game_is_imported_and_plays_on(fixture, tmp_path):
    imported = obey_offline(tmp_path, orders.Import(read_game_file(fixture)))
    rig = RealRig(tmp_path / "server.sqlite3", game_of(fixture))
    with closing(rig.database):
        players = [rig.player(claim.name) for claim in imported.claims]
        for player, claim in zip(players, imported.claims, strict=True):
            player.game_id = imported.game_id
            player.do("claim_seat", code=claim.code)
        plays_on(rig, *players)


@each("*.json.xz")
def test_a_recorded_conversation_still_works(fixture, tmp_path):
    then = recording(fixture)
    rig = serving(FIXTURES / then["store"], tmp_path)
    with closing(rig.database):
        now = repeated(rig, then)
    assert missed(then["heard"], now) == []
    for message in now["Ann"]:
        message.pop("host", None)
    assert "Ann: lobby .host" in missed(then["heard"], now)


def test_todays_conversations_have_every_kind_of_request():
    sent = {request["type"] for setup in SETUPS for _, request in recording(present(setup)[2])["sent"]}
    assert sent == {kind.__struct_config__.tag for kind in get_args(Request)}
