from dataclasses import replace

import pytest

from shared.protocol import refusals
from tests.dragons_server.toy_live_game import COMMANDS_A_SECOND, GOAL, LIVE_TOY


def totals(client):
    return client.state["view"]["totals"]


def why(answer):
    return answer["code"], answer["message"]


def test_a_game_begins_with_a_count_in_and_then_ticks(live):
    ann, bob = live.game("Ann", "Bob")
    assert (bob.lobby["state"], bob.heard()[-1]["type"]) == ("running", "state")
    assert (bob.state["turn"], bob.state["seat"], bob.state["starts_in"]) == (1, 1, 3)
    assert why(ann.command("add", amount=1)) == ("refused", refusals.COUNTING_IN)
    live.play(3)
    assert (bob.state["turn"], bob.state["starts_in"], bob.state["tick_seconds"]) == (1, 0, 1)
    live.play(2)
    assert (bob.state["turn"], bob.state["view"]["tick"]) == (3, 3)


def test_commands_are_applied_as_they_arrive_and_each_seat_is_told_its_own_part(live):
    ann, bob = live.live_game("Ann", "Bob")
    eve = live.spectator("Eve", ann.game_id)
    for client, amount in ((bob, 5), (ann, 3), (bob, 1)):
        assert client.command("add", amount=amount)["type"] == "ok"
    assert (totals(ann), totals(bob), totals(eve)) == ([3, None], [None, 6], [None, None])
    assert [(each["seat"], each["amount"]) for each in ann.events] == [(1, None), (0, 3), (1, None)]
    assert [each["amount"] for each in eve.events] == [None] * 3


def test_a_command_waits_for_no_disk(live):
    ann, bob = live.live_game("Ann", "Bob")
    live.disk.hold()
    live.play(10)
    ann.command("add", amount=3)
    assert (bob.state["turn"], len(bob.events)) == (11, 1)


def test_a_joiner_is_not_told_what_its_first_view_already_shows(live):
    (ann,) = live.live_game("Ann")
    ann.command("add", amount=3)
    assert live.spectator("Eve", ann.game_id).events == []
    assert len(ann.events) == 1


def test_a_joiner_gets_a_dated_log_that_tells_no_secret(live):
    ann, bob = live.live_game("Ann", "Bob")
    ann.command("add", amount=3)
    live.play(2)
    bob.command("add", amount=5)
    assert bob.state["log"] == []
    bob.do("leave")
    bob.join(ann.game_id)
    assert bob.state["log"] == [
        {"turn": 1, "events": [{"seat": 0, "amount": None}]},
        {"turn": 3, "events": [{"seat": 1, "amount": 5}]},
    ]


def test_one_who_takes_a_bots_seat_is_not_told_its_past_as_their_own(live):
    (ann,) = live.live_game("Ann", bots=["normal"])
    ann.command("add", amount=3)
    dan = live.player("Dan")
    dan.game_id = ann.game_id
    dan.do("take_over", seat=1)
    assert dan.state["log"] == []
    dan.command("add", amount=5)
    dan.do("leave")
    dan.join(ann.game_id)
    assert [past["events"] for past in dan.state["log"]] == [[{"seat": 1, "amount": 5}]]


def test_a_refused_command_says_why_and_nobody_hears_of_it(live):
    ann, bob = live.live_game("Ann", "Bob")
    heard = len(bob.heard())
    assert why(ann.command("add", amount=0)) == ("refused", "That adds nothing.")
    assert "<= 1000" in ann.command("add", amount=GOAL + 1)["message"]
    assert ann.command("fly")["code"] == ann.cannot("command", command=[]) == "malformed"
    assert totals(ann) == [0, None]
    assert len(bob.heard()) == heard


def test_only_a_player_who_is_at_a_begun_live_game_can_command(live):
    ann, bob = live.lobby("Ann", "Bob")
    assert ann.command("resign")["code"] == "wrong_state"
    ann.do("start")
    assert live.spectator("Eve", ann.game_id).command("resign")["code"] == "not_your_seat"
    assert ann.cannot("plan", turn=1, plan={}) == "not_allowed"
    bob.do("leave")
    assert bob.command("resign")["code"] == "not_allowed"


def test_a_turn_game_takes_no_commands(rig):
    (ann,) = rig.game("Ann")
    assert ann.command("resign")["code"] == "not_allowed"


def test_commands_over_the_limit_are_refused_for_that_seat_alone_and_only_for_a_while(live):
    ann, bob = live.live_game("Ann", "Bob")
    live.play(60)
    answers = [ann.command("add", amount=1).get("code") for _ in range(COMMANDS_A_SECOND + 2)]
    assert answers == [None] * COMMANDS_A_SECOND + ["too_fast"] * 2
    assert bob.command("add", amount=1)["type"] == "ok"
    live.play(0.25)
    assert [ann.command("add", amount=1).get("code") for _ in range(3)] == [None, None, "too_fast"]
    assert totals(ann) == [COMMANDS_A_SECOND + 2, None]


def test_a_pause_stops_the_clock_and_commands_and_ends_with_a_count_in(live):
    ann, bob = live.live_game("Ann", "Bob", bots=["normal"])
    live.play(2)
    ann.do("pause")
    events = bob.events
    live.play(60)
    assert why(bob.command("add", amount=1)) == ("refused", refusals.PAUSED)
    ann.do("resume")
    assert (bob.state["turn"], bob.state["starts_in"], bob.events) == (3, 3, events)
    live.play(1)
    live.operate(live.server.hall.pause(ann.game_id))
    live.play(10)
    live.operate(live.server.hall.resume(ann.game_id))
    live.play(4)
    assert bob.state["turn"] == 4


def test_a_duel_waits_for_a_player_who_drops(live):
    ann, bob = live.live_game("Ann", "Bob")
    bob.command("add", amount=4)
    bob.close()
    live.play(60)
    assert (ann.lobby["pause"], ann.state["turn"]) == ("dropped", 1)
    bob = live.returning("Bob", ann.game_id)
    assert (totals(bob), bob.state["starts_in"], bob.lobby["state"]) == ([None, 4], 3, "running")


def test_a_game_started_alone_runs_until_its_player_leaves(live):
    (ann,) = live.live_game("Ann")
    live.play(30)
    ann.do("leave")
    assert (ann.listed["state"], live.clock.getDelayedCalls()) == ("paused", [])
    ann.do("join")
    assert (ann.lobby["pause"], ann.state["turn"]) == ("saved", 31)


def test_a_deleted_game_does_nothing_more(live):
    (ann,) = live.live_game("Ann", bots=["normal"])
    live.play(1)
    ann.command("add", amount=1)
    ann.do("delete_game")
    assert live.clock.getDelayedCalls() == []


@pytest.mark.parametrize(("full_sight", "seen"), [(False, None), (True, 5)])
def test_full_sight_is_for_spectators_and_the_defeated(live, full_sight, seen):
    ann, bob, cat = live.live_game("Ann", "Bob", "Cat", full_sight=full_sight)
    eve = live.spectator("Eve", ann.game_id)
    bob.command("resign")
    ann.command("add", amount=5)
    assert cat.lobby["seats"][1]["out"]
    assert [totals(each)[0] for each in (bob, eve, cat)] == [seen, seen, None]
    assert [each.events[-1]["amount"] for each in (bob, eve, cat)] == [seen, seen, None]


def test_chat_is_dated_by_the_tick(live):
    ann, bob = live.live_game("Ann", "Bob")
    live.play(4)
    ann.do("say", text="Boo")
    assert bob.heard("chat")[-1]["lines"][0]["turn"] == 5


def test_the_ending_is_stored_before_anyone_is_shown_it(live):
    ann, bob = live.live_game("Ann", "Bob")
    live.disk.hold()
    ann.command("add", amount=GOAL)
    live.play(5)
    assert (totals(ann), ann.state["turn"], ann.lobby["outcome"]) == ([0, None], 1, None)
    assert why(bob.command("add", amount=GOAL)) == ("refused", refusals.OVER)
    live.disk.release()
    over, last = ann.lobby, ann.heard()[-1]
    assert (over["state"], over["outcome"]["winners"]) == ("over", [0])
    assert (last["view"]["totals"], last["events"]) == ([GOAL, None], [{"seat": 0, "amount": GOAL}])
    assert live.clock.getDelayedCalls() == []
    live.restart()
    ann = live.returning("Ann", ann.game_id)
    assert (totals(ann), ann.lobby["outcome"]["winners"]) == ([GOAL, None], [0])
    assert [(each["name"], each["wins"]) for each in ann.lobby["standings"]] == [("Ann", 1), ("Bob", 0)]


def test_an_ending_that_cannot_be_stored_stays_hidden_until_it_can(live):
    ann, _ = live.live_game("Ann", "Bob")
    live.disk.failing = True
    ann.command("add", amount=GOAL)
    live.disk.failing = False
    ann.do("join")
    assert (totals(ann), ann.lobby["pause"], ann.lobby["outcome"]) == ([0, None], "error", None)
    ann.do("resume")
    assert (totals(ann), ann.lobby["state"]) == ([GOAL, None], "over")


def test_a_crash_takes_back_a_few_seconds_and_the_game_comes_back_paused(live):
    (ann,) = live.live_game("Ann", bots=["normal"])
    ann.command("add", amount=5)
    live.play(8)
    ann.command("add", amount=100)
    live.restart()
    ann = live.returning("Ann", ann.game_id)
    live.play(10)
    assert (ann.lobby["pause"], ann.state["turn"], totals(ann)) == ("saved", 7, [5, None])
    ann.do("resume")
    live.play(4)
    assert (ann.state["turn"], len(ann.events)) == (8, 2)


@pytest.mark.parametrize("how", ["pause", "stop", "drop"])
def test_any_pause_stores_the_game_to_its_last_command(live, how):
    (ann,) = live.live_game("Ann")
    live.play(1.5)
    ann.command("add", amount=5)
    {
        "pause": lambda: ann.do("pause"),
        "stop": lambda: live.operate(live.server.hall.close()),
        "drop": ann.close,
    }[how]()
    live.restart()
    ann = live.returning("Ann", ann.game_id)
    assert (ann.state["turn"], totals(ann)) == (2, [5])


def test_a_failed_write_pauses_the_game_and_loses_nothing(live):
    ann, bob = live.live_game("Ann", "Bob")
    ann.command("add", amount=5)
    live.disk.failing = True
    live.play(10)
    assert (bob.lobby["pause"], bob.state["turn"]) == ("error", 4)
    message = "The latest moves could not be stored: “database or disk is full”. Nothing is lost."
    assert [each["message"] for each in bob.heard("notice")] == [message]
    bob.do("start")
    assert bob.lobby["pause"] == "error"
    live.disk.failing = False
    bob.do("start")
    assert bob.lobby["state"] == "running"
    live.restart()
    ann = live.returning("Ann", ann.game_id)
    assert (totals(ann), ann.state["turn"], ann.lobby["turn"]) == ([5, None], 4, 4)


def test_a_fault_in_a_command_is_undone_and_pauses_only_its_game(live):
    (ann,), (bob,) = live.live_game("Ann"), live.live_game("Bob")
    ann.command("add", amount=5)
    assert ann.command("fault")["code"] == "server_fault"
    live.play(2)
    assert (ann.lobby["pause"], ann.heard("notice")[0]["code"]) == ("error", "paused_by_error")
    assert bob.state["turn"] == 3
    ann.do("resume")
    live.play(3)
    ann.command("add", amount=1)
    assert totals(ann) == [6]


def test_a_fault_in_a_tick_is_undone(live):
    def advance(world):
        world.tick += 1
        if world.tick == 3:
            raise RuntimeError("a fault in the rules")
        return []

    live.restart(replace(LIVE_TOY, advance=advance))
    (ann,) = live.live_game("Ann")
    live.play(5)
    ann.do("join")
    assert (ann.lobby["pause"], ann.state["turn"], ann.state["view"]["tick"]) == ("error", 2, 2)


@pytest.mark.parametrize("tick_seconds", [4.0, 8.0])
def test_a_command_is_stored_within_three_seconds_however_slow_the_pace(live, tick_seconds):
    slow = replace(LIVE_TOY, tick_seconds=lambda world: tick_seconds)
    live.restart(slow)
    (ann,) = live.live_game("Ann")
    ann.command("add", amount=5)
    live.play(3)
    live.restart(slow)
    assert totals(live.returning("Ann", ann.game_id))[0] == 5
