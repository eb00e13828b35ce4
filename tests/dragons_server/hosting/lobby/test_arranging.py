import pytest

from shared.protocol.limits import COLOURS, EMBLEMS


def test_a_player_dresses_their_own_seat_and_the_host_any(rig):
    ann, bob = rig.lobby("Ann", "Bob", bots=["normal"])
    bob.do("dress_seat", seat=1, colour=COLOURS - 1, emblem=EMBLEMS - 1)
    ann.do("dress_seat", seat=2, team=1)
    assert (bob.column("colour"), bob.column("emblem")) == ([0, COLOURS - 1, 2], [0, EMBLEMS - 1, 2])
    assert bob.column("team") == [0, 1, 1]
    assert bob.cannot("dress_seat", seat=2, team=0) == "not_host"


def test_a_colour_is_swapped_with_a_bot_and_never_taken_from_a_player(rig):
    ann, bob = rig.lobby("Ann", "Bob", bots=["normal"])
    bob.do("dress_seat", seat=1, colour=2)
    assert ann.cannot("dress_seat", seat=0, colour=2, emblem=5) == "not_allowed"
    assert (ann.column("colour"), ann.column("emblem")) == ([0, 2, 1], [0, 1, 2])


@pytest.mark.parametrize("fields", [{"seat": 2}, {"colour": COLOURS}, {"emblem": EMBLEMS}, {"team": 2}])
def test_a_dress_out_of_range_is_refused(rig, fields):
    ann, _ = rig.lobby("Ann", "Bob")
    assert ann.cannot("dress_seat", **{"seat": 0} | fields) == "bad_setup"


def test_teams_outlast_changes_of_options_and_size(rig):
    ann, bob, _ = rig.lobby("Ann", "Bob", "Cat")
    bob.do("dress_seat", seat=1, team=2)
    ann.do("set_options", options={"turn_seconds": 9})
    assert ann.column("team") == [0, 2, 2]
    ann.do("set_options", seats=4)
    assert ann.column("team") == [0, 1, 1, 2]


def test_a_game_with_one_team_cannot_begin(rig):
    ann, bob = rig.lobby("Ann", "Bob")
    bob.do("dress_seat", seat=1, team=0)
    assert ann.cannot("start") == "bad_setup"


def test_a_caretaker_is_no_level_for_a_lobby(rig):
    (ann,) = rig.lobby("Ann", seats=2)
    assert ann.cannot("set_seat", seat=1, bot="caretaker") == "bad_setup"


def test_ready_marks_last_until_an_option_changes_or_the_game_begins(rig):
    ann, bob = rig.lobby("Ann", "Bob", bots=["normal"])
    bob.do("set_ready", ready=True)
    ann.do("set_options", options={"turn_seconds": 60})
    assert ann.column("ready") == [False, True, True]
    ann.do("set_options", options={"turn_seconds": 9})
    assert ann.column("ready") == [False, False, True]
    bob.do("set_ready", ready=True)
    ann.do("start")
    assert ann.column("ready") == [False, False, True]


def test_a_kicked_player_is_told_and_hears_no_more(rig):
    ann, bob = rig.lobby("Ann", "Bob", bots=["normal"])
    assert bob.cannot("kick", seat=0) == "not_host"
    assert {ann.cannot("kick", seat=seat) for seat in (0, 2, 9)} == {"not_allowed"}
    ann.do("kick", seat=1)
    ann.do("say", text="gone")
    assert (ann.column("controller"), ann.announced) == (["player", "open", "bot"], [("kicked", "Bob")])
    last = [message for message in bob.heard() if message["type"] != "games"][-1]
    assert (last["type"], last["code"], bob.listed["your_seat"]) == ("notice", "kicked", None)
