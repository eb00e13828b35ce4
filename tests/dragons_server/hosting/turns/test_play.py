from twisted.logger import capturedLogs, formatEvent

from dragons_server.hosting.turns.play import LAST_MARK_SECONDS
from shared.protocol.limits import LOG_TURNS
from tests.dragons_server.toy_game import GOAL


def final_scores(client):
    client.plan({"gift": GOAL}, ready=True)
    return client.lobby["outcome"]["scores"]


def test_each_seat_gets_its_own_view_and_events(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.plan({"step": 1}, ready=True)
    bob.plan({"step": 2}, ready=True)
    assert (ann.view["view"]["total"], ann.view["log"]) == (1, [{"turn": 2, "events": [{"total": 1}]}])
    assert (bob.view["view"]["total"], bob.view["log"]) == (2, [{"turn": 2, "events": [{"total": 2}]}])


def test_a_turn_is_stored_before_it_is_shown(rig):
    (ann,) = rig.game("Ann")
    rig.disk.hold()
    rig.clock.pump([60, 2])
    assert ann.view["turn"] == 1
    rig.disk.release()
    assert ann.view["turn"] == 2


def test_a_joiner_gets_the_events_of_the_last_sixty_turns(rig):
    (ann,) = rig.game("Ann")
    for _ in range(LOG_TURNS + 2):
        ann.plan({"step": 1}, ready=True)
    log = rig.returning("Ann", ann.game_id).view["log"]
    assert log == [{"turn": turn, "events": [{"total": turn - 1}]} for turn in range(4, LOG_TURNS + 4)]


def test_the_end_is_announced_before_the_last_view_and_nothing_follows_it(rig):
    (ann,) = rig.game("Ann")
    ann.plan({"gift": GOAL}, ready=True)
    lobby, view = [message for message in ann.heard() if message["type"] != "games"][-2:]
    assert (lobby["state"], lobby["outcome"]["winners"], view["seconds_left"]) == ("over", [0], None)
    assert ann.plan({})["code"] == "turn_over"
    assert rig.clock.getDelayedCalls() == []
    rig.restart()
    assert rig.returning("Ann", ann.game_id).lobby == lobby


def test_a_turn_waits_for_bots_that_are_still_thinking(rig):
    (ann,) = rig.game("Ann", bots=["normal"])
    rig.disk.hold()
    rig.clock.pump([60, 2])
    rig.thinking.hold()
    rig.disk.release()
    assert (ann.view["turn"], len(rig.thinking.waiting)) == (2, 1)
    ann.plan({}, ready=True)
    assert ann.view["turn"] == 2
    rig.thinking.release()
    assert final_scores(ann)[1] == 1 + 2 + 3


def test_a_failing_bot_is_logged_and_keeps_its_standing_plan(rig):
    with capturedLogs() as logs:
        (ann,) = rig.game("Ann", bots=["broken", "normal"])
        ann.plan({}, ready=True)
    assert any("a fault in the bot" in formatEvent(event) for event in logs)
    assert final_scores(ann)[1:] == [1 + 1, 1 + 2]


def test_a_bots_plan_is_checked_like_any_other(rig):
    (ann,) = rig.game("Ann", bots=["cheat"])
    assert final_scores(ann)[1] == 1


def test_a_fault_in_resolution_pauses_that_game_alone_at_its_stored_turn(rig):
    ann, bob = rig.game("Ann", "Bob")
    (cat,) = rig.game("Cat")
    ann.plan({"gift": 5}, ready=True)
    bob.plan({"fault": True}, ready=True)
    assert ann.wait_for("notice")["code"] == "paused_by_error"
    assert (ann.lobby["state"], ann.lobby["pause"]) == ("paused", "error")
    rig.clock.pump([60, 2])
    assert (ann.view["turn"], cat.view["turn"]) == (1, 2)
    ann = rig.returning("Ann", ann.game_id)
    assert ann.heard("notice")
    bob.plan({"fault": False})
    bob.ok("start", game_id=bob.game_id)
    assert (ann.lobby["state"], ann.view["turn"], ann.view["view"]["total"]) == ("running", 2, 5)


def test_a_turn_that_cannot_be_stored_is_not_shown_and_pauses_the_game(rig):
    (ann,) = rig.game("Ann", bots=["normal"])
    rig.disk.failing = True
    rig.clock.pump([60, 2])
    assert "disk is full" in ann.wait_for("notice")["message"]
    assert ann.view["turn"] == 1
    rig.disk.failing = False
    ann.ok("start", game_id=ann.game_id)
    assert final_scores(ann)[1] == 1


def test_a_restarted_server_has_its_lobbies_back(rig):
    ann, bob = rig.lobby("Ann", "Bob", seats=4, bots=["cheat"], turn_seconds=7)
    rig.restart()
    rig.returning("Ann", ann.game_id)
    assert rig.returning("Bob", ann.game_id).lobby == bob.lobby


def test_a_restarted_game_has_its_plans_ready_marks_and_bots_memories(rig):
    ann, bob = rig.game("Ann", "Bob", bots=["normal"])
    ann.plan({"step": 1}, ready=True)
    bob.plan({}, ready=True)
    bob.plan({"gift": 20}, ready=True, revision=8)
    rig.restart()
    bob = rig.returning("Bob", ann.game_id)
    assert (bob.view["turn"], bob.view["revision"], bob.view["ready"]) == (2, 8, True)
    assert final_scores(rig.returning("Ann", ann.game_id)) == [GOAL + 2, 20, 1 + 2]


def test_a_crash_during_resolution_neither_skips_nor_repeats_the_turn(rig):
    (ann,) = rig.game("Ann")
    rig.turns.hold()
    ann.plan({"gift": 5}, ready=True)
    rig.restart()
    ann = rig.returning("Ann", ann.game_id)
    assert (ann.view["turn"], ann.view["view"]["total"]) == (2, 5)


def test_the_last_ready_mark_is_announced_only_if_the_next_turn_is_slow_to_come(rig):
    (ann,) = rig.game("Ann")
    heard = len(ann.heard("lobby"))
    ann.plan({}, ready=True)
    rig.clock.advance(LAST_MARK_SECONDS)
    rig.turns.hold()
    ann.plan({}, ready=True)
    rig.clock.advance(LAST_MARK_SECONDS)
    lobbies = ann.heard("lobby")[heard:]
    assert [(lobby["turn"], lobby["seats"][0]["ready"]) for lobby in lobbies] == [(2, False), (2, True)]
