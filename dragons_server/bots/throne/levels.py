"""Broken Throne's bots, by level."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from dragons_server.bots.idle import IdleBot
from dragons_server.bots.throne.aims import choose_goal
from dragons_server.bots.throne.skills import SKILLS, Level, Skill
from dragons_server.bots.throne.survey import Survey
from dragons_server.bots.throne.warfare import advance_on, defend
from shared.dice import Dice
from shared.games.bot import LiveBot
from shared.games.throne.checking import refusal
from shared.games.throne.commands import Build, Command, Destroy, Move, Recruit
from shared.games.throne.formulas import most_troops, move_cost, recruit_yield
from shared.games.throne.terrain import Terrain
from shared.games.throne.view import View

_TICKS_A_PLAN = 12
_WAVE = 40
"""Points. It saves no longer than this for one move, and sends a large army in parts."""


class RandomBot(Struct):
    """Gives legal commands of every kind, with no thought."""

    dice: Dice

    def act(self, view: View) -> Command | None:
        dice, armies = self.dice, list(Survey(view).own)
        if not view.waits:
            return None
        roll, settlement = dice.below(200), dice.pick(list(view.waits))
        command: Command = (
            Destroy(settlement) if roll == 0 else Build(settlement) if roll < 40 else Recruit(settlement)
        )
        if roll >= 80 and armies:
            target = dice.pick(view.around(source := dice.pick(armies)))
            command = Move(source, target, dice.between(1, max(1, most_troops(view, source, target))))
        return None if refusal(view, command) else command


class Warlord(Struct):
    """It remembers only its goal and the way there, so it can take over any realm."""

    dice: Dice
    level: Level
    goal: int | None = None
    ways: list[int] = []
    plans_at: int = 0
    acts_at: int = 0

    def act(self, view: View) -> Command | None:
        if recruit := _recruit(view):
            return recruit
        if view.tick < self.acts_at or not view.waits:
            return None
        skill = SKILLS[self.level]
        command = self._spend(Survey(view), skill)
        if isinstance(command, Move) and view.points >= max(_WAVE, move_cost(view, command.target)):
            affordable = most_troops(view, command.source, command.target)
            command = Move(command.source, command.target, min(command.troops, affordable))
        if command is None or refusal(view, command):
            return None
        self.acts_at = view.tick + skill.rest
        return command

    def _spend(self, survey: Survey, skill: Skill) -> Command | None:
        view = survey.view
        assert view.seat is not None
        if skill.defends and (move := defend(survey)):
            return move
        self._plan(survey, skill)
        towns = [
            town for town in view.waits if view.terrain[town] is Terrain.TOWN and not survey.threat(town)
        ]
        if towns:
            cheap = self.goal is not None and view.owners[self.goal] is None
            saves = view.players[view.seat].cities < skill.thrifty and not cheap
            if saves or view.points >= view.rules.costs.build:
                return Build(max(towns, key=lambda town: _safety(survey, town)))
        move = None if self.goal is None else advance_on(survey, skill, self.goal, self.ways)
        if move and view.tick < skill.truce and survey.is_rivals_settlement(move.target):
            self.plans_at = view.tick
            return None
        return move

    def _plan(self, survey: Survey, skill: Skill) -> None:
        view = survey.view
        owner = None if self.goal is None else view.owners[self.goal]
        if view.tick >= self.plans_at or (owner is not None and not view.is_rival(owner)):
            self.goal = choose_goal(survey, skill, self.goal)
            self.ways = [] if self.goal is None else survey.ways_to(self.goal, view.tick < skill.truce)
            self.plans_at = view.tick + (2 if self.goal is None else _TICKS_A_PLAN + self.dice.below(5))


def _recruit(view: View) -> Recruit | None:
    ready = (square for square, wait in view.waits.items() if not wait and recruit_yield(view, square))
    return next(map(Recruit, ready), None)


def _safety(survey: Survey, town: int) -> int:
    return min((survey.steps(town, foe) for foe in survey.foes), default=0)


LEVELS: dict[str, Callable[[Dice], LiveBot[View, Command]]] = {
    "idle": IdleBot,
    "random": RandomBot,
    **{level: partial(Warlord, level=level) for level in SKILLS},
    "caretaker": partial(Warlord, level="normal"),
}
