import pytest


def shared_lobby(rig, **options):
    """Ann and her companion Kim have seats 0 and 2, and Bob has seat 1."""
    ann, bob = rig.lobby("Ann", "Bob", seats=4, **{"turn_seconds": 0} | options)
    ann.do("add_companion", name="Kim")
    return ann, bob


def shared_game(rig, **options):
    ann, bob = shared_lobby(rig, **options)
    ann.do("start")
    return ann, bob


def end_turn(ann, bob, anns=None, kims=None):
    ann.do("change_seat", seat=2)
    ann.plan(kims or {}, ready=True)
    ann.do("change_seat", seat=0)
    ann.plan(anns or {}, ready=True)
    bob.plan({}, ready=True)


def names(client):
    return client.column("name")


def test_everyone_sees_at_whose_computer_a_companion_plays(rig):
    _, bob = shared_lobby(rig)
    assert names(bob) == ["Ann", "Bob", "Kim", ""]
    assert bob.column("plays_at") == [None, None, 0, None]


@pytest.mark.parametrize("name", [" b o b", "KIM", " "])
def test_a_companion_needs_a_name_of_their_own(rig, name):
    ann, _ = shared_lobby(rig)
    assert ann.refusal("add_companion", game_id=ann.game_id, name=name)["code"] == "bad_name"


def test_only_the_hosts_companion_displaces_a_bot(rig):
    ann, bob = rig.lobby("Ann", "Bob", bots=["normal"])
    assert bob.refusal("add_companion", game_id=bob.game_id, name="Lee")["code"] == "game_full"
    ann.do("add_companion", name="Kim")
    assert names(bob) == ["Ann", "Bob", "Kim"]


def test_the_host_can_forbid_companions_once_none_is_seated(rig):
    ann, bob = shared_lobby(rig)
    forbid = {"game_id": ann.game_id, "options": {"hot_seat": False}}
    assert "Kim" in ann.refusal("set_options", **forbid)["message"]
    ann.do("kick", seat=2)
    ann.ok("set_options", **forbid)
    assert bob.refusal("add_companion", game_id=bob.game_id, name="Lee")["code"] == "not_allowed"


def test_a_guest_dresses_readies_and_removes_their_own_companion_and_no_other(rig):
    ann, bob = shared_lobby(rig)
    bob.do("add_companion", name="Lee")
    bob.do("dress_seat", seat=3, team=1)
    bob.do("set_ready", ready=True)
    assert [(seat["team"], seat["ready"]) for seat in ann.lobby["seats"][2:]] == [(2, False), (1, True)]
    for kind in ("kick", "dress_seat"):
        assert bob.refusal(kind, game_id=bob.game_id, seat=2)["code"] == "not_host"
    bob.do("kick", seat=3)
    assert names(ann) == ["Ann", "Bob", "Kim", ""]


def test_companions_go_with_their_player_but_not_the_other_way_round(rig):
    ann, bob = shared_lobby(rig)
    bob.do("add_companion", name="Lee")
    ann.do("kick", seat=3)
    assert not bob.heard("notice")
    ann.do("change_seat", seat=2)
    assert ann.refusal("kick", game_id=ann.game_id, seat=0)["code"] == "not_allowed"
    ann.do("leave")
    assert (names(bob), bob.lobby["host"]) == (["", "Bob", "", ""], 1)


def test_the_hosts_powers_stay_with_the_computer(rig):
    ann, _ = shared_lobby(rig)
    ann.do("change_seat", seat=2)
    ann.do("set_seat", seat=3, bot="normal")
    ann.do("kick", seat=2)
    assert (ann.lobby["your_seat"], ann.lobby["host"]) == (0, 0)


def test_only_the_seat_at_the_screen_is_sent_views_and_may_plan(rig):
    ann, bob = shared_game(rig)
    assert ann.plan({"step": 9}, seat=2)["code"] == "not_your_seat"
    end_turn(ann, bob, {"step": 3}, {"step": 5})
    assert [(each["seat"], each["view"]["total"]) for each in ann.heard("view") if each["turn"] == 2] == [
        (0, 3)
    ]
    ann.do("change_seat", seat=2)
    assert [told["events"] for told in ann.view["log"]] == [[{"total": 0}], [{"total": 5}]]


def test_the_turn_waits_for_everyone_at_the_screen(rig):
    ann, bob = shared_game(rig)
    for client in (ann, bob):
        client.plan({}, ready=True)
    rig.wait(600)
    assert bob.view["turn"] == 1


def test_the_last_call_does_not_wait_for_those_behind_the_curtain(rig):
    ann, bob = shared_game(rig, turn_seconds=20)
    rig.wait(20)
    for client in (ann, bob):
        client.plan({}, final=True)
    assert bob.view["turn"] == 2


def test_a_whisper_reaches_one_player_at_a_screen(rig):
    ann, bob = shared_game(rig)
    bob.do("say", text="for Kim", to="seat", seat=2)
    assert not ann.heard("chat")
    bob.do("say", text="for Ann", to="seat", seat=0)
    ann.do("change_seat", seat=2)
    assert [line["text"] for line in ann.heard("chat")[-1]["lines"]] == ["for Kim"]
    ann.do("say", text="thanks")
    assert bob.heard("chat")[-1]["lines"][0]["name"] == "Kim"


def test_a_new_companion_inherits_no_whisper(rig):
    ann, bob = shared_lobby(rig)
    bob.do("say", text="for Kim", to="seat", seat=2)
    ann.do("kick", seat=2)
    ann.do("add_companion", name="Lee")
    ann.do("change_seat", seat=2)
    assert not ann.heard("chat")


def test_the_fallen_get_full_sight_only_when_all_at_their_screen_are_out(rig):
    ann, bob = shared_game(rig, full_sight=True, allow_takeover=False)
    end_turn(ann, bob, {"resign": True})
    assert (ann.lobby["seats"][0]["out"], "totals" in ann.view["view"]) == (True, False)
    ann.do("change_seat", seat=2)
    for client, plan in ((ann, {"resign": True}), (bob, {})):
        client.plan(plan, ready=True)
    assert len(ann.view["view"]["totals"]) == 4


def test_a_fallen_companion_takes_over_a_bot_under_their_own_name(rig):
    ann, bob = shared_game(rig)
    end_turn(ann, bob, kims={"resign": True})
    ann.do("change_seat", seat=2)
    ann.do("take_over", seat=3)
    assert (names(bob)[3], bob.lobby["seats"][3]["plays_at"], ann.view["seat"]) == ("Kim", 0, 3)


def test_names_plans_and_ready_marks_outlast_leaving_and_a_restart(rig):
    ann, bob = shared_game(rig)
    ann.plan({"step": 3}, ready=True)
    ann.do("change_seat", seat=2)
    ann.plan({"step": 5})
    bob.do("leave")
    ann.do("leave")
    rig.restart()
    ann = rig.returning("Ann", ann.game_id)
    assert (names(ann)[:3], ann.lobby["pause"]) == (["Ann", "Bob", "Kim"], "saved")
    assert (ann.view["seat"], ann.view["plan"]["step"], ann.view["ready"]) == (2, 5, False)
    ann.do("change_seat", seat=0)
    assert (ann.view["plan"]["step"], ann.view["ready"]) == (3, True)


def test_companions_are_not_in_the_standings_and_beating_ones_own_earns_nothing(rig):
    ann, bob = shared_game(rig)
    end_turn(ann, bob, {"step": 100})
    assert [(each["name"], each["points"]) for each in bob.lobby["standings"]] == [("Ann", 3), ("Bob", 1)]
