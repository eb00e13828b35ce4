import threading
from queue import Queue

from twisted.logger import capturedLogs, formatEvent

from dragons_server.hosting.turns.thinking import HEAD_START_SECONDS, THINKING_SECONDS
from dragons_server.scheduling.executor import LoneThreads
from tests.dragons_server.toy_game import GOAL


def hang_first_bot_in_turn_two(rig, bots):
    """Returns the player, and the job that hangs."""
    (ann,) = rig.game("Ann", bots=bots)
    rig.thinking.hold()
    ann.plan({}, ready=True)
    (job,), rig.thinking.waiting = rig.thinking.waiting, None
    return ann, job


def final_scores(client):
    client.plan({"gift": GOAL}, ready=True)
    return client.lobby["outcome"]["scores"]


def test_a_bot_that_overruns_is_logged_and_keeps_its_plan_while_the_others_think(rig):
    ann, _ = hang_first_bot_in_turn_two(rig, ["normal", "normal"])
    ann.plan({}, ready=True)
    rig.wait(THINKING_SECONDS - 1)
    assert ann.view["turn"] == 2
    with capturedLogs() as logs:
        rig.wait(1)
    assert ann.view["turn"] == 3
    (failure,) = [formatEvent(event) for event in logs if "overran" in formatEvent(event)]
    assert "seat 1 of game 1" in failure
    assert final_scores(ann)[1:] == [1 + 1 + 1, 1 + 2 + 3]


def test_a_bot_that_hangs_for_good_is_neither_started_nor_awaited_again(rig):
    ann, _ = hang_first_bot_in_turn_two(rig, ["normal"])
    rig.thinking.hold()
    rig.wait(THINKING_SECONDS)
    for turn in (3, 4, 5):
        ann.plan({}, ready=True)
        assert (ann.view["turn"], rig.thinking.waiting) == (turn, [])


def test_a_thought_that_outlasts_its_turn_is_dropped_and_the_bot_goes_on_from_its_old_memory(rig):
    ann, job = hang_first_bot_in_turn_two(rig, ["normal"])
    rig.wait(THINKING_SECONDS)
    ann.plan({}, ready=True)
    job.callback(None)
    ann.plan({}, ready=True)
    assert final_scores(ann)[1] == 1 + 1 + 1 + 2


def test_a_slow_thought_counts_if_the_turn_is_still_open(rig):
    ann, job = hang_first_bot_in_turn_two(rig, ["normal", "normal"])
    rig.wait(THINKING_SECONDS + HEAD_START_SECONDS)
    job.callback(None)
    assert final_scores(ann)[1:] == [1 + 2, 1 + 2]


def test_jobs_that_hang_keep_neither_later_ones_nor_the_exit_waiting():
    class Reactor(Queue):
        def callFromThread(self, *call):
            self.put(call)

    reactor, let_go, results = Reactor(), threading.Event(), []
    threads = LoneThreads(reactor, "bot")
    try:
        for _ in range(10):
            threads.run(let_go.wait)
        threads.run(lambda: threading.current_thread().daemon).addCallback(results.append)
        deliver, done = reactor.get(timeout=60)
        deliver(done)
    finally:
        let_go.set()
    assert results == [True]
