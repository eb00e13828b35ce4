"""Talisman's bots, by level."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from dragons_server.bots.talisman.campaign import command_dragons
from dragons_server.bots.talisman.diplomacy import deal
from dragons_server.bots.talisman.haphazard import RandomBot
from dragons_server.bots.talisman.sorcery import choose_casts
from dragons_server.bots.talisman.stewardship import run_realm
from dragons_server.bots.talisman.survey import Survey
from dragons_server.bots.talisman.tempers import STYLES, Skill, Style, Temper, suited, temper_of
from shared.dice import Dice
from shared.games.bot import Bot
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.plan import Plan
from shared.games.talisman.rules import SCHOOLS, School
from shared.games.talisman.view import View


class IdleBot(Struct):
    dice: Dice

    def plan(self, view: View) -> Plan:
        return standing_plan(view)


class Wizard(Struct):
    """It plans each month from the view alone, so it can take over any realm."""

    dice: Dice
    skill: Skill
    style: Style
    school: School
    """Its favourite."""
    deals: bool = True
    """Whether it may give gifts and change truces."""

    def temper(self) -> Temper:
        return temper_of(self.skill, self.style)

    def plan(self, view: View) -> Plan:
        plan, temper = standing_plan(view), suited(self.temper(), view)
        if view.is_out:
            return plan
        survey = Survey(view)
        plan = command_dragons(survey, plan, temper)
        if self.deals:
            plan = deal(view, plan, temper)
        return run_realm(view, choose_casts(survey, plan), temper, self.school, self.dice)


def _wizard(skill: Skill, dice: Dice, style: Style | None = None, deals: bool = True) -> Wizard:
    styles = [style] if style else list(STYLES)
    return Wizard(dice, skill, dice.pick(styles), dice.pick(SCHOOLS), deals)


LEVELS: dict[str, Callable[[Dice], Bot[View, Plan]]] = {
    "idle": IdleBot,
    "random": RandomBot,
    "easy": partial(_wizard, "easy"),
    "normal": partial(_wizard, "normal"),
    "hard": partial(_wizard, "hard"),
    **{f"hard:{style}": partial(_wizard, "hard", style=style) for style in STYLES},
    "caretaker": partial(_wizard, "normal", deals=False),
}
