"""Sky Siege on the real hosting code."""

import json

import msgspec
import pytest

from dragons_server.bots.registry import loaded_bot, new_bot, saved_bot
from dragons_server.games.skysiege.game import GAME
from dragons_server.hosting.services import Bots
from shared.games.skysiege.clock import TICK, TICKS_A_SECOND
from shared.games.skysiege.commands import AIMS_A_TURN, LEFT, MAIN, THRUST, USE
from shared.games.skysiege.view import SentView, View
from tests.dragons_server.rig import Rig


@pytest.fixture
def begin(tmp_path):
    """Each game has a server of its own, and the same seed."""
    rigs = []

    def begun():
        rigs.append(rig := Rig(tmp_path / f"{len(rigs)}.sqlite3", GAME, Bots(new_bot, saved_bot, loaded_bot)))
        ann = rig.player("Ann")
        setup = {"name": "Sky", "seats": 2, "bots": ["normal"], "options": {"wait_seconds": 1}}
        ann.game_id = ann.ok("create_game", game="skysiege", **setup)["game_id"]
        ann.do("start")
        rig.play(3)
        while ann.state["view"]["moment"]["own"]["flight"] is None:
            rig.clock.advance(TICK * 1.001)
        return rig, ann

    yield begun
    for rig in rigs:
        rig.database.close()


def steer(client, **controls):
    request = {"type": "command", "game_id": 1, "command": {"do": "steer", **controls}, "quiet": True}
    client.send_frame(json.dumps(request).encode())


def flown(rig, client, steers_a_tick, **controls):
    for _ in range(TICKS_A_SECOND):
        for _ in range(steers_a_tick):
            steer(client, **controls)
        rig.clock.advance(TICK)
    return client.state["view"]["moment"]


def test_the_setting_is_sent_once(begin):
    rig, ann = begin()
    rig.play(1)
    first, *later = (msgspec.convert(each["view"], SentView) for each in ann.heard("state"))
    assert first.setting is not None
    assert {each.setting for each in later} == {None}


def test_steering_more_often_flies_and_fires_no_faster(begin):
    keys = THRUST | LEFT | MAIN
    idle, fair, frantic = (flown(*begin(), count, keys=keys) for count in (0, 1, 10))
    assert frantic["own"]["flight"] == fair["own"]["flight"] != idle["own"]["flight"]
    assert frantic["missiles"] == fair["missiles"]


@pytest.mark.parametrize("bad", [{"keys": 2 * USE + 1}, {"keys": -1}, {"aim": AIMS_A_TURN}, {"aim": 0.5}])
def test_controls_out_of_range_are_refused_and_change_nothing(begin, bad):
    rig, ann = begin()
    assert flown(rig, ann, 1, **{"keys": THRUST} | bad) == flown(*begin(), 0)
    assert {each["code"] for each in ann.heard("error")} == {"malformed"}


def test_a_game_goes_on_after_a_crash_from_a_moment_that_was_shown(begin):
    rig, ann = begin()
    for _ in range(5):
        flown(rig, ann, 1, keys=LEFT | MAIN)
    shown = {each["turn"]: each["view"]["moment"] for each in ann.heard("state")}
    rig.restart()
    ann = rig.returning("Ann", ann.game_id)
    tick = msgspec.convert(ann.state["view"], View).moment.tick
    assert max(shown) - tick <= 3 * TICKS_A_SECOND
    assert (ann.lobby["pause"], ann.state["view"]["moment"]) == ("saved", shown[tick])
    ann.do("resume")
    rig.play(4)
    assert ann.state["turn"] > tick
