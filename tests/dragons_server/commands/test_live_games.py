"""``simulate`` and ``rules`` with a live game."""

import json
import sys

import pytest

THRONE = ("simulate", "--game", "throne", "--json")


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    yield lambda *body, method="act": (tmp_path / "mine.py").write_text(
        f"class Bot:\n  def {method}(self, view):\n" + "".join(f"    {line}\n" for line in body)
    )
    sys.modules.pop("mine", None)


def test_a_turn_is_a_tick_and_a_stalemate_ends_at_the_minute_limit(run):
    _, out, _ = run(*THRONE, "--bots", "idle,idle", "--set", "minute_limit=2")
    assert json.loads(out).items() >= {"game": "throne", "turns": 120, "ended_by": "limit"}.items()


def test_a_lone_bot_needs_a_turn_limit(run):
    status, _, err = run(*THRONE, "--players", 1)
    assert (status, len(err.splitlines()), "--max-turns" in err) == (2, 1, True)
    assert json.loads(run(*THRONE, "--players", 1, "--max-turns", 9)[1])["turns"] == 9


@pytest.mark.parametrize(
    ("line", "report"),
    [
        ("return 1 / 0", "ZeroDivisionError"),
        ("return {'do': 'dance'}", "neither a command nor None"),
        ("return {'do': 'build', 'square': home}", "A city can be built only on a town."),
    ],
)
def test_an_authors_bot_plays_and_is_told_what_went_wrong(run, write_bot, line, report):
    write_bot(
        "home = view['owners'].index(view['seat'])",
        "print('troops', view['troops'][home])",
        "if view['tick'] == 1: return {'do': 'recruit', 'square': home}",
        "if view['tick'] == 2: return None",
        line,
    )
    status, out, err = run(*THRONE, "--bots", "mine:Bot,idle", "--max-turns", 3)
    assert (status, json.loads(out)["turns"]) == (0, 3)
    assert err.startswith("troops 0\ntroops 3\ntroops 3\nmine:Bot, seed 1, seat 0, turn 3: ")
    assert report in err


def test_a_bot_for_a_turn_game_is_refused_in_one_line(run, write_bot):
    write_bot("return {}", method="plan")
    status, _, err = run(*THRONE, "--bots", "mine:Bot")
    assert (status, len(err.splitlines()), "has no method act(self, view)" in err) == (2, 1, True)


def test_the_rules_that_are_shown_pass_the_check_and_an_edit_changes_the_game(run, tmp_path):
    file, shown = tmp_path / "mine.toml", run("rules", "show", "throne")[1]
    file.write_text(shown.replace("milliseconds = 1000", "milliseconds = 2000"))
    assert "good rules for Broken Throne" in run("rules", "check", file)[1]
    _, out, _ = run(*THRONE, "--bots", "idle,idle", "--set", "minute_limit=1", "--rules", file)
    assert json.loads(out)["turns"] == 30


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ("costs.biuld = 3", "did you mean build?"),
        ("costs.own_land = 0", "costs.own_land: Expected `int` >= 1"),
        ("board.ruins = 'crag'", "board.ruins: expected one of"),
        ("board.forest = 90", "add up to at most 100, not 113"),
        ("tick = { points = 0, points_a_city = 0 }", "nobody can move"),
        ("recruiting.people_a_troop = 81", "nobody can recruit"),
    ],
)
def test_a_mistake_in_a_rule_file_is_named(run, tmp_path, edit, cause):
    (file := tmp_path / "mine.toml").write_text(f"game = 'throne'\n{edit}")
    status, _, err = run("rules", "check", file)
    assert (status, cause in err) == (2, True)
