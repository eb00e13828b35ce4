"""The keys and the heading that take a dragon somewhere, and keep it out of the sun."""

from cmath import phase, rect
from math import asin, copysign, radians, remainder, tau
from typing import NamedTuple

from dragons_server.bots.skysiege.survey import Survey
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.commands import BRAKE, THRUST, USE
from shared.games.skysiege.flight import Flight
from shared.games.skysiege.formulas import nearest_on
from shared.games.skysiege.orbits import drift

_BERTH = 190
"""It plans to pass the sun's surface by this much."""
_BRINK = 100
"""And drops everything if its course comes within this."""
_FORESIGHT = 0.7
"""Seconds, beyond its next touch of the controls."""
_ELBOW_ROOM = 130


class Controls(NamedTuple):
    keys: int
    heading: float


def off_course(flight: Flight, heading: float) -> float:
    return abs(remainder(heading - flight.heading, tau))


def fly_to(survey: Survey, flight: Flight, goal: complex, goal_velocity: complex = 0) -> Controls:
    top, velocity = survey.rules.breeds[flight.breed].speed, flight.velocity
    way = _round_the_sun(flight.place, goal, survey.rules.sun.radius + _BERTH) or 1
    wanted = way / abs(way) * min(top, 2 * abs(goal - flight.place)) + goal_velocity
    wanted += top * elbow_room(survey, flight)
    heading = phase(wanted - velocity / 2)
    keys = THRUST if off_course(flight, heading) < radians(50) and abs(wanted) > abs(velocity) / 2 else 0
    if abs(wanted - velocity) > abs(wanted) * 1.1:
        keys |= BRAKE
    return Controls(keys, heading)


def elbow_room(survey: Survey, flight: Flight) -> complex:
    """Away from team-mates that are too near: up to 1 long for each."""
    place, push = flight.place, 0j
    for mate in survey.flock:
        offset = place - complex(mate.x, mate.y)
        if abs(offset) < _ELBOW_ROOM and mate.seat != survey.own.seat:
            push += rect(1 - abs(offset) / _ELBOW_ROOM, phase(offset))
    return push


def perch(survey: Survey, flight: Flight, site: int) -> Controls:
    """Flies to a site, and holds Use there."""
    place, radius = survey.places[site], survey.rules.buildings[survey.kind(site)].build_radius
    if flight.site in (None, site) and abs(place - flight.place) < radius * 0.9:
        return Controls(USE, flight.heading)
    return fly_to(survey, flight, place, drift(survey.sky, survey.tick, site))


def shun_the_sun(survey: Survey, flight: Flight, rest: int) -> Controls | None:
    """None while its course is safe."""
    place, path = flight.place, flight.velocity * (_FORESIGHT + rest * TICK)
    nearest = place + nearest_on(-place, path)
    if abs(nearest) > survey.rules.sun.radius + _BRINK:
        return None
    heading = phase(place / abs(place) + nearest / (abs(nearest) or 1))
    falling = (path / place).real < 0
    return Controls(BRAKE * falling | THRUST * (off_course(flight, heading) < radians(70)), heading)


def _round_the_sun(place: complex, goal: complex, berth: float) -> complex:
    """The way to set out: straight there, or along the nearer tangent."""
    way, distance = goal - place, abs(place)
    bearing, blocked = phase(way / -place), asin(min(1, berth / distance))
    if abs(bearing) >= blocked or abs(way) ** 2 < distance**2 - berth**2:
        return way
    return -place * rect(1, copysign(blocked, bearing))
