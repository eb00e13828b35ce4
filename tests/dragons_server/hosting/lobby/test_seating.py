import pytest

GOOD = {"game": "toy", "name": "Evening", "seats": 3, "bots": [], "options": {}}


def controllers(client):
    return [seat["name"] or seat["bot"] for seat in client.lobby["seats"]]


def test_the_creator_takes_the_first_seat_and_bots_fill_the_last(rig):
    ann, bob = rig.lobby("Ann", "Bob", seats=4, bots=["cheat"])
    assert controllers(ann) == controllers(bob) == ["Ann", "Bob", None, "cheat"]
    assert (bob.lobby["host"], bob.lobby["your_seat"], bob.lobby["state"]) == (0, 1, "lobby")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"name": "  "}, "empty"),
        ({"seats": 0}, "1 to 4"),
        ({"seats": 10**9}, "1 to 4"),
        ({"bots": ["normal"] * 3}, "Too many bots"),
        ({"bots": ["genius"]}, "genius"),
        ({"options": {"turn_second": 9}}, "turn_seconds"),
        ({"options": {"turn_seconds": "soon"}}, "whole number"),
    ],
)
def test_a_bad_setup_names_its_cause_and_makes_no_game(rig, change, cause):
    ann = rig.player("Ann")
    assert cause in ann.refusal("create_game", **GOOD | change)["message"]
    assert ann.heard("games")[-1]["games"] == []


def test_the_list_of_games_is_pushed_when_it_changes(rig):
    cat = rig.player("Cat")
    ann, _ = rig.lobby("Ann", "Bob", seats=3)
    ann.ok("start", game_id=ann.game_id)
    lists = [[(g["state"], g["players"], g["open_seats"]) for g in m["games"]] for m in cat.heard("games")]
    assert lists == [
        [],
        [("lobby", ["Ann"], 2)],
        [("lobby", ["Ann", "Bob"], 1)],
        [("running", ["Ann", "Bob"], 0)],
    ]
    assert cat.heard("lobby") == cat.heard("view") == []


def test_an_account_holds_one_seat_however_often_it_joins(rig):
    (ann,) = rig.lobby("Ann", seats=3)
    assert controllers(rig.returning("Ann", ann.game_id)) == ["Ann", None, None]


def test_a_full_or_begun_game_takes_nobody_new(rig):
    (ann,) = rig.lobby("Ann", bots=["normal"])
    bob = rig.player("Bob")
    assert "full" in bob.refusal("join", game_id=ann.game_id)["message"]
    ann.ok("start", game_id=ann.game_id)
    assert "begun" in bob.refusal("join", game_id=ann.game_id)["message"]
    assert bob.refusal("join", game_id=99)["code"] == "no_such_game"


def test_two_who_join_at_once_cannot_share_the_last_seat(rig):
    (ann,) = rig.lobby("Ann", seats=2)
    racers = [rig.player("Bob"), rig.player("Cat")]
    rig.disk.hold()
    asked = [racer.send("join", game_id=ann.game_id) for racer in racers]
    rig.disk.release()
    assert [racer.wait_for(id=each)["type"] for racer, each in zip(racers, asked, strict=True)] == [
        "ok",
        "error",
    ]


@pytest.mark.parametrize(
    ("kind", "fields"), [("start", {}), ("set_seat", {"seat": 2, "bot": "normal"}), ("set_options", {})]
)
def test_lobby_powers_are_the_hosts_and_end_at_the_start(rig, kind, fields):
    ann, bob = rig.lobby("Ann", "Bob", seats=3)
    assert bob.refusal(kind, game_id=ann.game_id, **fields)["code"] == "not_host"
    assert rig.player("Cat").refusal(kind, game_id=ann.game_id, **fields)["code"] == "not_your_seat"
    ann.ok("start", game_id=ann.game_id)
    assert ann.refusal(kind, game_id=ann.game_id, **fields)["code"] == "wrong_state"


def test_the_host_sets_any_seat_but_a_players(rig):
    ann, bob = rig.lobby("Ann", "Bob", seats=4, bots=["normal"])
    ann.ok("set_seat", game_id=ann.game_id, seat=2, bot="cheat")
    ann.ok("set_seat", game_id=ann.game_id, seat=3, bot=None)
    assert "Bob" in ann.refusal("set_seat", game_id=ann.game_id, seat=1, bot="normal")["message"]
    assert "no seat 4" in ann.refusal("set_seat", game_id=ann.game_id, seat=4)["message"]
    assert "genius" in ann.refusal("set_seat", game_id=ann.game_id, seat=3, bot="genius")["message"]
    assert controllers(bob) == ["Ann", "Bob", "cheat", None]


def test_changing_one_option_keeps_the_others(rig):
    ann, bob = rig.lobby("Ann", "Bob", turn_seconds=9)
    before = bob.lobby["options"]
    ann.ok("set_options", game_id=ann.game_id, options={"allow_takeover": False})
    assert bob.lobby["options"] == before | {"turn_seconds": 9, "allow_takeover": False}


def test_resizing_a_lobby_keeps_its_players_and_distinct_colours(rig):
    ann, bob, cat = rig.lobby("Ann", "Bob", "Cat", seats=4)
    bob.ok("leave", game_id=ann.game_id)
    assert "too few" in ann.refusal("set_options", game_id=ann.game_id, seats=1)["message"]
    ann.ok("set_options", game_id=ann.game_id, seats=2)
    assert (controllers(cat), cat.lobby["your_seat"]) == (["Ann", "Cat"], 1)
    ann.ok("set_options", game_id=ann.game_id, seats=4)
    assert [(seat["team"], seat["colour"]) for seat in cat.lobby["seats"]] == [(0, 0), (1, 2), (2, 1), (3, 3)]


def test_a_leaving_host_hands_on_the_lobby_and_the_last_player_closes_it(rig):
    ann, bob = rig.lobby("Ann", "Bob")
    ann.ok("leave", game_id=ann.game_id)
    assert (controllers(bob), bob.lobby["host"]) == ([None, "Bob"], 1)
    bob.ok("leave", game_id=bob.game_id)
    assert ann.heard("games")[-1]["games"] == []
    rig.restart()
    assert rig.player("Ann", "login").heard("games")[-1]["games"] == []


def test_starting_gives_open_seats_to_normal_bots(rig):
    (ann,) = rig.game("Ann", seats=3, bots=["cheat"])
    assert controllers(ann) == ["Ann", "normal", "cheat"]


def test_a_player_who_is_out_may_take_over_a_living_bot_once(rig):
    (ann,) = rig.game("Ann", bots=["normal", "quitter", "normal"])
    assert "out" in ann.refusal("take_over", game_id=ann.game_id, seat=1)["message"]
    ann.plan({"resign": True}, ready=True)
    assert ann.lobby["may_take_over"]
    for dead_or_missing in (0, 2, 9):
        assert ann.refusal("take_over", game_id=ann.game_id, seat=dead_or_missing)["code"] == "not_allowed"
    ann.ok("take_over", game_id=ann.game_id, seat=1)
    assert (ann.view["seat"], ann.view["view"]["total"], ann.view["seconds_left"]) == (1, 1, 60)
    ann.plan({"step": 7, "resign": True}, ready=True)
    assert ann.view["view"]["total"] == 8
    assert not ann.lobby["may_take_over"]
    assert "already" in ann.refusal("take_over", game_id=ann.game_id, seat=3)["message"]


def test_a_host_can_forbid_takeovers(rig):
    (ann,) = rig.game("Ann", bots=["normal"], allow_takeover=False)
    ann.plan({"resign": True}, ready=True)
    assert "does not allow" in ann.refusal("take_over", game_id=ann.game_id, seat=1)["message"]
