import json
from typing import get_args

import pytest

from dragons_server.hosting.routing import TableRequest
from shared.protocol.requests import DeleteGame
from tests.dragons_server.rig import Rig


def test_the_hosts_pause_stops_the_countdown_takes_plans_and_outlasts_a_crash(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.wait(22)
    assert bob.cannot("pause") == "not_host"
    ann.do("pause")
    assert bob.announced == [("paused", "Ann")]
    bob.plan({"step": 3}, ready=True)
    rig.wait(100)
    rig.restart()
    ann, bob = rig.returning("Ann", ann.game_id), rig.returning("Bob", ann.game_id)
    ann.plan({}, ready=True)
    assert (bob.lobby["pause"], bob.lobby["seconds_left"], bob.view["turn"]) == ("host", 38, 1)
    assert bob.cannot("resume") == "not_host"
    ann.do("resume")
    assert (bob.view["view"]["total"], bob.announced) == (3, [("resumed", "Ann")])


def test_a_pause_at_the_last_call_gives_the_turn_back(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.wait(60)
    bob.plan({}, final=True)
    ann.do("pause")
    ann.do("resume")
    rig.wait(10)
    ann.plan({}, final=True)
    assert (bob.view["turn"], len(bob.heard("last_call"))) == (1, 2)


@pytest.mark.parametrize(("old", "new", "left"), [(60, 90, 70), (60, 25, 10), (60, 0, None), (0, 45, 45)])
def test_a_changed_countdown_applies_to_this_turn_and_the_next(rig, old, new, left):
    (ann,) = rig.game("Ann", turn_seconds=old)
    rig.wait(20)
    ann.do("set_options", options={"turn_seconds": new})
    assert (ann.lobby["seconds_left"], ann.announced) == (left, [("countdown_changed", "Ann")])
    ann.plan({}, ready=True)
    assert ann.view["seconds_left"] == (new or None)


def test_nothing_but_the_countdown_changes_after_the_start(rig):
    (ann,) = rig.game("Ann", seats=2)
    assert ann.cannot("set_options", options={"turn_seconds": 9, "full_sight": True}) == "wrong_state"
    assert ann.cannot("set_options", options={"turn_seconds": 9}, seats=3) == "wrong_state"
    assert ann.cannot("set_options", options={"turn_seconds": 1}) == "bad_setup"


ATTEMPTS = [
    ("watch", {}),
    ("set_options", {"options": {"full_sight": True}}),
    ("set_options", {"options": {"turn_seconds": 30}}),
    ("dress_seat", {"seat": 0, "team": 1}),
    ("set_ready", {"ready": True}),
    ("kick", {"seat": 1}),
    ("set_seat_options", {"seat": 1}),
    ("set_seat", {"seat": 1, "bot": "normal"}),
    ("add_companion", {"name": "Bob"}),
    ("change_seat", {"seat": 1}),
    ("take_over", {"seat": 1}),
    ("claim_seat", {"code": ""}),
    ("give_seat", {"seat": 1, "name": "Ann"}),
    ("give_seat", {"seat": 0, "name": "Dan"}),
    ("plan", {"turn": 3, "seat": 1, "plan": {}}),
    ("say", {"text": "hello", "to": "seat", "seat": 1}),
    ("fight", {"turn": 3, "battle": 0, "move": None}),
    ("pause", {}),
    ("resume", {}),
    ("start", {}),
    ("give_seat", {"seat": 1, "name": "Dan"}),
    ("delete_game", {}),
    ("leave", {}),
    ("watch", {}),
    ("join", {}),
]


def all_that_the_host_hears(path, secret, defeated):
    """Bob's orders and words are the secret; he goes, a caretaker steps in, and the host tries everything."""
    rig = Rig(path)
    ann, bob, cat = rig.game("Ann", "Bob", "Cat", caretaker_after=1)
    rig.spectator("Dan", ann.game_id)
    bob.do("say", text=f"I have {secret}", to="seat", seat=2)
    bob.plan({"step": secret}, ready=True)
    bob.do("leave")
    for resign in (defeated, False):
        ann.plan({"resign": resign}, ready=True)
        cat.plan({}, ready=True)
    assert ann.column("controller")[1] == "caretaker"
    answers = [ann.wait_for(id=ann.send(kind, game_id=ann.game_id, **fields)) for kind, fields in ATTEMPTS]
    rig.wait(70)
    assert ann.view["turn"] > 3
    rig.database.close()
    return json.dumps([answers, ann.heard()])


@pytest.mark.parametrize("defeated", [False, True])
def test_no_power_shows_the_host_a_rivals_secrets(tmp_path, defeated):
    asked = TableRequest | DeleteGame
    assert {kind for kind, _ in ATTEMPTS} >= {each.__struct_config__.tag for each in get_args(asked)}
    one, other = (all_that_the_host_hears(tmp_path / str(secret), secret, defeated) for secret in (3, 4))
    assert one == other


def test_resuming_tries_a_failed_turn_again(rig):
    (ann,) = rig.game("Ann")
    ann.plan({"fault": True}, ready=True)
    ann.plan({"fault": False})
    assert ann.lobby["pause"] == "error"
    ann.do("resume")
    assert (ann.lobby["pause"], ann.view["turn"]) == (None, 2)
