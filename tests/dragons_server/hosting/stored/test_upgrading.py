"""The roads from older data, each tried with a made-up next version."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from typing import get_args

import pytest
from msgspec import msgpack, structs

from dragons_server.exports import file_upgrades, moving
from dragons_server.exports.game_file import read_game_file, wrapped
from dragons_server.games.registry import GAMES
from dragons_server.games.upgrades import SavedTurn, upgrade_turn
from dragons_server.hosting.stored.upgrading import upgraded
from dragons_server.scenarios.stack import Stack
from dragons_server.scenarios.upgrades import UPGRADES
from dragons_server.store import repairs
from dragons_server.store.copies import copy_of
from dragons_server.store.database import Database
from dragons_server.store.games import GameStore
from dragons_server.store.records import ClosedTurn
from dragons_server.store.schema import STEPS
from shared.games.options import Switch
from shared.mistake import Mistake
from tests.dragons_server.real_games import SETUPS, RealRig
from tests.dragons_server.toy_game import TOY
from tests.end_to_end.server_process import CHECKOUT


def in_tens(saved):
    saved.world["totals"] = [total * 10 for total in saved.world["totals"]]
    for plan in saved.plans.values():
        plan["gift"] *= 10
    for event in saved.events[0]:
        event["total"] *= 10


def one_more(saved):
    saved.world["totals"] = [total + 1 for total in saved.world["totals"]]


NEXT = replace(TOY, state_version=4, upgrades={2: in_tens, 3: one_more})


def begun(rig, name="Ann"):
    (player,) = rig.game(name)
    player.plan({"gift": 2}, ready=True)
    player.plan({"gift": 3})


def dump(path):
    with closing(sqlite3.connect(path)) as sql:
        return list(sql.iterdump())


def test_a_stored_game_is_backed_up_and_takes_each_step_in_order_once(rig):
    begun(rig)
    before = dump(rig.path)
    rig.database.backup_path("toy-v3").write_text("left by an upgrade that was taken back")
    rig.restart(NEXT)
    rig.restart(NEXT)
    assert dump(rig.database.backup_path("toy-v3")) == before
    ann = rig.returning("Ann", 1)
    assert (ann.view["view"]["total"], ann.view["plan"]["gift"]) == (21, 30)
    assert ann.view["log"][-1]["events"] == [{"total": 20}]
    ann.plan({}, ready=True)
    assert ann.view["view"]["total"] == 51


@pytest.mark.parametrize("step", [lambda saved: saved.world["none"], lambda saved: saved.world.pop("out")])
def test_a_game_whose_step_fails_is_named_and_left_as_it_is(rig, step):
    begun(rig)
    before = copy_of(rig.database, 1)
    rig.restart(replace(NEXT, upgrades={2: in_tens, 3: step}))
    assert "turn 1 cannot be upgraded" in repairs.notes(rig.database)[0]
    assert "older version" in rig.player("Ann", "login").refusal("join", game_id=1)["message"]
    assert copy_of(rig.database, 1) == before


def test_a_damaged_game_is_upgraded_and_then_falls_back(rig):
    begun(rig)
    with rig.database.transaction() as sql:
        sql.execute("UPDATE turns SET world = x'00' WHERE turn = 2")
    rig.restart(NEXT)
    view = rig.returning("Ann", 1).view
    assert (view["turn"], view["view"]["total"], view["plan"]["gift"]) == (1, 1, 20)


@pytest.mark.parametrize(("version", "word"), [(1, "newer"), (3, "older")])
def test_a_game_with_no_road_here_is_refused_untouched_even_by_a_clean_stop(rig, version, word):
    begun(rig)
    before = copy_of(rig.database, 1)
    rig.restart(replace(TOY, state_version=version))
    ann = rig.player("Ann", "login")
    assert word in ann.refusal("join", game_id=1)["message"]
    ann.refusal("pause", game_id=1)
    rig.operate(rig.server.hall.close())
    assert copy_of(rig.database, 1) == before


def test_an_imported_game_of_an_older_version_opens_its_closed_turn_again(rig):
    begun(rig)
    GameStore(rig.database).save_closed_turn(1, 2, ClosedTurn(plans=[b'{"gift": 3}']))
    copy = copy_of(rig.database, 1)
    assert (len(upgraded(copy, TOY).closed_turns), upgraded(copy, NEXT).closed_turns) == (1, [])


def test_an_option_that_is_newer_than_a_game_has_its_default(rig):
    begun(rig)
    options = (*TOY.declaration.options, Switch(key="fog", label="Fog", help="", default=True))
    rig.restart(replace(TOY, declaration=replace(TOY.declaration, options=options)))
    assert rig.returning("Ann", 1).lobby["options"]["fog"] is True


KILLED_AT_A_STATEMENT = """
import os, pathlib, signal, sys
from dragons_server.store import database, schema
from tests.dragons_server.hosting.stored.test_upgrading import NEXT, next_schema
from tests.dragons_server.rig import Rig

def die(statement):
    seen.append(statement.startswith(sys.argv[2]))
    if sum(seen) == int(sys.argv[3]):
        os.kill(os.getpid(), signal.SIGKILL)

def connect(path, plain=database.connect_privately):
    sql = plain(path)
    sql.execute("PRAGMA cache_size = 1")  # So that half-done work reaches the disk.
    sql.set_trace_callback(die)
    return sql

seen, path, database.connect_privately = [], pathlib.Path(sys.argv[1]), connect
if "TABLE" in sys.argv[2]:
    database.Database(path, [*schema.STEPS, next_schema, next_schema])
Rig(path, NEXT)
"""


def next_schema(sql):
    sql.execute("CREATE TABLE new_games (id INTEGER PRIMARY KEY, record TEXT, seal INTEGER)")
    sql.execute("INSERT INTO new_games SELECT * FROM games")
    sql.execute("DROP TABLE games")
    sql.execute("ALTER TABLE new_games RENAME TO games")


def killed(rig, statement, count):
    rig.database.close()
    arguments = [sys.executable, "-c", KILLED_AT_A_STATEMENT, rig.path, statement, str(count)]
    assert subprocess.run(arguments, cwd=CHECKOUT, check=False).returncode == -signal.SIGKILL


@pytest.mark.skipif(sys.platform == "win32", reason="it needs SIGKILL")
def test_a_kill_in_the_middle_of_the_schemas_upgrade_loses_nothing(rig):
    begun(rig)
    before, game = dump(rig.path), copy_of(rig.database, 1)
    killed(rig, "ALTER TABLE", 2)
    assert dump(rig.path) == dump(rig.database.backup_path(f"v{len(STEPS)}")) == before
    with closing(Database(rig.path, [*STEPS, next_schema, next_schema])) as database:
        assert copy_of(database, 1) == game


@pytest.mark.skipif(sys.platform == "win32", reason="it needs SIGKILL")
def test_a_kill_in_the_middle_of_the_games_upgrade_loses_nothing(rig):
    begun(rig, "Ann")
    begun(rig, "Bob")
    before = dump(rig.path)
    killed(rig, "INSERT INTO turns", 4)
    with closing(Database(rig.path)) as database:
        assert [record.state_version for record in GameStore(database).games().values()] == [4, 2]
    rig.restart(NEXT)
    assert dump(rig.database.backup_path("toy-v3")) == before
    assert [rig.returning(*each).view["view"]["total"] for each in (("Ann", 1), ("Bob", 2))] == [21, 21]


@pytest.mark.parametrize("setup", SETUPS)
def test_every_game_takes_its_steps_on_import(tmp_path, monkeypatch, setup):
    rig = RealRig(tmp_path / "store", setup)
    with closing(rig.database):
        ann = rig.player("Ann")
        rig.open(ann, 2, ["normal"])
        ann.do("start")
        rig.step(ann)
        old, game, stepped = copy_of(rig.database, 1), GAMES[rig.name], []
    version = game.state_version
    monkeypatch.setitem(
        GAMES, rig.name, replace(game, state_version=version + 1, upgrades={version: stepped.append})
    )
    new, _ = moving.imported(moving.exported(old))
    assert (new.record.state_version, len(stepped)) == (version + 1, len(old.turns))
    assert all(saved.world and saved.memories and len(saved.events) == 3 for saved in stepped)
    # Plain data must carry all of a turn, or even a step that does nothing would lose some.
    assert (new.turns, new.seat_turns, new.plans) == (old.turns, old.seat_turns, old.plans)


def test_a_scenarios_steps_follow_its_games(monkeypatch):
    steps = {
        1: lambda state, events: state.update(cold=state.pop("chill")),
        2: lambda _, events: events[0].clear(),
    }
    monkeypatch.setitem(UPGRADES, "winter", steps)
    stack = {"winter": {"version": 1, "chill": 3}, "flagship": None}
    saved = SavedTurn({"scenarios": stack}, {0: ["frost"]}, {}, {})
    upgrade_turn(saved, {1: lambda saved: None}, 1, 2)
    assert (stack["winter"], saved.events) == ({"version": 3, "cold": 3}, {0: []})


def test_every_game_and_scenario_has_a_step_from_each_older_version():
    for game in GAMES.values():
        assert sorted(game.upgrades) == list(range(1, game.state_version))
    assert UPGRADES.keys() == set(Stack.__struct_fields__)
    for field in structs.fields(Stack):
        state = get_args(field.type)[0]
        version = next(each.default for each in structs.fields(state) if each.name == "version")
        assert sorted(UPGRADES[field.name]) == list(range(1, version))


def test_an_exported_file_takes_its_steps(tmp_path, monkeypatch):
    file = tmp_path / "old"
    file.write_bytes(wrapped(msgpack.encode({"turns": [1]})))
    monkeypatch.setattr(file_upgrades, "STEPS", [*file_upgrades.STEPS, lambda copy: copy["turns"].append(2)])
    assert msgpack.decode(read_game_file(file)) == {"turns": [1, 2]}
    file_upgrades.STEPS.append(lambda copy: copy["none"])
    with pytest.raises(Mistake, match="cannot be upgraded"):
        read_game_file(file)
