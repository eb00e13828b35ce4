"""The coach's advice on many maps, taken without a window and resolved by the real rules."""

import dataclasses
import random

import msgspec
import pytest
from msgspec.structs import replace

from dragons_client.games.newworld.colonies.books import ColonyBooks
from dragons_client.games.newworld.guide.scene import Scene
from dragons_client.games.newworld.guide.syllabus import Syllabus
from dragons_client.games.registry import LESSONS
from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.units.steps import chart_after
from shared.games.newworld.checking import check_plan, standing_plan
from shared.games.newworld.colonies.colony import Build, ColonyOrders, Recruit, Upgrade
from shared.games.newworld.plan import Step, Transfer
from shared.games.newworld.units import edits
from shared.games.newworld.units.unit import UnitOrders

LESSON = next(each for each in LESSONS if each.game == "newworld")
RULES = GAME.load_rules(LESSON.rules)
ANY_LAND = {"map_code": "", "width": 36, "height": 32}


class Learner:
    def __init__(self, seed, **options):
        options = GAME.declaration.checked(LESSON.options | options, 2)
        self.world = GAME.setup(RULES, options, [0, 1], bytes([seed]) * 32)
        self.syllabus, self.taught = Syllabus(), []
        self.screen, self.chosen, self.armed, self.placing, self.marked = "map", None, None, None, None
        self._begin_turn()

    def _begin_turn(self):
        self.view = GAME.view(self.world, 0)
        self.plan = standing_plan(self.view)

    def end_turn(self):
        GAME.advance(self.world, [self.plan, standing_plan(GAME.view(self.world, 1))])
        self._begin_turn()

    def edit(self, plan):
        assert not isinstance(plan, str), plan
        self.plan, dropped = check_plan(self.view, self.plan, msgspec.to_builtins(plan, str_keys=True))
        assert not dropped
        self.view = replace(self.view, chart=chart_after(self.world, 0, self.plan.steps))
        self.armed = self.placing = None

    def order(self, *orders):
        self.edit(edits.with_orders(self.plan, self.chosen, UnitOrders(*orders)))

    def queue(self, job):
        colony = self.view.colonies[0].id
        self.edit(
            replace(self.plan, colonies={colony: ColonyOrders((*self.plan.colonies[colony].queue, job))})
        )

    def hint(self):
        seen = edits.as_planned(self.view, self.plan)
        scene = Scene(seen, self.plan, self.screen, self._offers, self.chosen, self.armed, self.placing)
        if self.placing and (colony := scene.colony):
            starred = ColonyBooks(seen, colony, self.plan.colonies[colony.id]).best_site(self.placing)
            scene = dataclasses.replace(scene, starred=starred)
        return self.syllabus.follow(scene)

    def _offers(self, name):
        marked = [
            each.kind for home in self.view.colonies for each in home.buildings if each.area == self.marked
        ]
        return any(
            name == f"recruit_{kind}" and each.at in marked for kind, each in RULES.colonies.recruits.items()
        )

    def obey(self):
        hint = self.hint()
        self.taught.append(self.syllabus.step.key)
        match hint.control.split("_", 1):
            case _ if hint.gesture == "read":
                self.syllabus.skip()
            case _ if hint.gesture == "drag":
                self.edit(edits.with_transfer(self.view, self.plan, Transfer(hint.piece, area=hint.onto)))
            case ["ready"]:
                self.end_turn()
            case ["tab", key]:
                self.screen = key
            case ["unit", _]:
                self.chosen, self.armed = hint.piece, None
            case ["halt", "missions"]:
                self.edit(edits.with_halt(self.plan, False))
            case ["mission", "explore"]:
                self.order("explore")
            case ["mission", command] | [("step" as command), "now"]:
                self.armed = command
            case ["map"]:
                self._click_map(hint.area)
            case ["build", kind]:
                self.placing = None if self.placing == kind else kind
            case ["colony", "land"] if self.placing:
                self.queue(Build(hint.area, self.placing))
            case ["colony", "land"]:
                self.marked = hint.area
            case ["colony", "upgrade"]:
                self.queue(Upgrade(self.marked))
            case ["recruit", kind]:
                self.queue(Recruit(self.marked, kind))
            case _:
                raise AssertionError(hint)

    def _click_map(self, area):
        if self.armed == "step":
            self.edit(edits.with_step(self.view, self.plan, Step(self.chosen, area)))
        elif not self.armed and any(area == colony.area for colony in self.view.colonies):
            self.screen = "colony"
        else:
            self.order(self.armed or "go", area)

    def obey_until(self, key=None):
        """Or to the end of the game."""
        while not self.world.outcome and (self.hint(), self.syllabus.step.key)[1] != key:
            assert len(self.taught) < 300, self.hint()
            self.obey()
        return self


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("land", [{}, ANY_LAND])
def test_whoever_obeys_is_taught_every_step_and_soon_wins(qapp, land, seed):
    learner = Learner(seed, **land).obey_until()
    assert list(dict.fromkeys(learner.taught)) == [step.key for step in learner.syllabus.steps]
    assert list(learner.world.outcome.winners) == [0]
    assert learner.world.turn <= 16


@pytest.mark.parametrize("seed", range(6))
def test_the_coach_leads_on_from_skipped_steps_wrong_screens_and_wasted_turns(qapp, seed):
    learner, dice = Learner(seed, **ANY_LAND), random.Random(seed)
    detours = [
        learner.syllabus.skip,
        learner.end_turn,
        lambda: setattr(learner, "screen", dice.choice(["units", "score", "nations"])),
        lambda: setattr(learner, "chosen", dice.choice(learner.view.units).id),
        lambda: setattr(learner, "placing", "church"),
        lambda: learner.edit(edits.with_halt(learner.plan, True)),
    ]
    for _ in range(40):
        if not learner.world.outcome:
            (dice.choice(detours) if dice.random() < 0.4 else learner.obey)()
    learner.obey_until()
    assert learner.view.colonies
    assert list(learner.world.outcome.winners) == [0]


def test_a_lesson_that_is_taken_up_again_goes_on_from_what_was_done(qapp):
    learner = Learner(1).obey_until("raise")
    learner.end_turn()
    learner.syllabus = Syllabus()
    learner.hint()
    assert learner.syllabus.step.key == "raise"
