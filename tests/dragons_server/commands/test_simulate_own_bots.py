"""Bots named as module:Class: the command line loads them, and nothing else does."""

import json
import sys

import pytest

from dragons_server.bots.registry import loaded_bot, new_bot
from shared.dice import Dice
from shared.mistake import Mistake
from tests.end_to_end.server_process import CHECKOUT


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    yield lambda *body: (tmp_path / "mine.py").write_text(
        "class Bot:\n  def plan(self, view):\n" + "".join(f"    {line}\n" for line in body)
    )
    sys.modules.pop("mine", None)


def test_the_example_beats_an_idle_bot_in_worker_processes_with_no_complaint(run, monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    arguments = ["--bots", "examples.raider:Raider,idle", "--set", "month_limit=20", "--games", 2, "--json"]
    for jobs in (1, 2):
        status, out, err = run("simulate", *arguments, "--jobs", jobs)
        assert (status, err) == (0, "")
        assert [json.loads(line)["winners"] for line in out.splitlines()] == [[0], [0]]


@pytest.mark.parametrize(
    ("line", "report"),
    [
        ("return 1 / 0", "ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        ("return None", "It returned NoneType"),
        ("return {'peace': {1}}", "set is not JSON serializable"),
        ("return {'cities': {home['id']: {'tax': 500}}}", "dropped cities."),
    ],
)
def test_a_bot_that_goes_wrong_keeps_its_last_plan_and_its_author_is_told(run, write_bot, line, report):
    write_bot(
        "home = view['cities'][0]",
        "print('tax', view['month'], home['orders']['tax'])",
        "if view['month'] == 1: return {'cities': {home['id']: {'tax': 13}}}",
        line,
    )
    status, out, err = run("simulate", "--bots", "mine:Bot,idle", "--max-turns", 3, "--json")
    assert (status, json.loads(out)["turns"]) == (0, 3)
    assert "mine:Bot, seed 1, seat 0, turn 2: " in err
    assert report in err
    assert "tax 3 13" in err


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("mine:Other", "has no attribute 'Other'"),
        ("./mine.py:Bot", "expected module:Class"),
        ("fractions:Fraction", "has no method plan"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_one_clear_line(run, write_bot, name, cause):
    write_bot("return {}")
    status, _, err = run("simulate", "--bots", name)
    assert (status, len(err.splitlines())) == (2, 1)
    assert cause in err


def test_the_level_in_a_stored_or_imported_game_is_never_taken_for_a_module(write_bot, tmp_path):
    write_bot("return {}")
    sys.path.insert(0, str(tmp_path))
    with pytest.raises(Mistake):
        new_bot("talisman", "mine:Bot", Dice.seeded())
    with pytest.raises(Mistake):
        loaded_bot("talisman", "mine:Bot", b"\x80")
    assert "mine" not in sys.modules
