import gc

from tests.dragons_server.toy_live_game import CARETAKERS_STEP


def watched(live, *names, **setup):
    clients = live.live_game(*names, full_sight=True, **setup)
    return live.spectator("Eve", clients[0].game_id), *clients


def added(client):
    return [(each["seat"], each["amount"]) for each in client.events]


def test_each_bot_acts_once_a_beat_and_the_first_seat_rotates(live):
    eve, _ = watched(live, "Ann", bots=["normal", "normal"])
    live.play(2)
    assert added(eve) == [(2, 1), (1, 1), (1, 2), (2, 2), (2, 3), (1, 3)]


def test_a_bot_remembers_through_a_restart(live):
    _, ann = watched(live, "Ann", bots=["normal"])
    live.play(2)
    ann.do("pause")
    live.restart()
    live.returning("Ann", ann.game_id).do("resume")
    eve = live.spectator("Fay", ann.game_id)
    live.play(3.5)
    assert added(eve) == [(1, 4)]


def test_a_bot_that_hangs_holds_up_no_command_tick_or_other_bot(live):
    eve, ann = watched(live, "Ann", bots=["normal", "normal"])
    live.thinking.hold()
    live.play(0.5)
    live.thinking.hang()
    gc.collect()
    ann.command("add", amount=9)
    live.play(1.5)
    assert (added(eve), eve.state["turn"]) == ([(0, 9), (2, 1), (2, 2)], 3)


def test_a_bot_that_fails_stops_nothing(live):
    eve, _ = watched(live, "Ann", bots=["broken", "normal"])
    live.play(1.5)
    assert (added(eve), eve.lobby["state"]) == ([(2, 1), (2, 2)], "running")


def test_a_bots_command_is_dropped_if_the_game_pauses_or_the_seat_is_taken_while_it_thinks(live):
    eve, ann = watched(live, "Ann", bots=["normal"])
    live.play(0.5)
    live.thinking.hold()
    live.play(0.5)
    ann.do("pause")
    live.thinking.release()
    ann.do("resume")
    live.thinking.hold()
    live.play(3.5)
    eve.do("take_over", seat=1)
    live.thinking.release()
    live.play(2)
    eve.command("add", amount=50)
    assert (added(eve), eve.state["seat"]) == ([(1, 50)], 1)


def test_a_caretaker_minds_an_absent_players_seat_until_they_return(live):
    eve, ann, _, cat = watched(live, "Ann", "Bob", "Cat", caretaker_seconds=5)
    cat.close()
    live.play(4.5)
    assert (added(eve), ann.lobby["seats"][2]["controller"]) == ([], "player")
    live.play(2.5)
    assert ann.lobby["seats"][2]["controller"] == "caretaker"
    assert ann.announced.count(("caretaker", "Cat")) == 1
    cat = live.returning("Cat", ann.game_id)
    live.play(5)
    assert added(eve) == [(2, CARETAKERS_STEP)] * 5
    (handback,) = cat.heard("handback")
    assert (handback["first_turn"], handback["last_turn"]) == (6, 7)


def test_neither_a_pause_nor_an_earlier_absence_counts_towards_a_caretaker(live):
    eve, ann, _, cat = watched(live, "Ann", "Bob", "Cat", caretaker_seconds=5)
    cat.close()
    live.play(4)
    cat = live.returning("Cat", ann.game_id)
    live.play(1)
    cat.close()
    ann.do("pause")
    live.play(20)
    ann.do("resume")
    live.play(3 + 4)
    assert added(eve) == []


def test_a_game_can_do_without_caretakers(live):
    eve, _, bob = watched(live, "Ann", "Bob", caretaker_seconds=0)
    bob.do("leave")
    live.play(60)
    assert (added(eve), eve.state["turn"]) == ([], 61)


def test_the_host_gives_a_caretakers_seat_to_a_spectator(live):
    eve, ann, bob = watched(live, "Ann", "Bob", caretaker_seconds=1)
    bob.do("leave")
    live.play(1)
    ann.do("give_seat", seat=1, name="Eve")
    live.play(5)
    eve.command("add", amount=1)
    assert eve.state["view"]["totals"] == [None, CARETAKERS_STEP + 1]
