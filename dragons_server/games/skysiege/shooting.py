"""Shots, from the volley to what they strike. No shot harms its own team, and a tower's harms no building."""

from cmath import phase, rect
from math import radians
from typing import NamedTuple

from msgspec import Struct

from dragons_server.games.skysiege.harm import hurt_building, hurt_dragon
from dragons_server.games.skysiege.world import Shot, World
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.events import Event
from shared.games.skysiege.formulas import fan, muzzle_velocity, nearest_on, shot_life
from shared.games.skysiege.names import TEAMS, WEAPONS, WeaponName
from shared.games.skysiege.rules import Weapon
from shared.games.skysiege.view import Hit

_HOMING_CONE = radians(75)
"""A homing shot follows the nearest dragon that is at most this far off its course."""


class Gunner(NamedTuple):
    team: int
    seat: int | None
    place: complex
    velocity: complex = 0
    power: float = 1.0


class _Target(Struct, frozen=True, gc=False):
    place: complex
    radius: int
    seat: int | None
    site: int | None


def fire(world: World, gunner: Gunner, name: WeaponName, heading: float, delay: int = 0) -> None:
    """The shots make their first move ``delay`` ticks after this one."""
    weapon = world.setting.rules.weapons[name]
    for angle in fan(weapon):
        velocity = muzzle_velocity(weapon, rect(1, heading + angle), gunner.velocity)
        shot = Shot(
            id=world.new_id(),
            weapon=name,
            team=gunner.team,
            seat=gunner.seat,
            x=gunner.place.real,
            y=gunner.place.imag,
            vx=velocity.real,
            vy=velocity.imag,
            ends_at=world.tick + delay + shot_life(weapon),
            power=gunner.power,
        )
        world.shots.append(shot)


def move_shots(world: World) -> list[Event]:
    rules, events = world.setting.rules, list[Event]()
    world.hits = []
    shooting = {shot.team for shot in world.shots}
    targets = [_targets(world, team) if team in shooting else [] for team in TEAMS]
    flying, world.shots = _unstopped(world), []
    for shot in flying:
        weapon = rules.weapons[shot.weapon]
        if weapon.homing:
            _home(shot, weapon, targets[shot.team])
        struck = _move(world, shot, weapon, targets[shot.team])
        if struck and _flies_on(world, weapon, struck):
            events += _strike(world, shot, struck, [])
            shot.pierced += ((struck.seat, struck.site),)
            struck = None
        if struck or (world.tick >= shot.ends_at and (weapon.splash or weapon.splits)):
            events += _strike(world, shot, struck, targets[shot.team])
            if weapon.splits:
                gunner = Gunner(shot.team, shot.seat, shot.place, power=shot.power)
                fire(world, gunner, weapon.splits, phase(shot.velocity), delay=1)
        elif world.tick < shot.ends_at and _is_in_the_sky(world, shot):
            world.shots.append(shot)
    return events


def _is_in_the_sky(world: World, shot: Shot) -> bool:
    """The sun and the edge swallow it."""
    reach = world.setting.sky.reach
    return abs(shot.place) > world.setting.rules.sun.radius and abs(shot.x) <= reach and abs(shot.y) <= reach


def _targets(world: World, team: int) -> list[_Target]:
    """What a team's shots can strike."""
    rules, places = world.setting.rules, world.places
    return [
        _Target(dragon.flight.place, rules.breeds[dragon.flight.breed].radius, seat, None)
        for seat, pilot, dragon in world.dragons()
        if pilot.team != team
    ] + [
        _Target(places[site], rules.buildings[world.kind(site)].radius, None, site)
        for site, holding in world.holdings.items()
        if holding.team != team
    ]


def _flies_on(world: World, weapon: Weapon, struck: _Target) -> bool:
    """An unfinished building shelters nobody, or one begun anew each tick would be a shield for nothing."""
    if struck.site is None:
        return weapon.pierces
    return not (world.holdings[struck.site].finished or weapon.splash or weapon.splits)


def _is_open(world: World, shot: Shot, target: _Target) -> bool:
    """It may have fallen earlier in this tick."""
    if (target.seat, target.site) in shot.pierced:
        return False
    if target.seat is not None:
        return world.pilots[target.seat].dragon is not None
    return shot.seat is not None and target.site in world.holdings


def _unstopped(world: World) -> list[Shot]:
    weapons, stopped = world.setting.rules.weapons, set()
    for guard in world.shots:
        if weapons[guard.weapon].stops_shots:
            place, velocity, radius = guard.place, guard.velocity, weapons[guard.weapon].radius
            for shot in world.shots:
                if shot.team != guard.team and shot.id not in stopped:
                    offset = shot.place - place
                    nearest = nearest_on(offset, (velocity - shot.velocity) * TICK)
                    if abs(offset - nearest) <= radius + weapons[shot.weapon].radius:
                        stopped.add(shot.id)
                        _note(world, shot, None)
    return [shot for shot in world.shots if shot.id not in stopped]


def _home(shot: Shot, weapon: Weapon, targets: list[_Target]) -> None:
    place, velocity = shot.place, shot.velocity
    bearings = [(each.place - place) / velocity for each in targets if each.seat is not None]
    within = weapon.reach / abs(velocity)
    if ahead := [each for each in bearings if abs(each) < within and abs(phase(each)) < _HOMING_CONE]:
        most = radians(weapon.homing) * TICK
        velocity *= rect(1, max(-most, min(most, phase(min(ahead, key=abs)))))
        shot.vx, shot.vy = velocity.real, velocity.imag


def _move(world: World, shot: Shot, weapon: Weapon, targets: list[_Target]) -> _Target | None:
    """As far as the first thing in its way. The whole path counts, so that a quick shot skips nothing."""
    start, path, struck = shot.place, shot.velocity * TICK, None
    reach = abs(path) + weapon.radius
    for target in [each for each in targets if abs(each.place - start) <= reach + each.radius]:
        nearest = nearest_on(target.place - start, path)
        touches = abs(target.place - start - nearest) <= target.radius + weapon.radius
        if touches and (struck is None or abs(nearest) < abs(path)) and _is_open(world, shot, target):
            path, struck = nearest, target
    shot.x, shot.y = shot.x + path.real, shot.y + path.imag
    return struck


def _strike(world: World, shot: Shot, struck: _Target | None, around: list[_Target]) -> list[Event]:
    splash, events = world.setting.rules.weapons[shot.weapon].splash, list[Event]()
    _note(world, shot, struck)
    splashed = [each for each in around if splash and abs(each.place - shot.place) <= splash + each.radius]
    for target in dict.fromkeys([struck, *splashed]):
        if target and _is_open(world, shot, target):
            if target.seat is not None:
                events += hurt_dragon(world, target.seat, shot)
            elif target.site is not None:
                events += hurt_building(world, target.site, shot)
    return events


def _note(world: World, shot: Shot, struck: _Target | None) -> None:
    seat, site = (struck.seat, struck.site) if struck else (None, None)
    world.hits.append(Hit(WEAPONS.index(shot.weapon), shot.owner, round(shot.x), round(shot.y), seat, site))
