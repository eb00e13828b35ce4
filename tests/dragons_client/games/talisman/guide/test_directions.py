"""The coach's advice on many maps, taken without a window and resolved by the real rules."""

import pytest
from msgspec.structs import replace

from dragons_client.games.registry import LESSONS
from dragons_client.games.talisman.guide.scene import Scene
from dragons_client.games.talisman.guide.syllabus import Syllabus
from dragons_server.games.talisman.game import GAME
from shared.games.talisman.edits import sent_to, standing_plan, with_dragon

LESSON = next(each for each in LESSONS if each.game == "talisman")
AT_HOME = {"nest", "heat", "research", "tax", "cast", "thrift"}


def campaign(seed):
    """Skips the steps that move no dragon, and obeys the rest. Returns the world as it ends."""
    options = GAME.declaration.checked(LESSON.options, 2)
    world = GAME.setup(GAME.load_rules(LESSON.rules), options, [0, 1], bytes([seed]) * 32)
    syllabus, screen, chosen = Syllabus(), "map", ()
    syllabus.passed |= AT_HOME
    view = GAME.view(world, 0)
    plan = standing_plan(view)
    for _ in range(100):
        hint = syllabus.follow(Scene(view, plan, screen, False, chosen, lambda _: False))
        orders = plan.dragons.get(chosen[0]) if chosen else None
        match hint.control:
            case "ready":
                GAME.advance(world, [plan, standing_plan(GAME.view(world, 1))])
                if world.outcome:
                    return world
                view = GAME.view(world, 0)
                plan = standing_plan(view)
            case "dragon_bar":
                chosen = (hint.piece,)
            case "change_mission" | "tab_map":
                screen = "map" if hint.control == "tab_map" else "quest"
            case "map" | "fly_home":
                plan = with_dragon(plan, chosen[0], sent_to(view, orders, hint.area or view.home))
            case "errand_store":
                plan = with_dragon(plan, chosen[0], replace(orders, parts="store"))
            case "mission_explore":
                plan = with_dragon(plan, chosen[0], replace(orders, mission="explore"))
    raise AssertionError(f"stuck in month {view.month} at {hint}")


@pytest.mark.parametrize("seed", range(12))
def test_the_coach_leads_to_the_talisman_on_any_map(qapp, seed):
    outcome = campaign(seed).outcome
    assert (outcome.ended_by, outcome.winners) == ("talisman", [0])
