import pytest


def test_a_spectator_follows_a_game_from_its_lobby_and_sees_only_what_is_public(rig):
    (ann,) = rig.lobby("Ann", seats=2)
    dan = rig.spectator("Dan", ann.game_id)
    assert (dan.lobby["your_seat"], ann.lobby["spectators"]) == (None, ["Dan"])
    ann.do("start")
    ann.plan({"step": 5}, ready=True)
    assert (dan.view["seat"], dan.view["plan"], dan.view["view"]) == (None, {}, {"totals": None})
    assert dan.view["log"] == [{"turn": 2, "events": [{"day": 2}]}]
    assert dan.plan({})["code"] == dan.plan({}, seat=0)["code"] == "not_your_seat"


def test_a_late_spectator_gets_the_public_log_even_after_a_restart(rig):
    (ann,) = rig.game("Ann")
    ann.plan({"step": 5}, ready=True)
    rig.restart()
    log = rig.spectator("Dan", ann.game_id).view["log"]
    assert [entry["events"] for entry in log] == [[{"day": 1}], [{"day": 2}]]


@pytest.mark.parametrize("full_sight", [False, True])
def test_only_full_sight_shows_the_defeated_and_spectators_everything(rig, full_sight):
    ann, bob = rig.game("Ann", "Bob", full_sight=full_sight)
    dan = rig.spectator("Dan", ann.game_id)
    ann.plan({"step": 5}, ready=True)
    bob.plan({"resign": True}, ready=True)
    assert ann.view["view"] == {"total": 5, "step": 5}
    assert bob.view["view"] == ({"totals": [5, 0]} if full_sight else {"total": 0, "step": 0})
    assert dan.view["view"] == {"totals": [5, 0] if full_sight else None}


def test_a_spectator_may_sit_down_or_go(rig):
    (ann,) = rig.lobby("Ann", seats=2)
    dan, eve = rig.spectator("Dan", ann.game_id), rig.spectator("Eve", ann.game_id)
    assert dan.do("join")["seat"] == 1
    eve.do("leave")
    assert (ann.lobby["spectators"], dan.listed["may_watch"], eve.listed["may_watch"]) == ([], False, True)


def test_spectators_are_told_when_a_lobby_closes(rig):
    (ann,) = rig.lobby("Ann")
    dan = rig.spectator("Dan", ann.game_id)
    ann.do("leave")
    assert (dan.wait_for("notice")["code"], ann.heard("notice")) == ("game_closed", [])


def test_a_player_cannot_be_their_own_games_spectator(rig):
    (ann,) = rig.game("Ann", full_sight=True)
    assert ann.cannot("watch") == "not_allowed"
