"""Talisman's bots, by level."""

from collections.abc import Callable

from msgspec import Struct

from dragons_server.bots.talisman.campaign import command_dragons
from dragons_server.bots.talisman.haphazard import RandomBot
from dragons_server.bots.talisman.scholarship import choose_casts, choose_research
from dragons_server.bots.talisman.stewardship import invest, set_taxes, tend_eggs
from shared.dice import Dice
from shared.games.bot import Bot
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View


class IdleBot(Struct):
    dice: Dice

    def plan(self, view: View) -> Plan:
        return standing_plan(view)


class NormalBot(Struct):
    dice: Dice

    def plan(self, view: View) -> Plan:
        plan = command_dragons(view, standing_plan(view))
        plan = set_taxes(view, plan)
        plan = tend_eggs(view, plan)
        plan = choose_casts(view, plan)
        plan = choose_research(view, plan, self.dice)
        return invest(view, plan)


LEVELS: dict[str, Callable[[Dice], Bot[View, Plan]]] = {
    "idle": IdleBot,
    "random": RandomBot,
    "normal": NormalBot,
    "caretaker": NormalBot,
}
