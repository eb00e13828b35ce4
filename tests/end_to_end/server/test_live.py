"""A live game on a real server: what its wire gives away, and how it comes through a crash and a move."""

import json
import re
from itertools import pairwise

import pytest

from shared.games.throne.squares import neighbours
from tests.end_to_end.server.raider import finished
from tests.end_to_end.server_process import ServerProcess

ARMY, HIDDEN = 900, 637
RULES = f"""
game = "throne"
tick.points = 1000
start = {{ points = 1000, troops = {ARMY} }}
costs = {{ own_land = 1, other_land = 1 }}
board = {{ forest = 60, mountain = 0, swamp = 0, crag = 0 }}
"""


@pytest.fixture
def server(tmp_path):
    (tmp_path / "woods.toml").write_text(RULES)
    with ServerProcess(tmp_path / "server", arguments=["--rules", tmp_path / "woods.toml"]) as server:
        yield server


def begun(server):
    """Ann, Bob and Ann's view, once she has points to spare."""
    ann, bob = server.player("Ann"), server.player("Bob")
    ann.ok(
        "create_game", game="throne", name="Woods", seats=2, options={"pace": 1000, "width": 10, "height": 10}
    )
    bob.ok("join", game_id=1)
    ann.ok("start", game_id=1)
    return ann, bob, ann.wait_for("state", turn=5)["view"]


def march(client, way, troops):
    """Returns the view that shows its last step."""
    for source, target in pairwise(way):
        command = {"do": "move", "source": source, "target": target, "troops": troops}
        client.ok("command", game_id=1, command=command)
    heard = len(client.news)
    while not (views := [each["view"] for each in client.news[heard:] if each["type"] == "state"]):
        client.news.append(client.receive())
    return views[0]


def way_to(view, start, goals):
    """The shortest, over nobody's land."""
    around, ways, seen = neighbours(view["width"], view["height"]), [[start]], {start}
    for way in ways:
        for step in around[way[-1]]:
            if step in goals:
                return [*way, step]
            if step not in seen and view["owners"][step] is None:
                seen.add(step)
                ways.append([*way, step])
    raise AssertionError("there is no way")


def all_heard(client):
    client.ok("ping")
    return client.news


def test_a_rivals_troops_in_a_forest_are_never_on_the_wire(server):
    ann, bob, view = begun(server)
    eve = server.player("Eve")
    eve.ok("watch", game_id=1)
    forests = {square for square, ground in enumerate(view["terrain"]) if ground == "forest"}
    *open_ground, forest = way_to(view, view["owners"].index(0), forests)
    march(ann, open_ground, ARMY)
    view = march(ann, [open_ground[-1], forest], HIDDEN)
    assert view["troops"][forest] == HIDDEN
    march(bob, way_to(view, view["owners"].index(1), {forest}), 30)
    ann.ok("pause", game_id=1)
    assert bob.refusal("replay", game_id=1, turn=1)["code"] == "wrong_state"
    survivors = [each for each in all_heard(ann) if each["type"] == "state"][-1]["view"]["troops"][forest]
    assert 400 < survivors < HIDDEN
    heard = [all_heard(bob), all_heard(eve)]
    server.stop()
    server.start()
    bob = server.player("Bob", "login")
    bob.ok("join", game_id=1)
    heard.append(all_heard(bob))

    for news in heard:
        last = [each for each in news if each["type"] == "state"][-1]["view"]
        assert (last["owners"][forest], last["troops"][forest]) == (0, None)
        # The counts are above every square's number and every tick here, and below all points.
        assert not re.search(rf"(?<![\d.])({HIDDEN}|{survivors})\b", json.dumps(news))
    for news in heard[:2]:
        events = [event for each in news for event in each.get("events", []) if event.get("target") == forest]
        entering, _, battle = events
        assert (entering["troops"], battle["defenders"], battle["defenders_lost"]) == (None, None, None)


def test_a_live_game_comes_through_a_crash_and_moves_to_another_server(server, tmp_path, operator):
    ann, _, view = begun(server)
    city = view["owners"].index(0)
    march(ann, [city, neighbours(view["width"], view["height"])[city][0]], 5)
    operator.rows(server.data_dir, "pause", 1)
    ann.news.clear()
    ann.ok("join", game_id=1)
    before = [each for each in all_heard(ann) if each["type"] == "state"][-1]
    server.kill()
    assert operator.rows(server.data_dir, "games")[1][2:5] == ["throne", "paused", str(before["turn"])]
    operator.rows(server.data_dir, "export", 1, tmp_path / "woods.dragons")
    codes = dict(operator.rows(tmp_path / "other", "import", tmp_path / "woods.dragons")[3:])
    with ServerProcess(tmp_path / "other") as other:
        ann = other.player("Ann")
        ann.ok("claim_seat", game_id=1, code=codes["Ann"])
        assert ann.wait_for("state") == before
        ann.ok("resume", game_id=1)
        assert ann.wait_for("state", turn=before["turn"] + 1)["view"]["troops"][city] == ARMY - 5


def test_an_authors_bot_that_only_plans_is_told_what_a_live_game_needs_and_takes_no_seat(server):
    server.player("Ann").ok("create_game", game="throne", name="Woods", seats=2)
    status, _, err = finished(server, "--join", 1)
    assert (status, "no method act(self, view), which Broken Throne needs" in err) == (2, True)
    assert server.player("Bob").ok("join", game_id=1)["seat"] == 1
