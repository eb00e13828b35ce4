"""Sky Siege in a real window, against a real server."""

import json

import pytest

from dragons_client.theme.comfort import set_chosen_keys
from tests.end_to_end.games.skysiege.aviator import Aviator
from tests.end_to_end.party import Party
from tests.end_to_end.player import CONTROL, Key

ENEMY_ROOST, MINE = 1, 2
# Nothing moves, shoots or pulls, and the mine is wide, so a slow machine takes longer but cannot fail.
MAP = """
title = "Yard"
reach = 1500
sites = [
    { name = "ours", kind = "roost", orbit = 900, period = 0, angle = 240, team = 0 },
    { name = "theirs", kind = "roost", orbit = 900, period = 0, angle = 300, team = 1 },
    { name = "mine", kind = "mine", orbit = 900, period = 0, angle = 270 },
]
"""
RULES = """
game = "skysiege"
map_files = { twin_orbits = "yard.toml", narrows = "unused.toml" }
sun.pull = 0
flight = { drag = 4.0 }
dragons.first_breed = "ember"
breeds.ember = { speed = 250, thrust = 1000, turning = 720, main = "flame" }
weapons.flame = { damage = 20, reload = 0.1, breath = 0, speed = 900, reach = 900, siege = 100 }
building.gold_a_second = 50
buildings.mine = { purses = 0.2, build_radius = 300 }
buildings.roost = { health = 100, build_radius = 130 }
"""


@pytest.fixture
def party(qtbot, tmp_path):
    (tmp_path / "yard.toml").write_text(MAP)
    (tmp_path / "unused.toml").write_text(MAP.replace("Yard", "Unused"))
    (tmp_path / "rules.toml").write_text(RULES)
    with Party(qtbot, tmp_path, Aviator, ["--rules", str(tmp_path / "rules.toml")]) as party:
        yield party
    set_chosen_keys({})


def sortie(party):
    ann = party.window("Ann")
    ann.create("Yard", 2, ["idle"], game="skysiege", wait_seconds=1)
    ann.start()
    # Fewer frames than ticks, as on a slow machine, which is also cheaper.
    ann.table.frames.setInterval(60)
    ann.take_wing()
    return ann


def test_a_player_changes_a_key_and_despite_a_crash_flies_builds_wins_and_looks_back(party):
    ann = sortie(party)
    assert ann.fits("frame")
    fly_by_i(ann)
    outlast_a_crash(ann, party.server)

    ann.fly_to(MINE, within=180, key=Key.Key_I)
    with ann.holding(Key.Key_E):
        ann.wait(lambda: ann.holds(MINE), "the mine")
    ann.wait_for_log("finished by you")

    ann.fly_to(ENEMY_ROOST, within=400, key=Key.Key_Up)
    with ann.holding(Key.Key_Space):
        ann.wait(lambda: ann.lobby.outcome or not ann.point_at(ENEMY_ROOST), "the roost to fall")
    assert (ann.lobby.outcome.ended_by, ann.lobby.outcome.winners) == ("roosts", [0])

    ann.click("ending_replay")
    stage = ann.find("afterwards").stage
    ann.wait(lambda: stage.scene, "the last moment")
    assert {work.site for work in stage.scene.moment.works} == {0, MINE}
    ann.press(Key.Key_Home)
    ann.wait(lambda: {work.site for work in stage.scene.moment.works} == {0, ENEMY_ROOST}, "the first moment")
    ann.press(Key.Key_Space)
    ann.wait(lambda: ann.find("replay_turn").value() > 1, "the replay to play")


@pytest.mark.parametrize("bots", [["idle"], []])
def test_a_spectator_joins_in_with_one_click(party, bots):
    host = party.wire("Host")
    host.ok("create_game", game="skysiege", name="Yard", seats=2, bots=bots, options={"wait_seconds": 1})
    if not bots:
        party.wire("Other", 1)
    host.ok("start", game_id=1)
    cy = party.window("Cy")
    cy.press_in_row("watch", "Yard")
    cy.click("join_in")
    cy.wait(lambda: cy.lobby.your_seat == 2 - len(bots), "a seat")
    cy.take_wing()
    assert not cy.sees("join_in")


def fly_by_i(ann):
    ann.press(Key.Key_Slash, CONTROL)
    ann.click("change_keys")
    ann.click("key_skysiege.thrust_0")
    ann.press(Key.Key_I)
    ann.wait(lambda: ann.lobby.pause, "the game to wait for the dialog")
    ann.click("close_rebinding")
    ann.wait(lambda: not ann.lobby.pause, "the game to go on")
    stored = json.loads((ann.data_dir / "settings.json").read_text())
    assert stored["keys"] == {"skysiege.thrust": ["I", "Up"]}


def outlast_a_crash(ann, server):
    server.kill()
    ann.wait_for_text("The connection is lost")
    assert not ann.table.frames.isActive()
    server.start()
    ann.wait(lambda: not ann.is_offline, "the server")
    ann.click("resume")
    ann.take_wing()
