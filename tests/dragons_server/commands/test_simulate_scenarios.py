import pytest

from tests.dragons_server.commands.test_simulate import lines

SHORT = ("--players", 2, "--bots", "idle")
FLAGSHIP = ("--scenario", "flagship")


def test_scenarios_stack_and_take_their_options(run):
    both = (*FLAGSHIP, "--scenario", "winter", "--set", "winter_months=10")
    (game,) = lines(run, *SHORT, *both, "--host-log")
    assert game["turns"] == 10
    assert "flagship_spoils" in "\n".join(game["host_log"])


def test_a_seats_own_option_changes_the_game_and_shows_in_the_printed_log(run):
    usual = (*SHORT, *FLAGSHIP, "--max-turns", 1, "--set", "flagship_piece=seats")
    own = (*usual, "--set", "flagship_breed.1=stealthy")
    assert lines(run, *usual)[0]["state_hash"] != lines(run, *own)[0]["state_hash"]
    assert "stealthy" in run("simulate", *own, "--host-log")[1]
    assert "stealthy" not in run("simulate", *own)[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--scenario", "flag"], "it offers winter, flagship"),
        (["--game", "throne", *FLAGSHIP], "it has none"),
        (["--set", "flagship_spoils=10"], "needs --scenario flagship"),
        ([*FLAGSHIP, "--set", "flagship=off"], "turns off"),
        ([*FLAGSHIP, "--set", "flagship_leash=rope"], "one of none, city, home"),
        ([*FLAGSHIP, "--set", "flagship_breed.1=swift"], "flagship_piece"),
        ([*FLAGSHIP, "--set", "flagship_breed.6=swift"], "no seat 6"),
        (["--host-log"], "give --scenario"),
    ],
)
def test_a_mistake_is_one_line_that_names_its_cause(run, arguments, cause):
    status, out, err = run("simulate", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
