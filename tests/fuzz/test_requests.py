"""Any request, from anyone, in any state of any game: one answer, no fault, and a refusal changes nothing.

The requests are made from the protocol's types, so a new one is tried with no change here.
"""

import json
import os
import shutil
from base64 import b64encode
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from dragons_server.games.registry import GAMES
from dragons_server.hosting.live.play import LivePlay
from dragons_server.net.connection import REST_SECONDS
from shared.protocol.codec import decode_message
from shared.protocol.requests import Request
from tests.dragons_server.real_games import SETUPS, RealRig
from tests.end_to_end.wire_client import PASSWORD
from tests.fuzz.picks import Picks, words_of
from tests.fuzz.positions import TABLES, position

EXAMPLES = int(os.environ.get("DRAGONS_EXAMPLES", "4"))
KINDS = {kind.__struct_config__.tag: inspect.type_info(kind) for kind in get_args(Request)}
ROLES = ("host", "host", "host", "player", "watcher", "outsider", "stranger")

SCALARS = st.one_of(
    st.sampled_from([0, 1, 2, 3, -1, 32, 255, 2**53, 2**64, 0.5, None, True, False]),
    st.text(st.characters(), max_size=6),
    st.sampled_from(["\0", "\ud800", "{0}%s", "' OR 1", "ﷺ" * 900, "x" * 1001]),
)
JUNK = st.recursive(
    SCALARS, lambda parts: st.lists(parts) | st.dictionaries(st.text(max_size=3), parts), max_leaves=4
)


def mostly(usual, rare, odds):
    return st.sampled_from([usual] * odds + [rare]).flatmap(lambda chosen: chosen)


def options(declaration):
    def value(option):
        edges = [getattr(option, bound) for bound in ("default", "low", "high") if hasattr(option, bound)]
        choices = [choice for choice, _ in getattr(option, "choices", ())]
        likely = [not option.default] if isinstance(option.default, bool) else edges + choices
        keys = st.sampled_from([option.key] * 6 + [f"{option.key}.1", f"{option.key}.x"])
        return st.tuples(keys, mostly(st.sampled_from(likely), JUNK, 4))

    return st.lists(st.one_of([value(each) for each in declaration.all_options]), max_size=2).map(dict)


def orders(name):
    """What bots have ordered in some game, with up to one place changed."""
    real = [order for _, order in position(*next(each for each in TABLES if each[0] == name))[2]]
    known = words_of(real)
    changed = st.builds(
        lambda order, data: Picks(data).changed(order, known), st.sampled_from(real), st.binary(min_size=12)
    )
    return st.just({}) | st.sampled_from(real) | changed


def values(shape, name):
    match shape:
        case inspect.UnionType():
            return st.one_of([values(each, name) for each in shape.types])
        case inspect.NoneType():
            return st.none()
        case inspect.BoolType():
            return st.booleans()
        case inspect.IntType():
            return mostly(st.sampled_from([1, 2, 0, 3]), st.integers(shape.ge, shape.le), 6)
        case inspect.BytesType():
            headings = st.sampled_from([b"", b"Flight of Dragons orders, format 1\n"])
            return st.builds(lambda *parts: b64encode(b"".join(parts)).decode(), headings, st.binary())
        case inspect.StrType():
            words = [name, "normal", "Cat", "Bob", "Eve", PASSWORD, PASSWORD, "hard:", ""]
            return mostly(st.sampled_from(words), st.text(max_size=shape.max_length), 3)
        case inspect.EnumType():
            return st.sampled_from([each.value for each in shape.cls])
        case inspect.ListType():
            return st.lists(values(shape.item_type, name), max_size=2)
        case inspect.DictType():
            return options(GAMES[name].declaration)
        case inspect.RawType():
            return orders(name)
    raise AssertionError(f"teach this test to make a {shape}")


@cache
def requests(tag, name):
    likely = {"game_id": st.just(1), "protocol": st.just(1), "game": st.just(name), "turn": st.just(1)}
    parts = {True: {}, False: {}}
    for field in KINDS[tag].fields:
        if field.name != "id":
            typed = values(field.type, name)
            typed = mostly(likely[field.name], typed, 8) if field.name in likely else typed
            parts[field.required][field.name] = mostly(typed, JUNK, 15)
    return st.fixed_dictionaries(parts[True], optional=parts[False])


def prepare(path, setup, stage):
    rig = RealRig(path, setup)
    with closing(rig.database):
        ann, bob, _, _ = map(rig.player, ("Ann", "Bob", "Cat", "Dan"))
        game_id = rig.open(ann, 3, ["idle"], password=PASSWORD)
        bob.game_id = game_id
        bob.do("join", password=PASSWORD)
        if stage != "lobby":
            ann.do("start")
        for _ in range(200 if stage == "over" else 0):
            if ann.lobby["state"] != "over":
                rig.step(ann, bob)
        assert ann.lobby["state"] == stage


def gathered(rig):
    clients = {"host": rig.returning("Ann", 1), "player": rig.returning("Bob", 1)}
    clients |= {"watcher": rig.player("Cat", "login"), "outsider": rig.player("Dan", "login")}
    clients["watcher"].ok("watch", game_id=1, password=PASSWORD)
    clients["host"].ask("resume", game_id=1)
    rig.play(4)
    return clients | {"stranger": rig.greeted()}


def facts(rig):
    with rig.database.transaction() as sql:
        stored = list(sql.iterdump())
    plays = [table.play for table in rig.server.hall._tables.values()]
    worlds = [play._world.packed() for play in plays if isinstance(play, LivePlay)]
    return stored, rig.server.hall.listing(), worlds


def news_for(rig, clients):
    rig.clock.advance(0)
    news = [message for client in clients.values() for message in client.heard()]
    for client in clients.values():
        client.news.clear()
    return news


def check_one(rig, clients, role, tag, fields):
    rig.clock.advance(REST_SECONDS)
    news_for(rig, clients)
    before = facts(rig)
    payload = json.dumps({"type": tag, "id": "it", **fields}).encode()
    clients[role].send_frame(payload)
    news = news_for(rig, clients)
    for message in news:
        assert message.get("code") not in ("server_fault", "paused_by_error"), message
        assert decode_message(json.dumps(message).encode())
    answers = [message for message in news if message["type"] in ("ok", "error", "welcome")]
    if fields.get("quiet") is True and not answers:
        return
    (answer,) = answers
    assert answer["id"] == "it" or answer["code"] in ("malformed", "frame_too_large")
    if answer["type"] == "error":
        assert (news, facts(rig)) == ([answer], before)


@pytest.mark.parametrize("stage", ["lobby", "running", "over"])
@pytest.mark.parametrize("setup", SETUPS)
def test_every_request_gets_one_answer_and_a_refusal_changes_nothing(tmp_path, setup, stage):
    prepare(prepared := tmp_path / "server.sqlite3", setup, stage)

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        phases=[Phase.generate],  # Shrinking a whole evening takes minutes.
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data())
    def evening(data):
        with TemporaryDirectory() as folder:
            rig = RealRig(Path(shutil.copy(prepared, folder)), setup)
            with closing(rig.database):
                clients = gathered(rig)
                for tag in data.draw(st.permutations(sorted(KINDS))):
                    role, fields = data.draw(st.sampled_from(ROLES)), data.draw(requests(tag, rig.name), tag)
                    if not clients[role].transport.disconnecting:
                        check_one(rig, clients, role, tag, fields)

    evening()
