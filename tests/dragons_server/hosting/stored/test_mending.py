"""Damage to the stored rows of every registered game."""

import random
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from msgspec import msgpack

from dragons_server.games.registry import GAMES
from dragons_server.store import repairs, seals
from dragons_server.store.games import GameStore
from dragons_server.store.seals import Damage
from tests.dragons_server.real_games import SETUPS, RealRig
from tests.dragons_server.toy_game import GOAL

LAST = "game_id = 1 AND turn = (SELECT max(turn) FROM turns WHERE game_id = 1)"
BLOBS = {"turns": ["world"], "seat_turns": ["events", "bot_memory"], "plans": ["plan"]}
TURN_GAMES = [label for label, (name, _) in SETUPS.items() if not GAMES[name].declaration.live]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """For each setup, a store in which Ann has played game 1 against a bot, and Bob game 2."""
    stores = {}
    for label in SETUPS:
        rig = RealRig(tmp_path_factory.mktemp("played") / "store", label)
        for name in ("Ann", "Bob"):
            player = rig.player(name)
            rig.open(player, 2, ["easy"])
            player.do("start")
            player.do("say", text="hello")
            rig.step(player)
            rig.step(player)
            if label in TURN_GAMES:
                player.plan({}, revision=5)
            player.close()
        rig.database.close()
        stores[label] = rig.path.read_bytes()
    return stores


@pytest.fixture(params=SETUPS)
def real(request, played, tmp_path):
    (tmp_path / "store").write_bytes(played[request.param])
    rig = RealRig(tmp_path / "store", request.param)
    yield rig
    rig.database.close()


def run(rig, statement, *values):
    with rig.database.transaction() as sql:
        return sql.execute(statement, values).fetchall()


def record(rig, game_id=1):
    return GameStore(rig.database).games()[game_id]


def blobs(rig):
    columns = [(table, column) for table in BLOBS for column in BLOBS[table]] + [("set_aside", "data")]
    return {blob for table, column in columns for (blob,) in run(rig, f"SELECT {column} FROM {table}")}


def news_of(player):
    return [code for code, _ in player.announced if code in ("fell_back", "plan_lost", "mended")]


def plays_on(rig, player):
    before = record(rig, player.game_id).turn
    player.do("resume")
    rig.step(player)
    return record(rig, player.game_id).turn > before and not player.heard("notice")


@pytest.mark.parametrize("restart", [True, False], ids=["as-the-server-starts", "as-it-is-opened"])
@pytest.mark.parametrize(
    "world",
    [b"\0", "text", seals.packed(msgpack.encode({"other": 1})), None],
    ids=["bad", "text", "odd", "gone"],
)
def test_a_game_with_a_bad_last_turn_falls_back_and_nothing_is_deleted(real, world, restart):
    last = record(real).turn
    if world is None:
        run(real, f"DELETE FROM turns WHERE {LAST}")
    else:
        run(real, f"UPDATE turns SET world = ? WHERE {LAST}", world)
    before = blobs(real)
    if restart:
        real.restart()
        assert record(real).turn == last - 1
    ann = real.returning("Ann", 1)
    assert (record(real).turn, ann.lobby["pause"], news_of(ann)) == (last - 1, "saved", ["fell_back"])
    assert repairs.notes(real.database) == [
        f"Game 1 (“Evening”) was damaged, and went back from turn {last} to turn {last - 1}."
    ]
    assert blobs(real) >= before
    if real.declaration.live:
        assert ann.state["turn"] == GAMES[real.name].figures(real.world(1), 0)["tick"]
    assert plays_on(real, ann)
    assert news_of(real.returning("Ann", 1)) == []


@pytest.mark.parametrize("real", TURN_GAMES, indirect=True)
def test_a_lost_turn_comes_out_the_same_from_its_stored_plans(real):
    world = real.world(1)
    run(real, f"UPDATE turns SET world = x'00' WHERE {LAST}")
    real.returning("Ann", 1).do("resume")
    real.wait(3)
    assert real.world(1) == world


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (f"UPDATE seat_turns SET bot_memory = x'00' WHERE {LAST} AND seat = 1", "bot in seat 1"),
        (f"UPDATE seat_turns SET bot_memory = events WHERE {LAST} AND seat = 1", "bot in seat 1"),
        (f"UPDATE seat_turns SET events = x'00' WHERE {LAST} AND seat = 0", "reports"),
        (f"DELETE FROM seat_turns WHERE {LAST}", "reports"),
    ],
)
def test_a_bad_bot_or_report_costs_no_turn(real, damage, words):
    last = record(real).turn
    run(real, damage)
    before = blobs(real)
    real.restart()
    ann = real.returning("Ann", 1)
    assert (record(real).turn, news_of(ann)) == (last, ["mended"])
    assert words in repairs.notes(real.database)[0]
    assert blobs(real) >= before - {None}
    assert plays_on(real, ann)


@pytest.mark.parametrize("real", TURN_GAMES, indirect=True)
@pytest.mark.parametrize("change", ["plan = x'00'", "plan = (SELECT world FROM turns)", "revision = 'x'"])
def test_a_bad_plan_is_set_aside_and_the_game_waits_for_its_player(real, change):
    run(real, f"UPDATE plans SET {change} WHERE {LAST}")
    ann = real.returning("Ann", 1)
    assert (ann.view["revision"], ann.lobby["pause"], news_of(ann)) == (0, "saved", ["plan_lost"])
    assert run(real, "SELECT kind, seat FROM set_aside") == [("plan", 0)]
    assert plays_on(real, ann)


@pytest.mark.parametrize("table", ["games", "spare_records"])
@pytest.mark.parametrize("text", ["'{'", "replace(record, 'Evening', 'Evenina')", "CAST(x'ff' AS TEXT)"])
def test_a_bad_record_is_restored_from_its_copy_even_if_it_still_decodes(rig, table, text):
    rig.game("Ann")
    whole = record(rig)
    run(rig, f"UPDATE {table} SET record = {text}")
    rig.restart()
    assert news_of(rig.returning("Ann", 1)) == ["mended"]
    assert (record(rig), repairs.damaged_records(rig.database)) == (whole, {})
    assert "restored" in repairs.notes(rig.database)[0]
    assert run(rig, "SELECT kind FROM set_aside") == [("record",)]


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (["UPDATE turns SET world = x'00' WHERE game_id = 1"], "“Evening” is damaged"),
        (
            [f"UPDATE {each} SET record = '{{' WHERE id = 1" for each in ("games", "spare_records")],
            "no game 1",
        ),
    ],
)
def test_a_hopeless_game_is_named_and_left_as_it_is_and_the_others_go_on(real, damage, told):
    for statement in damage:
        run(real, statement)
    before = blobs(real), run(real, "SELECT * FROM games")
    real.restart()
    real.restart()
    assert told in real.player("Ann", "login").refusal("join", game_id=1)["message"]
    (note,) = repairs.notes(real.database)
    assert note.startswith("Game 1 ")
    assert (blobs(real), run(real, "SELECT * FROM games")) == before
    assert plays_on(real, real.returning("Bob", 2))


def test_a_fault_in_the_rules_is_not_taken_for_damage(real):
    game, before = GAMES[real.name], record(real)
    last = msgpack.encode(real.world(1))

    def view(world, seat):
        if msgpack.encode(world) == last:
            raise KeyError(seat)
        return game.view(world, seat)

    real.restart(replace(game, view=view))
    assert record(real).turn == before.turn
    assert repairs.notes(real.database) == []


def test_damaged_history_chat_and_countdown_do_not_keep_a_game_shut(real):
    run(real, "UPDATE turns SET world = x'00' WHERE turn = 1")
    run(real, "UPDATE seat_turns SET events = x'00' WHERE turn = 1")
    run(real, "UPDATE chat_lines SET line = '{', hearers = iif(game_id = 1, '[', NULL)")
    run(real, "INSERT OR REPLACE INTO countdowns VALUES (1, ?, 'soon')", record(real).turn)
    run(real, "INSERT INTO results VALUES (1, x'00', 1, 'many', 'now')")
    real.restart()
    assert plays_on(real, real.returning("Ann", 1))
    assert plays_on(real, real.returning("Bob", 2))


def test_a_flipped_bit_never_gives_another_world(real):
    chance = random.Random(1)
    ((whole,),) = run(real, f"SELECT world FROM turns WHERE {LAST}")
    store, last = GameStore(real.database), record(real).turn
    for _ in range(20):
        flipped = bytearray(whole)
        flipped[chance.randrange(len(whole) - 5)] ^= 1 << chance.randrange(8)
        run(real, f"UPDATE turns SET world = ? WHERE {LAST}", bytes(flipped))
        try:
            assert store.world(1, last) == seals.unpacked(whole)
        except Damage as damage:
            assert "checksum" in str(damage)  # noqa: PT017 (a few bits of a stream mean nothing)


def test_a_game_that_falls_back_from_its_ending_counts_once_in_the_standings(rig):
    (ann,) = rig.game("Ann")
    ann.plan({"gift": GOAL}, ready=True)
    run(rig, f"UPDATE turns SET world = x'00' WHERE {LAST}")
    rig.restart()
    ann = rig.returning("Ann", 1)
    ann.do("resume")
    rig.wait(3)
    assert (ann.lobby["state"], ann.lobby["standings"][0]["games"]) == ("over", 1)


def test_a_damaged_turn_of_a_replay_is_named_and_the_charts_do_without_it(rig):
    (ann,) = rig.game("Ann")
    ann.plan({"gift": 1}, ready=True)
    ann.plan({"gift": GOAL}, ready=True)
    run(rig, "UPDATE turns SET world = x'00' WHERE turn = 2")
    assert "Turn 2 of the game “Evening” is damaged" in ann.refusal("replay", game_id=1, turn=2)["message"]
    assert [seats[0]["total"] for seats in ann.do("figures", turn=1)["figures"]] == [0, 0, GOAL + 1]


@pytest.mark.parametrize("table", ["games", "spare_records"])
def test_a_record_whose_id_is_damaged_is_restored(rig, table):
    rig.game("Ann")
    rig.database.close()
    with closing(sqlite3.connect(rig.path)) as sql, sql:
        sql.execute(f"UPDATE {table} SET id = 9")
    rig.restart()
    ann = rig.returning("Ann", 1)
    ann.plan({}, ready=True)
    assert (news_of(ann), record(rig).turn, len(rig.server.hall.listing())) == (["mended"], 2, 1)
