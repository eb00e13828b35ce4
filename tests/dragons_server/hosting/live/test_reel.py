from dragons_server.hosting.live import reel
from tests.dragons_server.toy_live_game import GOAL


def test_the_replay_has_a_frame_for_each_second_of_play_with_every_event_once(live):
    ann, bob = live.live_game("Ann", "Bob")
    for amount in (1, 2, 3):
        ann.command("add", amount=amount)
        live.play(0.5)
        # A pause stores the open frame, which is then stored again.
        ann.do("pause")
        live.play(7)
        ann.do("resume")
        live.play(3)
        bob.command("add", amount=10 * amount)
        live.play(0.5)
    assert ann.cannot("replay", turn=1) == "wrong_state"
    ann.command("add", amount=GOAL)
    assert ann.lobby["turn"] == 5
    frames = [ann.do("replay", turn=turn)["past"] for turn in range(1, 6)]
    assert [each["view"]["tick"] for each in frames] == [1, 2, 3, 4, 4]
    amounts = [[event["amount"] for event in each["events"]] for each in frames]
    assert amounts == [[], [1, 10], [2, 20], [3, 30], [GOAL]]
    bobs = ann.do("replay", turn=2, seat=1)["past"]
    assert (bobs["view"]["totals"], [each["amount"] for each in bobs["events"]]) == ([None, 10], [None, 10])
    assert [each[1]["total"] for each in ann.do("figures", turn=1)["figures"]] == [0, 10, 30, 60, 60]


def test_a_game_left_running_takes_ever_fewer_frames_of_bounded_size(monkeypatch):
    monkeypatch.setattr(reel, "FRAMES_A_DOUBLING", 10)
    film = reel.Reel(0, list)
    for second in range(10_000):
        film.note([second])
        film.wind(1)
    frames = film.unstored()
    assert list(frames) == list(range(1, 100))
    assert frames[99] == list(range(10_000 - reel.MOST_HAPPENINGS, 10_000))


def test_a_frame_that_changes_while_it_is_being_stored_is_stored_again():
    film = reel.Reel(0, list)
    film.note(["a"])
    on_its_way = film.unstored()
    film.note(["b"])
    film.wind(1)
    film.mark_stored(on_its_way)
    again = film.unstored()
    assert again == {1: ["a", "b"]}
    film.mark_stored(again)
    assert film.unstored() == {}
