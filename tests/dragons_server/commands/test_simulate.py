import json

import pytest


def lines(run, *arguments):
    status, out, _ = run("simulate", "--json", *arguments)
    assert status == 0
    return [json.loads(line) for line in out.splitlines()]


def test_json_gives_one_line_a_game_with_the_bots_repeated_over_the_seats(run):
    games = lines(
        run, "--bots", "normal,idle", "--players", 3, "--seed", 5, "--games", 2, "--set", "month_limit=8"
    )
    assert [game["seed"] for game in games] == [5, 6]
    for game in games:
        assert list(game) == [
            "game",
            "seed",
            "turns",
            "ended_by",
            "winners",
            "seats",
            "state_hash",
            "turn_ms",
            "resolve_ms",
        ]
        assert (game["turns"], game["ended_by"]) == (8, "limit")
        assert [seat["bot"] for seat in game["seats"]] == ["normal", "idle", "normal"]
        assert game["seats"][1] == {"bot": "idle", "rank": 3, "out_at": None}


def test_jobs_change_no_result(run):
    alone, together = (lines(run, "--max-turns", 4, "--games", 3, "--jobs", jobs) for jobs in (1, 2))
    assert [game["state_hash"] for game in alone] == [game["state_hash"] for game in together]
    assert {(game["turns"], game["ended_by"]) for game in alone} == {(4, "limit")}


def test_an_edited_rule_file_is_played_by(run, tmp_path):
    (tmp_path / "rules.toml").write_text("[score]\ncity = 5000\n")
    (game,) = lines(run, "--rules", tmp_path / "rules.toml", "--set", "winning_score=5000", "--max-turns", 3)
    assert (game["turns"], game["ended_by"]) == (1, "score")


def test_without_json_there_is_a_summary(run):
    status, out, _ = run("simulate", "--max-turns", 2, "--games", 2)
    assert status == 0
    assert "Ended by: limit 2" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--game", "chess"], "no game 'chess'"),
        (["--bots", "normal,genius"], "no bot 'genius'"),
        (["--players", "33"], "1 to 32 players"),
        (["--players", "1", "--bots", "idle,idle"], "only 1 player"),
        (["--set", "widht=20"], "did you mean width?"),
        (["--set", "width"], "OPTION=VALUE"),
        (["--set", "width=wide"], "a whole number from 16 to 255"),
        (["--set", "width=16", "--set", "height=12"], "too small for 6 players"),
        (["--set", "map_code=here"], "not a map code"),
        (["--scenario", "picnic"], "no scenario 'picnic'"),
        (["--rules", "nowhere.toml"], "nowhere.toml: No such file"),
        (["--games", "0"], "--games"),
    ],
)
def test_a_mistake_is_one_line_that_names_its_cause(run, arguments, cause):
    status, out, err = run("simulate", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
