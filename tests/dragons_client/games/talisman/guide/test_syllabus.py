import pytest
from msgspec.structs import replace

from dragons_client.games.talisman.guide.scene import Scene
from dragons_client.games.talisman.guide.syllabus import Syllabus
from shared.games.talisman.edits import standing_plan, with_research
from shared.games.talisman.plan import Research
from tests.dragons_client.games.talisman.map import scene


def seen(view, plan=None, screen="map", drafting=False):
    chosen = tuple(dragon.id for dragon in view.dragons[:1])
    return Scene(view, plan or standing_plan(view), screen, drafting, chosen, lambda _: False)


def step(syllabus, key):
    return next(each for each in syllabus.steps if each.key == key)


@pytest.fixture
def syllabus(qapp):
    return Syllabus()


def test_a_step_done_early_is_not_asked_for_later(syllabus):
    view = scene.view(rules=replace(scene.RULES, spells={}))
    idle = with_research(standing_plan(view), Research())
    syllabus.follow(seen(view, idle))
    assert "research" not in syllabus.passed
    syllabus.follow(seen(view, with_research(idle, Research(gold=50, spells=("mend",)))))
    syllabus.follow(seen(view, idle))
    assert "research" in syllabus.passed


def test_an_edit_that_is_held_back_does_not_count_yet(syllabus):
    hint = syllabus.follow(seen(scene.view(), screen="quest", drafting=True))
    assert (hint.control, syllabus.passed) == ("quest_done", set())


def test_every_step_but_the_last_can_be_skipped(syllabus):
    for _ in range(2 * len(syllabus.steps)):
        syllabus.skip()
    assert syllabus.step.key == "win"


@pytest.mark.parametrize("key", ["choose", "city", "clues", "vault"])
def test_a_player_who_has_lost_every_dragon_is_led_to_the_eggs(syllabus, key):
    view = scene.view(dragons=[])
    plan = replace(standing_plan(view), nests=(None,) * 4)
    assert step(syllabus, key).hint(seen(view, plan)).control == "tab_eggs"


def test_with_no_free_city_in_sight_the_player_is_told_to_explore(syllabus):
    view = scene.view(known_cities=[])
    plan = standing_plan(view)
    plan = replace(plan, dragons={key: replace(each, mission="guard") for key, each in plan.dragons.items()})
    assert step(syllabus, "city").hint(seen(view, plan, "quest")).control == "mission_explore"
