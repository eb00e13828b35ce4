import pytest

from dragons_server.bots.newworld.leanings import Leaning
from dragons_server.bots.newworld.skills import SKILLS, heeded
from dragons_server.games.newworld.colonies.founding import add_colony
from tests.dragons_server.bots.newworld.scenes import neighbours
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.builder import unit, world_of


@pytest.mark.parametrize(("level", "turns"), [("hard", 12), ("normal", 3), ("easy", 2)])
def test_a_lower_level_spends_on_its_abilities_in_fewer_turns_but_always_courts(level, turns):
    leaning = Leaning(builds=True, preaches=True, peddles=True, courts=True)
    played = [heeded(leaning, SKILLS[level], turn) for turn in range(12)]
    assert (played.count(leaning), played.count(Leaning(courts=True))) == (turns, 12 - turns)


@pytest.mark.parametrize(
    ("level", "turn", "sets_out"),
    [
        ("hard", 1, True),
        ("caretaker", 1, True),
        ("normal", 9, False),
        ("normal", 10, True),
        ("easy", 24, False),
        ("easy", 25, True),
    ],
)
def test_a_lower_levels_explorers_set_out_later(level, turn, sets_out):
    world = world_of(teams=(0,))
    world.turn = turn
    add_colony(world, 0, (2, 2))
    explorer = unit(world, 0, "explorer", (3, 3))
    (plan,) = Table([level], world=world).plans()
    assert (plan.units[explorer.id].mission == "explore") == sets_out


@pytest.mark.parametrize("level", SKILLS)
def test_no_level_begins_a_war_before_its_turn(level):
    table, _ = neighbours(level, 6)
    table.world.turn = SKILLS[level].war_from - 3
    assert not table.play(3).world.at_war(0, 1)
    assert table.play(3).world.at_war(0, 1)
