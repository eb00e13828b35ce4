import json

import pytest

SECRET = 43


@pytest.fixture
def rig(handicapped):
    return handicapped


def lobby(rig, by, **setup):
    return rig.lobby("Ann", "Bob", "Cat", handicap=True, handicap_by=by, **setup)


def lead(client, seat, value=SECRET):
    client.do("set_seat_options", seat=seat, options={"handicap_lead": value})


def knows(client):
    return str(SECRET) in json.dumps([each for each in client.heard() if each["type"] != "ok"])


def test_a_players_choice_reaches_the_game_and_nobody_else(rig):
    ann, bob, cat = lobby(rig, "player")
    dan = rig.spectator("Dan", ann.game_id)
    lead(bob, 1)
    assert bob.lobby["seat_options"] == {"handicap_lead.1": SECRET}
    ann.do("start")
    assert [each.view["view"]["total"] for each in (ann, bob, cat)] == [1, SECRET, 1]
    assert [knows(each) for each in (ann, bob, cat, dan)] == [False, True, False, False]


def test_what_the_host_sets_is_told_to_that_seat_and_clears_its_mark(rig):
    ann, bob, cat = lobby(rig, "host", bots=["normal"])
    for guest in (bob, cat):
        guest.do("set_ready", ready=True)
    lead(ann, 1)
    lead(ann, 3, 7)
    assert ann.lobby["seat_options"] == {"handicap_lead.1": SECRET, "handicap_lead.3": 7}
    assert bob.lobby["seat_options"] == {"handicap_lead.1": SECRET}
    assert [seat["ready"] for seat in ann.lobby["seats"][1:3]] == [False, True]
    assert not knows(cat)


def test_one_who_becomes_host_of_a_begun_game_learns_nothing(rig):
    ann, bob, _ = lobby(rig, "host")
    lead(ann, 2)
    ann.do("start")
    ann.do("leave")
    assert bob.lobby["host"] == 1
    assert not knows(bob)


@pytest.mark.parametrize(
    ("by", "sender", "seat"), [("all", 0, 0), ("host", 1, 1), ("player", 0, 1), ("player", 1, 2)]
)
def test_only_whom_the_scenario_names_may_set_a_seat(rig, by, sender, seat):
    client = lobby(rig, by)[sender]
    assert client.cannot("set_seat_options", seat=seat, options={"handicap_lead": 2}) == "not_allowed"


@pytest.mark.parametrize(
    ("seat", "options", "cause"),
    [
        (1, {"handicap_lead": 60}, "too long"),
        (1, {"handicap_lead": "far"}, "whole number"),
        (1, {"turn_seconds": 9}, "not 'turn_seconds'"),
        (1, {"handicap_lead.2": 9}, "not 'handicap_lead.2'"),
        (9, {}, "no seat 9"),
    ],
)
def test_a_bad_choice_names_its_cause_and_the_last_one_stands(rig, seat, options, cause):
    _, bob, _ = lobby(rig, "player")
    lead(bob, 1)
    refusal = bob.refusal("set_seat_options", game_id=bob.game_id, seat=seat, options=options)
    assert cause in refusal["message"]
    bob.do("set_ready", ready=True)
    assert bob.lobby["seat_options"] == {"handicap_lead.1": SECRET}


def test_a_choice_can_be_taken_back_but_only_in_the_lobby(rig):
    ann, bob, _ = lobby(rig, "player")
    lead(bob, 1)
    bob.do("set_seat_options", seat=1)
    assert bob.lobby["seat_options"] == {}
    ann.do("start")
    assert bob.cannot("set_seat_options", seat=1, options={"handicap_lead": 2}) == "wrong_state"


def test_a_seats_value_cannot_be_put_among_the_public_options(rig):
    ann, _, _ = lobby(rig, "host")
    options = {"handicap": True, "handicap_by": "host", "handicap_lead.1": 5}
    assert ann.cannot("set_options", options=options) == "bad_setup"
    assert ann.refusal("create_game", game="toy", name="B", seats=2, options=options)["code"] == "bad_setup"


@pytest.mark.parametrize("change", [{"handicap_by": "host"}, {"handicap": False}, {"handicap_most": 20}])
def test_a_change_that_outdates_a_choice_drops_it_and_tells_the_host_nothing(rig, change):
    ann, bob, _ = lobby(rig, "player")
    lead(bob, 1)
    ann.do("set_options", options=change)
    assert bob.lobby["seat_options"] == {}
    assert not knows(ann)


@pytest.mark.parametrize(("by", "total"), [("player", 1), ("host", SECRET)])
def test_a_leaver_takes_their_choice_along_and_leaves_the_hosts(rig, by, total):
    ann, bob, _ = lobby(rig, by)
    lead(bob if by == "player" else ann, 1)
    bob.do("leave")
    dan = rig.player("Dan")
    dan.join(ann.game_id)
    ann.do("start")
    assert dan.view["view"]["total"] == total


def test_a_choice_follows_its_player_through_renumbering_and_a_restart(rig):
    ann, bob, cat = lobby(rig, "player")
    lead(cat, 2)
    bob.do("leave")
    ann.do("set_options", seats=2, options={"turn_seconds": 30})
    rig.restart()
    ann, cat = (rig.returning(name, ann.game_id) for name in ("Ann", "Cat"))
    assert cat.lobby["seat_options"] == {"handicap_lead.1": SECRET}
    ann.do("start")
    assert cat.view["view"]["total"] == SECRET


def test_the_list_of_games_follows_the_scenarios(rig):
    dan = rig.player("Dan")
    (ann,) = rig.lobby("Ann", seats=2)
    assert dan.listed["scenarios"] == []
    ann.do("set_options", options={"handicap": True})
    assert dan.listed["scenarios"] == ["handicap"]


def test_the_host_chooses_for_a_seat_by_file_and_for_no_other_player(rig):
    ann, bob, _ = lobby(rig, "player", seats=4)
    ann.do("set_seat", seat=3, by_file="Dan")
    lead(ann, 3)
    assert ann.lobby["seat_options"] == {"handicap_lead.3": SECRET}
    assert ann.cannot("set_seat_options", seat=1, options={"handicap_lead": 2}) == "not_allowed"
    assert bob.cannot("set_seat_options", seat=3, options={"handicap_lead": 2}) == "not_allowed"
    assert not knows(bob)


def test_what_was_chosen_for_a_seat_by_file_does_not_pass_to_its_next_player(rig):
    ann, *_ = lobby(rig, "player", seats=4)
    ann.do("set_seat", seat=3, by_file="Dan")
    lead(ann, 3)
    ann.do("set_seat", seat=3)
    eve = rig.player("Eve")
    eve.join(ann.game_id)
    assert (eve.lobby["your_seat"], eve.lobby["seat_options"]) == (3, {})
