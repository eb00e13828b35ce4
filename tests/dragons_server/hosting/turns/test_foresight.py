import pytest
from twisted.logger import capturedLogs

from dragons_server.hosting.turns import work
from dragons_server.hosting.turns.foresight import LEAD_SECONDS, QUIET_SECONDS
from dragons_server.store.database import StoreFault


@pytest.fixture
def resolved(monkeypatch):
    """The plans of every resolution."""
    calls, resolve = [], work.next_turn

    def noted(game, record, before, closed):
        calls.append(closed.plans)
        return resolve(game, record, before, closed)

    monkeypatch.setattr(work, "next_turn", noted)
    return calls


def test_a_turn_that_waits_for_one_player_is_resolved_ahead_and_kept_quiet(rig, resolved):
    ann, bob = rig.game("Ann", "Bob", bots=["normal"])
    ann.plan({"gift": 1}, ready=True)
    bob.plan({"gift": 2})
    heard = len(ann.heard()), len(bob.heard())
    rig.clock.advance(QUIET_SECONDS)
    assert (len(resolved), len(ann.heard()), len(bob.heard())) == (1, *heard)
    bob.plan({"gift": 2}, ready=True)
    assert (len(resolved), bob.view["turn"], bob.view["view"]["total"]) == (1, 2, 2)


def test_a_foreseen_turn_is_still_stored_before_it_is_shown(rig, resolved):
    (ann,) = rig.game("Ann")
    rig.wait(59)
    rig.disk.hold()
    rig.wait(3)
    assert (len(resolved), ann.view["turn"]) == (1, 1)
    rig.disk.release()
    assert ann.view["turn"] == 2


@pytest.mark.parametrize("still_at_work", [False, True])
def test_a_plan_that_changes_afterwards_is_the_one_that_counts(rig, resolved, still_at_work):
    (ann,) = rig.game("Ann")
    ann.plan({"gift": 1})
    rig.turns.hold()
    rig.clock.advance(QUIET_SECONDS)
    if not still_at_work:
        rig.turns.release()
        rig.turns.hold()
    ann.plan({"gift": 5}, ready=True)
    assert len(rig.turns.waiting) == 1
    rig.turns.release()
    assert (len(resolved), ann.view["view"]["total"]) == (2, 5)


def test_the_same_plans_in_the_next_turn_are_resolved_anew(rig):
    (ann,) = rig.game("Ann")
    for _ in range(3):
        ann.plan({"step": 2})
        rig.clock.advance(QUIET_SECONDS)
        ann.plan({"step": 2}, ready=True)
    assert ann.view["view"]["total"] == 6


def test_a_turn_that_several_still_plan_is_resolved_just_before_zero(rig, resolved):
    ann, _ = rig.game("Ann", "Bob")
    ann.plan({"gift": 1})
    rig.wait(60 - LEAD_SECONDS - 1)
    assert not resolved
    rig.wait(1)
    assert len(resolved) == 1
    rig.wait(LEAD_SECONDS + 2)
    assert (len(resolved), ann.view["view"]["total"]) == (1, 1)


def test_a_run_of_edits_costs_one_resolution_and_a_paused_game_none(rig, resolved):
    (ann,) = rig.game("Ann")
    for gift in range(5):
        ann.plan({"gift": gift})
        rig.clock.advance(QUIET_SECONDS / 2)
    rig.wait(5)
    ann.plan({"gift": 9})
    ann.do("pause")
    rig.wait(5)
    assert len(resolved) == 1


def test_looking_ahead_cuts_no_bots_thinking_short(rig):
    rig.thinking.hold()
    (ann,) = rig.game("Ann", bots=["normal"])
    rig.wait(2)
    rig.thinking.release()
    ann.plan({"gift": 100}, ready=True)
    assert ann.lobby["outcome"]["scores"] == [100, 1]


def test_a_fault_in_plans_that_are_changed_in_time_leaves_no_trace(rig, resolved):
    (ann,) = rig.game("Ann")
    with capturedLogs() as logs:
        ann.plan({"fault": True})
        rig.clock.advance(QUIET_SECONDS)
        ann.plan({"fault": False}, ready=True)
    assert (len(resolved), ann.view["turn"], ann.heard("notice"), list(logs)) == (2, 2, [], [])


def test_a_turn_is_resolved_while_its_last_plan_is_stored_and_nothing_is_told_meanwhile(rig, resolved):
    ann, bob = rig.game("Ann", "Bob", bots=["normal"])
    ann.plan({}, ready=True)
    heard = len(ann.heard()), len(bob.heard())
    rig.disk.hold()
    bob.upload({"gift": 2}, ready=True)
    assert (len(resolved), len(ann.heard()), len(bob.heard())) == (1, *heard)
    rig.disk.release()
    assert (len(resolved), bob.view["turn"], bob.view["view"]["total"]) == (1, 2, 2)


def test_a_last_plan_that_the_disk_refuses_does_not_count_though_it_was_resolved(rig, resolved):
    (ann,) = rig.game("Ann")
    rig.disk.hold()
    asked = ann.upload({"gift": 7}, ready=True)
    rig.disk.waiting.pop().errback(StoreFault("database or disk is full"))
    rig.disk.release()
    assert (len(resolved), ann.wait_for(id=asked)["code"], ann.view["turn"]) == (1, "server_fault", 1)
    ann.plan({}, ready=True)
    assert (ann.view["turn"], ann.view["view"]["total"]) == (2, 0)


@pytest.mark.parametrize(("names", "options"), [(["Ann", "Bob"], {}), (["Ann"], {"end_when_ready": False})])
def test_a_ready_that_closes_nothing_is_not_resolved_at_once(rig, resolved, names, options):
    ann, *_ = rig.game(*names, **options)
    rig.disk.hold()
    ann.upload({}, ready=True)
    assert not resolved
