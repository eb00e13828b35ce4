from dataclasses import replace

import pytest

from shared.protocol.limits import FIGURE_TURNS
from tests.dragons_server.toy_game import TOY

BOTH = pytest.mark.parametrize("kind", ["figures", "replay"])


def finish(player, step=50):
    while player.lobby["state"] != "over":
        player.plan({"step": step}, ready=True)


@pytest.fixture
def ann(rig):
    ann = rig.player("Ann")
    made = ann.ok("create_game", game="toy", name="Ours", seats=2, bots=["normal"], password="ours")
    ann.game_id = made["game_id"]
    ann.do("start")
    return ann


@BOTH
def test_nothing_is_served_before_the_game_is_over(rig, kind):
    [host] = rig.lobby("Ann", bots=["normal"])
    assert host.cannot(kind, turn=1) == "wrong_state"
    host.do("start")
    host.plan({"step": 1}, ready=True)
    assert (
        host.cannot(kind, turn=1) == rig.spectator("Bob", host.game_id).cannot(kind, turn=1) == "wrong_state"
    )
    host.do("pause")
    assert host.cannot(kind, turn=1) == "wrong_state"


@BOTH
def test_a_games_password_guards_its_past(rig, ann, kind):
    finish(ann)
    bob = rig.player("Bob")
    bob.game_id = ann.game_id
    assert bob.cannot(kind, turn=1) == bob.cannot(kind, turn=1, password="mine") == "game_password"
    assert bob.do(kind, turn=1, password="ours").keys() & {"figures", "past"}


def test_a_replay_shows_a_stored_turn_to_any_seat_or_with_nothing_hidden_and_resolves_nothing(rig, ann):
    finish(ann)
    rig.restart(replace(TOY, advance=None, setup=None))
    again = rig.player("Ann", "login")
    again.game_id = ann.game_id
    assert again.do("replay", turn=2, seat=1)["past"] == {
        "view": {"total": 1, "step": 1},
        "events": [{"total": 1}],
    }
    assert again.do("replay", turn=2)["past"] == {"view": {"totals": [50, 1]}, "events": [{"day": 2}]}


def test_figures_come_a_page_at_a_time_up_to_the_last_turn(rig):
    ann, bob = rig.game("Ann", "Bob")
    while ann.lobby["state"] != "over":
        bob.plan({}, ready=True)
        ann.plan({"step": 4}, ready=True)
    first, rest = (ann.do("figures", turn=turn)["figures"] for turn in (1, 1 + FIGURE_TURNS))
    assert len(first) == FIGURE_TURNS
    assert first + rest == [[{"total": total}, {"total": 0}] for total in range(0, 101, 4)]


def test_a_turn_or_seat_that_never_was_is_refused(ann):
    finish(ann)
    assert ann.cannot("replay", turn=0) == ann.cannot("figures", turn=4) == "wrong_turn"
    assert ann.cannot("replay", turn=1, seat=2) == "not_allowed"


@BOTH
def test_the_past_is_worked_out_off_the_reactor(rig, ann, kind):
    finish(ann)
    rig.turns.hold()
    asked = ann.send(kind, game_id=ann.game_id, turn=1)
    assert asked not in [answer["id"] for answer in ann.heard("ok")]
    rig.turns.release()
    assert ann.wait_for(id=asked)["type"] == "ok"
