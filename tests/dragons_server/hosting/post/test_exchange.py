"""Seats by file, from the lobby to the ending."""

import base64
import gzip
from contextlib import closing

import pytest
from msgspec import json, to_builtins

from dragons_server.bots.registry import new_bot
from dragons_server.games.registry import GAMES
from dragons_server.hosting.attendance import PATIENCE_SECONDS
from dragons_server.operating import orders
from dragons_server.operating.desk import Desk
from dragons_server.store.games import GameStore
from shared.dice import Dice
from shared.protocol import turn_files
from shared.protocol.limits import LARGEST_ORDERS_FILE, LARGEST_REQUEST
from shared.protocol.turn_files import turn_in
from tests.dragons_server.postman import answer, as_field, exported, imported
from tests.dragons_server.real_games import RealRig

TURN_GAMES = [name for name, game in GAMES.items() if not game.declaration.live]
HEADING = b"Flight of Dragons orders, format 1\n"


def by_file(rig, *online, files=("Bo", "Cy"), bots=(), **options):
    """The seats by file follow those online."""
    clients = rig.lobby(*online, seats=len(online) + len(files) + len(bots), bots=bots, **options)
    for seat, name in enumerate(files, len(online)):
        clients[0].do("set_seat", seat=seat, by_file=name)
    clients[0].do("start")
    return clients


def stored(rig):
    with rig.database.transaction() as sql:
        return list(sql.iterdump())


def total(letter):
    return json.decode(turn_in(letter).view.view)["total"]


def test_a_seat_by_file_has_a_name_of_its_own_and_can_be_opened_again(rig):
    (ann,) = rig.lobby("Ann", seats=3)
    ann.do("set_seat", seat=2, by_file="  Bo ")
    assert [ann.cannot("set_seat", seat=1, by_file=name) for name in ("bo", "ANN", " ")] == ["bad_name"] * 3
    assert ann.cannot("set_seat", seat=0, by_file="Cy") == "not_allowed"
    assert ann.cannot("set_seat", seat=1, by_file="Cy", bot="normal") == "bad_setup"
    ann.do("set_options", seats=2)
    assert [(each["name"], each["controller"]) for each in ann.lobby["seats"]][1] == ("Bo", "file")
    assert ann.listed["players"] == ["Ann", "Bo"]
    assert ann.cannot("export_turn", seat=1) == "wrong_state"
    ann.do("set_seat", seat=1)
    assert [(each["name"], each["controller"]) for each in ann.lobby["seats"]][1] == ("", "open")


def test_a_live_game_has_no_seats_by_file(live):
    (ann,) = live.lobby("Ann", seats=2)
    assert ann.cannot("set_seat", seat=1, by_file="Bo") == "not_allowed"


def test_a_game_by_file_has_no_countdown_no_caretaker_and_no_steps(tmp_path):
    rig = RealRig(tmp_path / "store", "newworld")
    with closing(rig.database):
        ann = rig.player("Ann")
        rig.open(ann, 2, turn_seconds=30, steps=True, caretaker_after=1)
        ann.do("set_seat", seat=1, by_file="Bo")
        assert ann.cannot("set_options", options={"steps": True}) == "bad_setup"
        ann.do("set_options", options={"turn_seconds": 45, "full_sight": True})
        options = ann.lobby["options"]
        assert [options[key] for key in ("turn_seconds", "caretaker_after", "steps")] == [0, 0, False]
        assert options["full_sight"]
        ann.do("start")
        assert ann.cannot("set_options", options={"turn_seconds": 45}) == "bad_setup"


def test_the_turn_waits_for_every_file_and_every_player_online_however_long_they_are_away(rig):
    ann, dag = by_file(rig, "Ann", "Dag", files=["Bo"], bots=["normal"])
    ann.plan({}, ready=True)
    dag.close()
    rig.wait(3 * PATIENCE_SECONDS)
    imported(ann, answer(exported(ann, 2), {"step": 4}))
    rig.wait(3 * PATIENCE_SECONDS)
    assert (ann.lobby["turn"], ann.lobby["state"]) == (1, "running")
    assert [each["ready"] for each in ann.lobby["seats"]] == [True, False, True, True]
    rig.returning("Dag", ann.game_id).plan({}, ready=True)
    assert total(exported(ann, 2)) == 4


def test_the_host_can_run_a_turn_without_the_awaited_whose_standing_orders_hold(rig):
    (ann,) = by_file(rig, "Ann")
    imported(ann, answer(exported(ann, 1), {"step": 4}))
    for turn in range(1, 6):
        ann.do("run_turn", turn=turn)
        assert ann.heard("last_call")[-1]["turn"] == turn
        ann.plan({}, final=True)
        assert ann.cannot("run_turn", turn=turn) == "turn_over"
    assert (total(exported(ann, 1)), total(exported(ann, 2))) == (20, 0)
    ann.do("pause")
    assert ann.cannot("run_turn", turn=6) == "wrong_state"


def test_nobody_becomes_host_and_so_a_reader_of_the_files_because_the_host_is_away(rig):
    ann, dag = by_file(rig, "Ann", "Dag", files=["Bo"])
    ann.do("leave")
    rig.wait(3 * PATIENCE_SECONDS)
    assert dag.cannot("export_turn", seat=2) == "not_host"


def test_a_seat_online_has_no_turn_file(rig):
    ann, _ = by_file(rig, "Ann", "Dag", files=["Bo"], bots=["normal"])
    assert [ann.cannot("export_turn", seat=seat) for seat in (0, 1, 3, 4)] == ["not_allowed"] * 4


def test_a_turn_file_is_the_same_whatever_the_others_plan_and_holds_no_other_key(rig):
    (ann,) = by_file(rig, "Ann")
    before, other = exported(ann, 1), exported(ann, 2)
    ann.plan({"step": 9}, ready=True)
    imported(ann, answer(other, {"step": 7}))
    rig.spectator("Sue", ann.game_id)
    assert exported(ann, 1) == before
    contents = gzip.decompress(base64.b64decode(before.partition(b"\n")[2])).decode()
    assert turn_in(before).key in contents
    assert turn_in(other).key not in contents + str(ann.heard("lobby"))


def flipped(file):
    return file[:80] + (b"A" if file[80:81] != b"A" else b"B") + file[81:]


def packed(contents):
    return HEADING + base64.encodebytes(gzip.compress(contents))


REFUSED = {
    "another game": (lambda own, cy: answer(own, {}, mark="0" * 32), "wrong_game", turn_files.WRONG_GAME),
    "an online seat": (lambda own, cy: answer(own, {}, seat=0), "not_your_seat", turn_files.WRONG_SEAT),
    "no seat": (lambda own, cy: answer(own, {}, seat=9), "not_your_seat", turn_files.WRONG_SEAT),
    "a rival's seat": (lambda own, cy: answer(own, {}, seat=2), "bad_signature", turn_files.WRONG_SIGNATURE),
    "a rival's key": (
        lambda own, cy: answer(own, {}, key=turn_in(cy).key),
        "bad_signature",
        turn_files.WRONG_SIGNATURE,
    ),
    "a past turn": (lambda own, cy: answer(own, {}, turn=1), "turn_over", turn_files.PAST_TURN),
    "a later turn": (lambda own, cy: answer(own, {}, turn=3), "wrong_turn", turn_files.FUTURE_TURN),
    "older orders": (lambda own, cy: answer(own, {"step": 1}, 4), "old_revision", turn_files.OUTDATED),
    "cut short": (lambda own, cy: answer(own, {}, 9)[:-12], "bad_file", turn_files.DAMAGED),
    "a changed letter": (lambda own, cy: flipped(answer(own, {}, 9)), "bad_file", turn_files.DAMAGED),
    "deep": (lambda own, cy: packed(b'{"orders":' + b"[" * 90_000), "bad_file", turn_files.DAMAGED),
    "oversized": (lambda own, cy: HEADING + b"A" * LARGEST_ORDERS_FILE, "bad_file", turn_files.TOO_LARGE),
    "a bomb": (lambda own, cy: packed(b" " * 9 * LARGEST_REQUEST), "bad_file", turn_files.UNPACKS_TOO_LARGE),
    "newer": (
        lambda own, cy: answer(own, {}).replace(b"format 1", b"format 2"),
        "bad_file",
        turn_files.NEWER,
    ),
    "a turn file": (lambda own, cy: own, "bad_file", turn_files.IS_A_TURN),
    "empty": (lambda own, cy: b"", "bad_file", turn_files.NOT_ORDERS),
    "no plan": (lambda own, cy: answer(own, [], 9), "bad_plan", "The plan must be a JSON object."),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(rig, case):
    (ann,) = by_file(rig, "Ann")
    ann.do("run_turn", turn=1)
    rig.wait(3)
    own, other = exported(ann, 1), exported(ann, 2)
    imported(ann, answer(own, {"step": 4}, 5))
    make, code, message = REFUSED[case]
    before = stored(rig)
    refusal = ann.refusal("import_orders", game_id=ann.game_id, **as_field(make(own, other)))
    assert (refusal["code"], refusal["message"]) == (code, message)
    assert stored(rig) == before


def test_newer_orders_replace_older_and_a_repeat_is_harmless_even_after_its_turn(rig):
    (ann,) = by_file(rig, "Ann", files=["Bo"])
    letter = exported(ann, 1)
    imported(ann, answer(letter, {"gift": 1}))
    file = answer(letter, {"gift": 5, "step": "far"}, 2)
    assert imported(ann, file) == {"seat": 1, "turn": 1, "repeated": False, "dropped": 1}
    assert imported(ann, file)["repeated"]
    ann.plan({}, ready=True)
    before = stored(rig)
    assert imported(ann, file)["repeated"]
    assert (stored(rig), total(exported(ann, 1))) == (before, 5)


@pytest.mark.parametrize("cleanly", [True, False])
def test_files_and_orders_outlast_a_restart_and_the_turn_runs_with_nobody_there(rig, cleanly):
    (ann,) = by_file(rig, "Ann")
    first, second = answer(exported(ann, 1), {"step": 4}), answer(exported(ann, 2), {"step": 6})
    imported(ann, first)
    ann.plan({}, ready=True)
    if cleanly:
        ann.do("leave")
        rig.operate(rig.server.hall.close())
    rig.restart()
    back = rig.player("Ann", "login")
    back.game_id = ann.game_id
    imported(back, second)
    assert [total(exported(back, seat)) for seat in (1, 2)] == [4, 6]


def test_a_turn_that_a_crash_cut_off_runs_before_files_are_exported(rig):
    (ann,) = by_file(rig, "Ann", files=["Bo"])
    imported(ann, answer(exported(ann, 1), {"step": 4}))
    rig.turns.hold()
    ann.plan({}, ready=True)
    rig.restart()
    back = rig.player("Ann", "login")
    back.game_id = ann.game_id
    assert total(exported(back, 1)) == 4


def test_a_defeated_seat_is_not_awaited_and_the_last_files_hold_the_outcome(rig):
    (ann,) = by_file(rig, "Ann")
    imported(ann, answer(exported(ann, 1), {"step": 50}))
    imported(ann, answer(exported(ann, 2), {"resign": True}))
    ann.plan({}, ready=True)
    letter = exported(ann, 1)
    imported(ann, answer(letter, {}))
    ann.plan({}, ready=True)
    ann.do("leave")
    assert [turn_in(exported(ann, seat)).lobby.outcome.winners for seat in (1, 2)] == [[1], [1]]
    assert ann.cannot("import_orders", **as_field(answer(letter, {}, 2))) == "turn_over"


@pytest.mark.parametrize("name", TURN_GAMES)
def test_three_turns_by_file_give_the_views_and_the_world_of_the_same_plans_online(tmp_path, name):
    game = GAMES[name]
    post, net, idle = (RealRig(tmp_path / each, name) for each in ("post", "net", "idle"))
    with closing(post.database), closing(net.database), closing(idle.database):
        host, ann, bo, lone = post.player("Ann"), net.player("Ann"), net.player("Bo"), idle.player("Ann")
        for rig, opener in ((post, host), (net, ann), (idle, lone)):
            rig.open(opener, 3, ["easy"], **game.declaration.options_by_file)
        bo.join(ann.game_id)
        for each in (host, lone):
            each.do("set_seat", seat=1, by_file="Bo")
        for each in (host, ann, lone):
            each.do("start")
        bot = new_bot(name, "hard", Dice.seeded("by file"))
        view_type = type(game.view(post.world(1), 1))
        for _ in range(3):
            letter = exported(host, 1)
            sent = turn_in(letter).view
            seen = json.decode(json.encode(sent))
            assert [seen["view"], seen["plan"]] == [bo.view["view"], bo.view["plan"]]
            assert seen["log"] == [view["log"][0] for view in bo.heard("view")]
            plan = to_builtins(bot.plan(json.decode(sent.view, type=view_type)))
            imported(host, answer(letter, plan))
            imported(lone, answer(exported(lone, 1), {}))
            bo.plan(plan, ready=True)
            for each in (host, ann, lone):
                each.plan({}, ready=True)
        by_post, online, unplanned = (GameStore(rig.database).turn(1, 4).world for rig in (post, net, idle))
        assert by_post == online != unplanned


def test_a_moved_game_takes_orders_that_were_on_their_way(tmp_path):
    rig = RealRig(tmp_path / "store", "talisman")
    with closing(rig.database):
        ann, desk = rig.player("Ann"), Desk(rig.server, rig.database, stop=None)
        rig.open(ann, 2)
        ann.do("set_seat", seat=1, by_file="Bo")
        ann.do("start")
        file = answer(exported(ann, 1), {})
        moved = rig.operate(desk.obey(orders.Import(rig.operate(desk.obey(orders.Export(ann.game_id))))))
        assert [claim.name for claim in moved.claims] == ["Ann"]
        assert rig.operate(desk.obey(orders.TakeOrders(moved.game_id, file))).player == "Bo"
        assert rig.operate(desk.obey(orders.AskProgress(moved.game_id))).paused


def test_a_last_turn_that_is_hurried_is_run_once(rig):
    (ann,) = by_file(rig, "Ann", files=["Bo"])
    ann.do("run_turn", turn=1)
    ann.plan({"step": 100}, final=True)
    assert (ann.lobby["turn"], ann.lobby["outcome"]["scores"]) == (2, [100, 0])
