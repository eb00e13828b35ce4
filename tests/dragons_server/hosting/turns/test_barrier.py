from dragons_server.hosting.attendance import PATIENCE_SECONDS
from dragons_server.hosting.turns.barrier import DECIDING_SECONDS, WATCHING_SECONDS


def test_a_turn_ends_when_all_are_ready_and_all_see_who_is(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.plan({}, ready=True)
    assert bob.column("ready") == [True, False]
    assert bob.view["turn"] == 1
    bob.plan({}, ready=True)
    assert ann.view["turn"] == bob.view["turn"] == 2
    assert bob.column("ready") == [False, False]


def test_a_ready_mark_can_be_withdrawn(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.plan({}, ready=True)
    ann.plan({}, ready=False)
    bob.plan({}, ready=True)
    assert bob.view["turn"] == 1


def test_without_end_when_ready_the_countdown_runs_out(rig):
    (ann,) = rig.game("Ann", end_when_ready=False)
    ann.plan({}, ready=True)
    rig.clock.advance(59)
    assert ann.view["turn"] == 1
    rig.clock.pump([1, 2])
    assert (ann.view["turn"], ann.view["seconds_left"]) == (2, 60)


def test_an_untimed_turn_ends_only_when_all_are_ready(rig):
    (ann,) = rig.game("Ann", turn_seconds=0, end_when_ready=False)
    rig.clock.pump([10**6] * 2)
    assert (ann.view["turn"], ann.view["seconds_left"]) == (1, None)
    ann.plan({}, ready=True)
    assert ann.view["turn"] == 2


def test_at_zero_the_turn_waits_for_every_final_and_no_longer(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.clock.advance(60)
    assert bob.wait_for("last_call") == {"type": "last_call", "game_id": bob.game_id, "turn": 1}
    ann.plan({}, final=True)
    assert ann.view["turn"] == 1
    bob.plan({"step": 4}, final=True)
    assert (bob.view["turn"], bob.view["view"]["total"]) == (2, 4)


def test_a_silent_player_costs_two_seconds_and_their_stored_plan_stands(rig):
    (ann,) = rig.game("Ann")
    ann.plan({"step": 3})
    rig.clock.pump([60, 1.5])
    assert ann.view["turn"] == 1
    rig.clock.advance(0.5)
    assert ann.view["view"]["total"] == 3


def test_no_final_is_awaited_from_a_player_who_is_not_connected(rig):
    ann, bob, cat = rig.game("Ann", "Bob", "Cat")
    bob.close()
    assert ann.column("connected") == [True, False, True]
    rig.clock.advance(60)
    cat.plan({}, final=True)
    ann.plan({}, final=True)
    assert ann.view["turn"] == 2


def test_a_dropped_player_is_waited_for_a_while(rig):
    ann, bob, cat = rig.game("Ann", "Bob", "Cat", turn_seconds=0)
    rig.clock.advance(100)
    bob.close()
    cat.plan({}, ready=True)
    ann.plan({}, ready=True)
    rig.clock.advance(PATIENCE_SECONDS - 1)
    assert ann.view["turn"] == 1
    rig.clock.advance(1)
    assert ann.view["turn"] == 2


def test_a_slow_game_never_ends_a_turn_early_on_an_absent_player(rig):
    ann, bob = rig.game("Ann", "Bob", turn_seconds=3600, caretaker_after=1)
    bob.do("leave")
    for turn in (1, 2):
        ann.plan({}, ready=True)
        rig.clock.advance(3599)
        assert (ann.lobby["state"], ann.view["turn"]) == ("running", turn)
        rig.clock.advance(1)
        ann.plan({}, final=True)
    awaited = ann.lobby["seats"][1]
    assert (ann.view["turn"], awaited["controller"], awaited["ready"]) == (3, "caretaker", False)


def test_a_player_who_leaves_is_not_waited_for_and_keeps_the_seat(rig):
    ann, bob = rig.game("Ann", "Bob", turn_seconds=0)
    rig.clock.advance(100)
    ann.plan({}, ready=True)
    bob.ok("leave", game_id=bob.game_id)
    assert (ann.view["turn"], bob.view["turn"]) == (2, 1)
    assert (bob.join(bob.game_id)["seat"], bob.view["turn"]) == (1, 2)


def test_a_player_who_is_out_is_not_waited_for_and_still_gets_views(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.plan({"resign": True}, ready=True)
    ann.plan({}, ready=True)
    ann.plan({}, ready=True)
    assert bob.view["turn"] == 3
    assert ann.column("out") == [False, True]


def test_with_only_bots_left_turns_pass_at_a_pace_that_can_be_watched(rig):
    (ann,) = rig.game("Ann", bots=["normal"], turn_seconds=0, allow_takeover=False)
    ann.plan({"resign": True}, ready=True)
    assert (ann.view["turn"], ann.view["seconds_left"]) == (2, WATCHING_SECONDS)
    rig.clock.advance(WATCHING_SECONDS)
    assert ann.view["turn"] == 3


def test_the_last_human_to_fall_has_time_to_choose_a_bot_once(rig):
    (ann,) = rig.game("Ann", bots=["normal"])
    ann.plan({"resign": True}, ready=True)
    rig.wait(DECIDING_SECONDS - 1)
    assert ann.view["turn"] == 2
    rig.wait(1)
    assert (ann.view["turn"], ann.view["seconds_left"]) == (3, WATCHING_SECONDS)


def test_a_fallen_player_who_would_rather_watch_cuts_the_wait_short(rig):
    (ann,) = rig.game("Ann", bots=["normal"])
    ann.plan({"resign": True}, ready=True)
    ann.plan({}, ready=True)
    assert ann.lobby["seconds_left"] == WATCHING_SECONDS


def test_nobody_waits_for_a_spectator(rig):
    (ann,) = rig.game("Ann")
    dan = rig.spectator("Dan", ann.game_id)
    ann.plan({}, ready=True)
    rig.clock.advance(60)
    ann.plan({}, final=True)
    assert (dan.view["turn"], dan.heard("last_call")) == (3, [])


def test_a_game_stands_still_while_nobody_is_connected(rig):
    (ann,) = rig.game("Ann", bots=["normal"])
    rig.clock.advance(20)
    ann.close()
    rig.clock.pump([1000] * 3)
    ann = rig.player("Ann", "login")
    (listed,) = ann.heard("games")[-1]["games"]
    assert listed["state"] == "paused"
    ann.join(listed["game_id"])
    assert (ann.lobby["state"], ann.view["turn"], ann.view["seconds_left"]) == ("running", 1, 40)


def test_a_player_who_returns_to_a_paused_game_has_time_to_act(rig):
    (ann,) = rig.game("Ann")
    rig.clock.advance(60)
    ann.close()
    ann = rig.returning("Ann", ann.game_id)
    assert (ann.view["turn"], ann.view["seconds_left"]) == (1, 10)
