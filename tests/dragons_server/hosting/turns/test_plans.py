import pytest


def test_a_plan_is_acknowledged_only_once_it_is_on_disk(rig):
    (ann,) = rig.game("Ann")
    rig.disk.hold()
    asked = ann.upload({"step": 5})
    assert ann.heard("ok") == []
    rig.disk.release()
    assert ann.wait_for(id=asked) == {"type": "ok", "id": asked, "revision": 1, "dropped": []}
    rig.restart()
    assert rig.returning("Ann", ann.game_id).view["plan"]["step"] == 5


def test_a_plan_that_cannot_be_stored_is_refused_and_does_not_count(rig):
    (ann,) = rig.game("Ann")
    ann.plan({"step": 1})
    rig.disk.failing = True
    assert "disk is full" in ann.plan({"step": 5}, ready=True)["message"]
    rig.disk.failing = False
    ann.plan({}, ready=True)
    assert (ann.view["turn"], ann.view["view"]["total"]) == (2, 1)


def test_a_bad_order_is_named_and_the_rest_of_the_plan_stands(rig):
    (ann,) = rig.game("Ann")
    ann.plan({"gift": 10})
    answer = ann.plan({"step": 2, "gift": "all"}, ready=True)
    assert [dropped["order"] for dropped in answer["dropped"]] == ["gift"]
    assert ann.view["view"]["total"] == 12
    assert (ann.view["plan"]["step"], ann.view["plan"]["gift"], ann.view["revision"]) == (2, 0, 0)


def test_an_older_revision_never_replaces_a_newer_and_a_repeat_is_harmless(rig):
    (ann,) = rig.game("Ann")
    assert ann.plan({"gift": 7}, revision=5)["revision"] == ann.plan({"gift": 7}, revision=5)["revision"] == 5
    assert ann.plan({"gift": 1}, revision=4)["code"] == "old_revision"
    assert ann.plan({}, ready=True)["revision"] == 6
    assert ann.view["view"]["total"] == 7


def test_a_late_plan_is_refused_and_never_slips_into_the_next_month(rig):
    (ann,) = rig.game("Ann")
    rig.turns.hold()
    rig.clock.pump([60, 2])
    while_resolving = ann.plan({"gift": 50})
    rig.turns.release()
    afterwards = ann.plan({"gift": 50}, turn=1)
    for answer in (while_resolving, afterwards):
        assert answer["code"] == "turn_over"
        assert "turn is over" in answer["message"]
    ann.plan({}, ready=True)
    assert (ann.view["turn"], ann.view["view"]["total"]) == (3, 0)


def test_a_plan_that_came_in_time_counts_however_long_its_check_takes(rig):
    (ann,) = rig.game("Ann")
    rig.uploads.hold()
    asked = ann.upload({"gift": 9})
    rig.clock.pump([60, 2, 60])
    rig.uploads.release()
    assert ann.wait_for(id=asked)["type"] == "ok"
    assert (ann.view["turn"], ann.view["view"]["total"]) == (2, 9)


def test_each_client_has_one_upload_checked_at_a_time_and_waits_for_no_other_client(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.uploads.hold()
    for client in (ann, ann, ann, bob):
        client.upload({})
    assert len(rig.uploads.waiting) == 2
    rig.uploads.release()
    assert [answer["revision"] for answer in ann.heard("ok")] == [1, 2, 3]


def test_uploads_for_a_seat_that_is_changing_hands_both_count(rig):
    ann, bob = rig.game("Ann", "Bob")
    dan = rig.spectator("Dan", ann.game_id)
    ann.plan({}, ready=True)
    bob.do("leave")
    rig.uploads.hold()
    bob.upload({"step": 1}, turn=2)
    ann.do("give_seat", seat=1, name="Dan")
    dan.upload({"gift": 10}, ready=True)
    rig.uploads.release()
    ann.plan({}, ready=True)
    assert dan.view["view"]["total"] == 11


def test_a_plan_is_for_ones_own_seat_in_the_present_turn_of_a_begun_game(rig):
    ann, _ = rig.lobby("Ann", "Bob")
    upload = {"game_id": ann.game_id, "turn": 1, "plan": {}}
    assert ann.refusal("plan", **upload)["code"] == "wrong_state"
    ann.ok("start", game_id=ann.game_id)
    assert ann.plan({}, seat=1)["code"] == "not_your_seat"
    assert rig.player("Cat").refusal("plan", **upload)["code"] == "not_your_seat"
    assert ann.plan({}, turn=2)["code"] == "wrong_turn"
    assert ann.plan([])["code"] == "bad_plan"


def test_a_repeated_upload_is_not_checked_again_but_its_mark_is_stored(rig):
    ann, _ = rig.game("Ann", "Bob")
    ann.plan({"gift": 3})
    rig.uploads.hold()
    assert ann.plan({"gift": 3}, ready=True)["revision"] == 2
    rig.restart()
    view = rig.returning("Ann", ann.game_id).view
    assert (view["plan"]["gift"], view["revision"], view["ready"]) == (3, 2, True)


def test_a_repeated_upload_has_its_bad_orders_named_again(rig):
    (ann,) = rig.game("Ann")
    assert ann.plan({"gift": "all"})["dropped"] == ann.plan({"gift": "all"})["dropped"] != []


@pytest.mark.parametrize("between", [{"gift": 1}, {"gift": 1, "step": "far"}])
def test_an_upload_counts_again_after_another(rig, between):
    (ann,) = rig.game("Ann")
    ann.plan({"gift": 3})
    ann.plan(between)
    ann.plan({"gift": 3}, ready=True)
    assert ann.view["view"]["total"] == 3


def test_an_upload_that_the_disk_refused_counts_when_it_is_repeated(rig):
    (ann,) = rig.game("Ann")
    rig.disk.failing = True
    ann.plan({"gift": 3})
    rig.disk.failing = False
    ann.plan({"gift": 3}, ready=True)
    assert ann.view["view"]["total"] == 3
