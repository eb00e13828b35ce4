import pytest

from dragons_server.hosting.attendance import PATIENCE_SECONDS
from dragons_server.hosting.turns.barrier import CHECKPOINT_SECONDS

NAMES = ("Ann", "Bob", "Cat", "Dan")


@pytest.mark.parametrize(
    ("players", "dropped", "pause"),
    [(2, 1, "dropped"), (3, 1, None), (3, 2, "dropped"), (4, 1, None), (4, 2, "dropped")],
)
def test_a_game_pauses_when_half_its_humans_drop(rig, players, dropped, pause):
    ann, *others = rig.game(*NAMES[:players])
    for each in others[:dropped]:
        each.close()
    rig.wait(70)
    assert (ann.lobby["pause"], ann.view["turn"]) == (pause, 1 if pause else 2)


def test_the_pause_ends_as_the_dropped_return_and_all_are_told(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.wait(20)
    bob.close()
    rig.wait(500)
    bob = rig.returning("Bob", ann.game_id)
    assert (ann.lobby["state"], ann.lobby["seconds_left"], bob.view["seconds_left"]) == ("running", 40, 40)
    assert ann.announced == [("dropped", "Bob"), ("returned", "Bob")]
    assert bob.announced == []


def test_the_host_may_go_on_without_the_dropped_until_they_drop_again(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.close()
    ann.do("resume")
    rig.wait(62)
    assert (ann.lobby["state"], ann.view["turn"]) == ("running", 2)
    rig.returning("Bob", ann.game_id).close()
    assert ann.lobby["pause"] == "dropped"


def test_one_who_left_on_purpose_is_no_part_of_the_half_even_after_a_crash(rig):
    ann, bob, cat = rig.game("Ann", "Bob", "Cat")
    bob.do("leave")
    cat.do("leave")
    cat.close()
    assert ann.lobby["state"] == "running"
    rig.restart()
    ann = rig.returning("Ann", ann.game_id)
    ann.plan({}, ready=True)
    assert ann.view["turn"] == 2


def test_the_defeated_and_spectators_are_no_part_of_the_half(rig):
    ann, bob, cat = rig.game("Ann", "Bob", "Cat")
    dan = rig.spectator("Dan", ann.game_id)
    for each in (ann, bob, cat):
        each.plan({"resign": each is cat}, ready=True)
    bob.close()
    assert dan.lobby["pause"] == "dropped"
    rig.returning("Bob", ann.game_id)
    cat.close()
    dan.close()
    assert ann.lobby["pause"] is None


def test_spectators_alone_keep_no_game_going(rig):
    (ann,) = rig.game("Ann", bots=["normal"])
    dan = rig.spectator("Dan", ann.game_id)
    ann.close()
    rig.wait(70)
    assert (dan.lobby["pause"], dan.view["turn"]) == ("unattended", 1)


@pytest.mark.parametrize(("ready", "pause"), [(True, None), (False, "dropped")])
def test_in_a_slow_game_one_who_has_finished_may_close_the_laptop(rig, ready, pause):
    ann, bob = rig.game("Ann", "Bob", turn_seconds=3600)
    bob.plan({}, ready=ready)
    bob.close()
    assert ann.lobby["pause"] == pause


def test_a_game_begun_without_a_dropped_player_does_not_pause_for_them(rig):
    ann, bob = rig.lobby("Ann", "Bob", turn_seconds=5)
    bob.close()
    ann.do("start")
    assert (ann.lobby["state"], ann.view["seconds_left"]) == ("running", 5)


def test_a_game_that_everyone_left_comes_back_paused_with_the_first_to_return_as_host(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.wait(12)
    ann.do("leave")
    bob.do("leave")
    rig.restart()
    rig.time_of_day += 86_400
    ann = rig.returning("Ann", ann.game_id)
    rig.wait(100)
    assert (ann.lobby["pause"], ann.lobby["host"], ann.listed["saved_ago"]) == ("saved", 0, 86_400)
    ann.do("resume")
    assert (ann.lobby["state"], ann.lobby["seconds_left"], ann.view["turn"]) == ("running", 48, 1)


def test_a_game_is_put_by_when_its_last_living_player_leaves(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.plan({}, ready=True)
    bob.plan({"resign": True}, ready=True)
    ann.do("leave")
    assert bob.lobby["pause"] == "saved"


def test_after_a_clean_stop_a_game_waits_for_its_host_to_resume(rig):
    ann, _ = rig.game("Ann", "Bob")
    rig.wait(23)
    rig.operate(rig.server.hall.close())
    rig.restart()
    ann, bob = rig.returning("Ann", ann.game_id), rig.returning("Bob", ann.game_id)
    assert (bob.lobby["pause"], bob.view["seconds_left"]) == ("saved", 37)
    ann.do("resume")
    assert bob.lobby["state"] == "running"


@pytest.mark.parametrize(("used", "left"), [(0, 60), (23, 37), (58, 10)])
def test_after_a_crash_the_countdown_goes_on_from_about_where_it_stood(rig, used, left):
    ann, _ = rig.game("Ann", "Bob")
    rig.wait(used)
    rig.restart()
    ann = rig.returning("Ann", ann.game_id)
    rig.wait(8)
    assert ann.lobby["pause"] == "dropped"
    bob = rig.returning("Bob", ann.game_id)
    assert bob.lobby["state"] == "running"
    assert left <= bob.view["seconds_left"] < left + CHECKPOINT_SECONDS


def test_after_a_crash_even_the_shortest_turn_has_ten_seconds(rig):
    (ann,) = rig.game("Ann", turn_seconds=5)
    rig.restart()
    assert rig.returning("Ann", ann.game_id).view["seconds_left"] == 10


def test_an_earlier_turns_countdown_is_not_taken_up_after_a_crash(rig):
    (ann,) = rig.game("Ann")
    rig.wait(40)
    ann.plan({}, ready=True)
    rig.restart()
    assert rig.returning("Ann", ann.game_id).view["seconds_left"] == 60


def test_a_countdown_that_cannot_be_stored_goes_on(rig):
    (ann,) = rig.game("Ann")
    rig.disk.failing = True
    rig.wait(20)
    rig.disk.failing = False
    rig.wait(42)
    assert ann.view["turn"] == 2


def test_after_a_crash_the_last_to_return_is_waited_for_a_while(rig):
    ann, *_ = rig.game("Ann", "Bob", "Cat")
    rig.restart()
    rig.wait(100)
    for name in ("Ann", "Bob"):
        back = rig.returning(name, ann.game_id)
        back.plan({}, ready=True)
    rig.wait(PATIENCE_SECONDS - 1)
    assert back.view["turn"] == 1
    rig.wait(1)
    assert back.view["turn"] == 2


def test_a_seat_with_a_caretaker_is_no_part_of_the_half(rig):
    ann, bob, cat, dan = rig.game(*NAMES, caretaker_after=1)
    dan.close()
    rig.wait(62)
    cat.close()
    assert ann.lobby["pause"] is None
    bob.close()
    assert ann.lobby["pause"] == "dropped"


def test_after_a_crash_nobody_pauses_for_a_player_who_was_already_missing_turns(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.close()
    ann.do("resume")
    rig.wait(62)
    rig.restart()
    assert rig.returning("Ann", ann.game_id).lobby["state"] == "running"


def test_players_come_and_go_in_a_slow_game_and_nobody_has_to_resume_it(rig):
    ann, bob = rig.game("Ann", "Bob", turn_seconds=3600)
    rig.restart()
    ann = rig.returning("Ann", ann.game_id)
    assert ann.lobby["state"] == "running"
    ann.plan({}, ready=True)
    ann.do("leave")
    bob = rig.returning("Bob", ann.game_id)
    bob.plan({}, ready=True)
    assert bob.view["turn"] == 2


def test_the_others_are_told_of_a_player_who_leaves_but_not_of_a_spectator(rig):
    ann, bob, _ = rig.game("Ann", "Bob", "Cat")
    dan = rig.player("Dan")
    dan.ok("watch", game_id=ann.game_id)
    dan.ok("leave", game_id=ann.game_id)
    bob.do("leave")
    assert ann.announced == [("left", "Bob")]
