"""Shots, carried on to the instant that the player flies in, and no further than what they will strike."""

from cmath import phase, rect
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import radians, sqrt

from dragons_client.games.skysiege.flying.prediction import Volley
from dragons_client.games.skysiege.flying.track import Track
from dragons_client.games.skysiege.scene import Shot
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.formulas import fan, muzzle_velocity, shot_life
from shared.games.skysiege.names import BREEDS, TEAMS, WEAPONS, WeaponName
from shared.games.skysiege.orbits import drift, places
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.view import WHOLE, Moment

_SPARE_TICKS = 3
"""How far beyond the instant on show a shot's way is searched, to last until the next state."""
_LONGEST_STRIDE = 120
"""More than a target's radius and its flight in that time."""


@dataclass(slots=True)
class _Target:
    track: Track
    radius: int
    is_unfinished: bool = False


@dataclass(slots=True)
class _Flying:
    weapon: WeaponName
    team: int
    track: Track
    spent_at: float
    ends_at: float = 0
    """Sooner, if something is in its way."""


class Barrage:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._flying: dict[int, _Flying] = {}
        self._dragons: list[list[_Target]] = [[] for _ in TEAMS]
        self._works: list[list[_Target]] = [[] for _ in TEAMS]
        """These two are what each team's shots can strike."""

    def hear(self, moment: Moment, now: float, dragons: Mapping[int, Track]) -> None:
        self._find_targets(moment, dragons)
        before, self._flying = self._flying, {}
        own = moment.own.seat if moment.own else None
        for missile in moment.missiles:
            name = WEAPONS[missile.weapon]
            velocity = rect(missile.speed, radians(missile.angle))
            track = Track(moment.tick, complex(missile.x, missile.y), velocity)
            if old := before.get(missile.id):
                track.set_out_from(old.track.drawn(now), now)
            elif missile.owner != own:
                # It is news, so it leaves the mouth that is on show, and catches up.
                gunner = dragons.get(missile.owner)
                moved = gunner.drawn(now) - gunner.place if gunner else 0
                track.set_out_from(track.foreseen(min(now, moment.tick - 1)) + moved, now)
            spent_at = old.spent_at if old else moment.tick + shot_life(self._setting.rules.weapons[name])
            shot = _Flying(name, moment.team_of(missile.owner), track, max(spent_at, moment.tick + 1))
            self._flying[missile.id] = self._ended(shot, now, by_tower=missile.owner < 0)

    def shots(self, now: float, volleys: Iterable[Volley], team: int) -> list[Shot]:
        """``volleys`` are the player's own, of ``team``, which the server has yet to show."""
        shots, edge = [], self._setting.sky.reach
        for each in (*self._flying.values(), *self._foreseen(volleys, team, now)):
            track = each.track
            gap = track.gap_left(now)
            behind = (gap / track.velocity).real / TICK if track.velocity else 0
            if now + behind < each.ends_at:
                place = track.foreseen(max(now, track.tick - 1)) + gap
                if abs(place.real) <= edge and abs(place.imag) <= edge:
                    shots.append(Shot(each.weapon, each.team, place, phase(track.velocity)))
        return shots

    def _foreseen(self, volleys: Iterable[Volley], team: int, now: float) -> Iterator[_Flying]:
        for volley in volleys:
            weapon = self._setting.rules.weapons[volley.weapon]
            for angle in fan(weapon):
                velocity = muzzle_velocity(weapon, rect(1, volley.heading + angle), volley.carrier)
                # A shot moves in the tick in which it is made.
                track = Track(volley.tick, volley.mouth + velocity * TICK, velocity)
                shot = _Flying(volley.weapon, team, track, volley.tick + shot_life(weapon))
                yield self._ended(shot, now, by_tower=False)

    def _find_targets(self, moment: Moment, dragons: Mapping[int, Track]) -> None:
        rules, sky = self._setting.rules, self._setting.sky
        self._dragons, self._works = [[] for _ in TEAMS], [[] for _ in TEAMS]
        for flyer in moment.flyers:
            target = _Target(dragons[flyer.seat], rules.breeds[BREEDS[flyer.breed]].radius)
            self._dragons[1 - moment.records[flyer.seat].team].append(target)
        sites = places(sky, moment.tick)
        for work in moment.works:
            track = Track(moment.tick, sites[work.site], drift(sky, moment.tick, work.site))
            radius = rules.buildings[sky.sites[work.site].kind].radius
            self._works[1 - work.team].append(_Target(track, radius, work.built < WHOLE))

    def _ended(self, shot: _Flying, now: float, *, by_tower: bool) -> _Flying:
        weapon, track = self._setting.rules.weapons[shot.weapon], shot.track
        reach = abs(track.velocity) * (now + _SPARE_TICKS - track.tick) * TICK + _LONGEST_STRIDE
        place, shot.ends_at = track.place, shot.spent_at
        if (burnt := _meeting(-place, track.velocity, self._setting.rules.sun.radius)) is not None:
            shot.ends_at = min(shot.ends_at, track.tick + burnt / TICK)
        targets = [] if weapon.pierces else self._dragons[shot.team]
        if not by_tower:
            targets = targets + self._works[shot.team]
        for target in [each for each in targets if abs(each.track.place - place) < reach]:
            if not target.is_unfinished or weapon.splash or weapon.splits:
                known = target.track
                offset = (known.place if known.tick == track.tick else known.foreseen(track.tick)) - place
                seconds = _meeting(offset, track.velocity - target.track.velocity, target.radius)
                if seconds is not None:
                    shot.ends_at = min(shot.ends_at, track.tick + seconds / TICK)
        return shot


def _meeting(offset: complex, velocity: complex, radius: float) -> float | None:
    """In how many seconds a point from 0 enters a circle, if it does."""
    if not velocity:
        return None
    along = offset / velocity
    inside = (radius / abs(velocity)) ** 2 - along.imag**2
    return max(0, along.real - sqrt(inside)) if inside > 0 and along.real > 0 else None
