import pytest

from dragons_server.bots.registry import new_bot
from dragons_server.games.throne.game import GAME
from dragons_server.simulation import Setup, play
from shared.dice import Dice
from shared.games.throne.commands import Build, Move, Recruit
from shared.games.throne.events import Fought, Taken
from tests.dragons_server.games.throne.builder import RULES, do, wait, world_of

THINKING = ["easy", "normal", "hard", "caretaker"]


def run(level, world, ticks, start=1):
    """The commands that seat 0's bot gives, and their events."""
    bot, commands, events = new_bot("throne", level, Dice.seeded()), [], []
    world.tick = start
    for _ in range(ticks):
        if not world.outcome and (command := bot.act(GAME.view(world, 0))):
            commands.append(command)
            events += do(world, command)
        wait(world, 1)
    return commands, events


@pytest.mark.parametrize(("better", "worse"), [("hard", "easy"), ("normal", "random"), ("easy", "idle")])
def test_a_level_conquers_one_well_below_it(better, worse):
    result = play(Setup("throne", [worse, better], GAME.declaration.checked({}, 2), RULES), 1)
    assert (result.ended_by, result.winners) == ("last_standing", [1])


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_recruits_takes_a_town_behind_crags_and_builds_on_it(level):
    world = world_of("Ca . # t", ". . # .", ". . . .", points=0)
    commands, _ = run(level, world, 70)
    assert commands[0] == Recruit(0)
    assert Build(3) in commands


@pytest.mark.parametrize("level", THINKING)
def test_no_bot_falls_on_a_player_in_the_first_minute(level):
    rows = ("Ca30 . Cb", ". . .")
    assert not any(isinstance(event, Taken) for event in run(level, world_of(*rows), 59)[1])
    assert any(isinstance(event, Taken) for event in run(level, world_of(*rows), 59, start=300)[1])


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_goes_round_a_team_mate_to_the_rival(level):
    world = world_of("Ca40 Cb . Cc2", ". . . .", teams=[0, 0, 1])
    _, events = run(level, world, 60, start=300)
    assert {event.defender for event in events if isinstance(event, Fought)} == {2}
    assert (world.troops[1], world.outcome.winners) == (0, [0, 1])


@pytest.mark.parametrize("level", THINKING)
def test_nor_does_it_march_through_an_empty_city_on_its_way_to_a_town(level):
    world = world_of("Ca9 Cb t tb", "~ ~ ~ ~")
    run(level, world, 59)
    assert world.owners[1:3] == [1, 0]


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(
    ("row", "start", "owner"),
    [
        ("Ca9 . . t Cb .", 1, None),
        ("Ca9 . . t Cb .", 300, 0),
        ("Ca9 . . t Cb tb", 1, 0),
        ("Ca9 . . t . . . Cb", 1, 0),
    ],
)
def test_the_truce_leaves_a_slow_starter_the_town_at_their_gate(level, row, start, owner):
    world = world_of(row.replace("Cb", "Cb99"))
    run(level, world, 50, start)
    assert world.owners[3] == owner


def test_a_bot_brings_up_more_troops_when_it_must_attack_from_a_swamp():
    _, events = run("hard", world_of("Ca90 . ~a30 Cb10"), 20, start=300)
    assert any(isinstance(event, Fought) for event in events)


def test_hard_brings_troops_to_a_threatened_city():
    commands, _ = run("hard", world_of("ta20 Ca . .b12 . Cb99"), 4)
    assert Move(0, 1, 8) in commands


def test_a_bot_gives_at_most_one_command_a_second():
    world = GAME.setup(RULES, GAME.declaration.checked({}, 2), [0, 1], b"")
    assert GAME.bot_beats / GAME.tick_seconds(world) <= 1
