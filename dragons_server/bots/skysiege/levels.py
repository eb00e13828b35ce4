"""Sky Siege's bots, by level. Each rests until ``acts_at``, while its last Steer stays held."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from dragons_server.bots.idle import IdleBot
from dragons_server.bots.skysiege import fighting
from dragons_server.bots.skysiege.buying import choose_dragon
from dragons_server.bots.skysiege.errands import Errand, choose_errand, spare_gold
from dragons_server.bots.skysiege.piloting import Controls, fly_to, perch, shun_the_sun
from dragons_server.bots.skysiege.skills import SKILLS, Level, Skill
from dragons_server.bots.skysiege.survey import Survey, place_of
from shared.dice import Dice
from shared.games.bot import LiveBot
from shared.games.skysiege.clock import TICKS_A_SECOND
from shared.games.skysiege.commands import AIMS_A_TURN, USE, Choose, Command, Steer, TradeIn, aim_at
from shared.games.skysiege.flight import Flight
from shared.games.skysiege.names import BREEDS
from shared.games.skysiege.orbits import drift
from shared.games.skysiege.view import View

_TICKS_A_PLAN = TICKS_A_SECOND
_PRESSING = 300
"""A raider keeps to a building that is at most this far beyond its reach, whoever defends it."""


class RandomBot(Struct):
    """Gives legal commands of every kind, with no thought."""

    dice: Dice
    acts_at: int = 0

    def act(self, view: View) -> Command | None:
        dice, own = self.dice, view.moment.own
        if view.moment.tick < self.acts_at or own is None:
            return None
        self.acts_at = view.moment.tick + dice.between(5, 25)
        roll = dice.below(100)
        if roll < 2 and own.refund is not None:
            return TradeIn()
        if roll < 10:
            return Choose(dice.pick(BREEDS))
        return Steer(dice.below(2 * USE), aim=dice.below(AIMS_A_TURN) if roll % 2 else None)


class Rider(Struct):
    """It remembers only its errand, so it can take over any seat."""

    dice: Dice
    level: Level
    errand: Errand | None = None
    acts_at: int = 0
    plans_at: int = 0
    winded: bool = False
    has_chosen: bool = False
    """Its next dragon."""

    def act(self, view: View) -> Command | None:
        tick, own = view.moment.tick, view.moment.own
        if tick < self.acts_at or own is None:
            return None
        skill, survey = SKILLS[self.level], Survey(view, own)
        # By its place in its team, so that bots think on different ticks and neither side is first.
        turn = sum(mate.seat < own.seat for mate in view.moment.mates)
        self.acts_at = tick + skill.rest - (tick + turn) % skill.rest
        if (flight := own.flight) is None:
            return self._buy(survey, skill)
        self.has_chosen = False
        self.winded = skill.wheels and fighting.is_winded(survey, flight, self.winded)
        if tick >= self.plans_at:
            self.errand = choose_errand(survey, flight, skill, self.errand)
            self.plans_at = tick + _TICKS_A_PLAN
        keys, heading = shun_the_sun(survey, flight, skill.rest) or self._controls(survey, flight, skill)
        return Steer(keys, aim=aim_at(heading))

    def _buy(self, survey: Survey, skill: Skill) -> Choose | None:
        """As late as it can, and again while it waits for gold."""
        waits_for_gold = not survey.own.wait and survey.tick >= self.plans_at
        if survey.own.wait > TICKS_A_SECOND or (self.has_chosen and not waits_for_gold):
            return None
        self.errand, self.has_chosen, self.plans_at = None, True, survey.tick + _TICKS_A_PLAN
        return choose_dragon(survey, skill, self.dice)

    def _controls(self, survey: Survey, flight: Flight, skill: Skill) -> Controls:
        errand, reach = self.errand, fighting.reach_of(survey, flight)
        is_busy = errand is not None and errand.task in ("heal", "build", "fetch")
        mark = fighting.dragon_mark(survey, flight, skill, reach if is_busy else max(skill.notice, reach))
        if errand and errand.task == "heal":
            controls = perch(survey, flight, errand.site)
            if mark and controls.keys == USE:
                keys, heading = fighting.shoot(survey, flight, skill, mark, self.dice)
                return Controls(keys | USE, heading)
            return controls
        if errand and errand.task == "raid" and survey.is_enemys(errand.site):
            has_reached = abs(survey.places[errand.site] - flight.place) < reach + _PRESSING
            if mark is None or has_reached:
                mark = fighting.building_mark(survey, errand.site)
        if mark:
            return fighting.attack(survey, flight, skill, mark, self.dice, self.winded)
        return self._run(survey, flight, errand) if errand else self._prowl(survey, flight)

    def _run(self, survey: Survey, flight: Flight, errand: Errand) -> Controls:
        place = survey.places[errand.site]
        if errand.task == "build" and spare_gold(survey) > 0:
            return perch(survey, flight, errand.site)
        if errand.task == "defend" and survey.foes:
            return fly_to(survey, flight, min(map(place_of, survey.foes), key=lambda each: abs(each - place)))
        if errand.task != "fetch":
            self.plans_at = survey.tick
        return fly_to(survey, flight, place, drift(survey.sky, survey.tick, errand.site))

    def _prowl(self, survey: Survey, flight: Flight) -> Controls:
        """With nothing to do, it makes for an enemy in the open, or else for its roost."""
        prey = [place for foe in survey.foes if not survey.guns_over(place := place_of(foe))]
        haunts = prey or [survey.places[work.site] for work in survey.standing("roost")] or [flight.place]
        return fly_to(survey, flight, min(haunts, key=lambda place: abs(place - flight.place)))


LEVELS: dict[str, Callable[[Dice], LiveBot[View, Command]]] = {
    "idle": IdleBot,
    "random": RandomBot,
    **{level: partial(Rider, level=level) for level in SKILLS},
    "caretaker": partial(Rider, level="normal"),
}
