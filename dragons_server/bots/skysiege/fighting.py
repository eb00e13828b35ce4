"""Whom to shoot at, where to point, and when to break off."""

from cmath import phase, rect
from math import atan2, copysign, radians, remainder, tau
from typing import NamedTuple

from dragons_server.bots.skysiege.piloting import Controls, fly_to, off_course
from dragons_server.bots.skysiege.skills import Skill
from dragons_server.bots.skysiege.survey import Survey, place_of
from shared.dice import Dice
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.commands import BRAKE, MAIN, SPECIAL, THRUST
from shared.games.skysiege.flight import Flight
from shared.games.skysiege.formulas import lead, muzzle_velocity
from shared.games.skysiege.names import BREEDS
from shared.games.skysiege.orbits import drift
from shared.games.skysiege.rules import Weapon
from shared.games.skysiege.view import SHIELDED

_WHEEL = 400
"""How far ahead a circling dragon looks."""


class Mark(NamedTuple):
    place: complex
    velocity: complex
    radius: int
    is_dragon: bool


def dragon_mark(survey: Survey, flight: Flight, skill: Skill, within: float) -> Mark | None:
    place, best, least = flight.place, None, 0.0
    for foe in survey.foes:
        distance = abs(place_of(foe) - place)
        if distance <= within and not foe.flags & SHIELDED:
            toil = distance + 2 * foe.health * skill.finishes
            if best is None or toil < least:
                best, least = foe, toil
    if best is None:
        return None
    radius = survey.rules.breeds[BREEDS[best.breed]].radius
    return Mark(place_of(best), complex(best.vx, best.vy), radius, True)


def building_mark(survey: Survey, site: int) -> Mark:
    radius = survey.rules.buildings[survey.kind(site)].radius
    return Mark(survey.places[site], drift(survey.sky, survey.tick, site), radius, False)


def reach_of(survey: Survey, flight: Flight) -> int:
    return survey.rules.weapons[survey.rules.breeds[flight.breed].main].reach


def is_winded(survey: Survey, flight: Flight, was_winded: bool) -> bool:
    """From when it cannot breathe until it has half its breath back."""
    breed = survey.rules.breeds[flight.breed]
    least = survey.rules.weapons[breed.main].breath
    return flight.breath < (max(least, breed.breath / 2) if was_winded else least)


def attack(survey: Survey, flight: Flight, skill: Skill, mark: Mark, dice: Dice, winded: bool) -> Controls:
    """Closes to the range of its main attack, and stays there."""
    offset, reach = mark.place - flight.place, reach_of(survey, flight) + mark.radius
    if abs(offset) > reach + 150 or _is_eclipsed(survey, flight.place, offset):
        return fly_to(survey, flight, mark.place, mark.velocity)
    if winded and (mark.is_dragon or survey.guns_over(flight.place)):
        side = remainder(flight.heading - phase(offset), tau)
        bearing = phase(offset) + copysign(radians(110 if abs(offset) < reach * 0.8 else 80), side)
        return fly_to(survey, flight, flight.place + rect(_WHEEL, bearing))
    keys, heading = shoot(survey, flight, skill, mark, dice)
    closing = ((flight.velocity - mark.velocity) * offset.conjugate()).real / (abs(offset) or 1)
    gap = abs(offset) - closing * 0.35 - reach * (0.65 if mark.is_dragon else 0.9)
    if gap > 0 and off_course(flight, heading) < radians(60):
        keys |= THRUST
    elif gap < -30 and closing > 40:
        keys |= BRAKE
    return Controls(keys, heading)


def shoot(survey: Survey, flight: Flight, skill: Skill, mark: Mark, dice: Dice) -> Controls:
    """Points ahead of the mark, and breathes whatever would reach it."""
    breed, weapons = survey.rules.breeds[flight.breed], survey.rules.weapons
    main, special = weapons[breed.main], weapons[breed.special]
    offset = mark.place - flight.place + (mark.velocity - flight.velocity) * skill.rest * TICK / 2
    ready = not flight.special_in and flight.breath >= special.breath
    uses_special = ready and _suits(survey, special, main, mark, abs(offset))
    weapon = special if uses_special and special.spread < 360 else main
    speed = abs(muzzle_velocity(weapon, rect(1, phase(offset)), flight.velocity))
    spot = lead(offset, mark.velocity * (skill.lead if mark.is_dragon else 1), speed)
    luck, sway = divmod(dice.below(100 * 201), 201)
    heading = phase(spot) + radians(skill.wobble) * (sway - 100) / 100 * (1 if mark.is_dragon else 0.4)
    if mark.is_dragon and luck >= skill.eagerness:
        return Controls(0, heading)
    slack = atan2(mark.radius + weapon.radius, abs(spot)) + radians(skill.wobble + weapon.homing / 5)
    aimed = off_course(flight, heading) <= slack + radians(breed.turning) * TICK
    keys = SPECIAL if uses_special and (aimed or special.spread == 360) else 0
    if aimed and abs(spot) <= main.reach * speed / weapon.speed + mark.radius + breed.radius:
        keys |= MAIN
    return Controls(keys, heading)


def _suits(survey: Survey, special: Weapon, main: Weapon, mark: Mark, distance: float) -> bool:
    reach = special.reach + (survey.rules.weapons[special.splits].reach / 2 if special.splits else 0)
    if distance > reach + mark.radius:
        return False
    return mark.is_dragon or _siege(special) >= _siege(main) or distance > main.reach + mark.radius


def _siege(weapon: Weapon) -> float:
    """What one breath does to a building."""
    return weapon.damage * weapon.siege / max(1, weapon.breath)


def _is_eclipsed(survey: Survey, place: complex, offset: complex) -> bool:
    along = (-place / offset).real if offset else 0
    return 0 < along < 1 and abs(place + offset * along) < survey.rules.sun.radius + 20
