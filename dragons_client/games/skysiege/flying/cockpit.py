"""Makes a scene for every frame out of the server's states and the player's keys. It has no clock.

All of a scene is at one instant: that at which the server will fly the keys now held. No state moves
anything that is on show. It only sets a new course, which the picture then eases on to.
"""

from collections.abc import Sequence
from math import exp, remainder, tau
from typing import NamedTuple

from msgspec.structs import replace

from dragons_client.games.interface import Seat
from dragons_client.games.skysiege.flying.barrage import Barrage
from dragons_client.games.skysiege.flying.flock import Flock
from dragons_client.games.skysiege.flying.pacing import Pacer
from dragons_client.games.skysiege.flying.prediction import MOST_AHEAD, Prediction, Volley
from dragons_client.games.skysiege.flying.track import BLEND_TICKS, LONGEST_BLEND
from dragons_client.games.skysiege.scene import Scene
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.commands import BRAKE, THRUST, Steer
from shared.games.skysiege.flight import Flight
from shared.games.skysiege.names import WeaponName
from shared.games.skysiege.orbits import places
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.view import Moment

_SLIP_SECONDS = 0.35
_WATCHERS_AHEAD = 6
"""In ticks, when states fail to come."""
_BEAT_KEYS = THRUST | BRAKE


class Stride(NamedTuple):
    steers: list[Steer]
    """To be sent."""
    fired: list[WeaponName]
    """Each of the player's attacks is here once, in the frame in which it first shows."""


class _Pose(NamedTuple):
    place: complex
    velocity: complex
    heading: float


class Cockpit:
    def __init__(self, setting: Setting, moment: Moment) -> None:
        self.setting, self.moment = setting, moment
        self.prediction, self._pacer = Prediction(setting), Pacer()
        self._flock, self._barrage = Flock(setting.rules, moment), Barrage(setting)
        self._keys = 0
        self._aim: int | None = None
        self._coming: Flight | None = None
        self._coming_volleys: list[Volley] = []
        self._announced: set[WeaponName] = set()
        self._unheard = 0.0
        """Ticks since the latest state."""
        self._slip = 0.0
        """Ticks by which the instant on show is ahead of the one that it is easing to."""
        self._gap, self._twist = 0j, 0.0
        self.correction = 0j
        """How far the last frame moved the own dragon to make up for a wrong guess."""
        self._take_in(moment)
        self._follow()

    @property
    def now(self) -> float:
        """The instant on show, in ticks."""
        return self._due + self._slip

    def hear(self, moment: Moment) -> None:
        now, before, breed = self.now, self._pose(), self._coming and self._coming.breed
        self._take_in(moment)
        self._slip = now - self._due if abs(now - self._due) <= MOST_AHEAD else 0
        self._gap, self._twist = 0j, 0.0
        after, is_same = self._pose(), self._coming and self._coming.breed == breed
        if before and after and is_same and abs(before.place - after.place) <= LONGEST_BLEND:
            self._gap = before.place - after.place
            self._twist = remainder(before.heading - after.heading, tau)
        self._follow()

    def advance(self, seconds: float, keys: int, aim: int | None) -> Stride:
        """``keys`` are all that have been down at any time since the last steer."""
        self._keys, self._aim = keys, aim
        self._unheard = min(_WATCHERS_AHEAD, self._unheard + seconds / TICK)
        stride = Stride([], [])
        if self.moment.own:
            for _ in range(self._pacer.advance(seconds, self.prediction.room)):
                self._look_ahead()
                stride.fired.extend(self._news())
                stride.steers.append(self.prediction.steer(keys, aim))
                self._announced.clear()
        self._look_ahead()
        self._ease(seconds)
        return stride

    def hold(self, keys: int) -> list[WeaponName]:
        """After ``advance``: the keys of the tick that is now under way. Gives its attacks, if new."""
        if keys != self._keys:
            self._keys = keys
            self._look_ahead()
        return self._news()

    def stand(self) -> None:
        """The game has stopped, and the steers on their way will not be flown."""
        self.prediction.forget()
        self.hold(0)

    def scene(self, seats: Sequence[Seat], *, with_shots: bool = True) -> Scene:
        now, moment, pose = self.now, self.moment, self._pose()
        seat = moment.own.seat if moment.own else None
        team = None if seat is None else moment.records[seat].team
        dragons = self._flock.dragons(now)
        own = next((each for each in dragons if each.seat == seat), None)
        if own and pose:
            own.place, own.velocity, own.heading = pose
            own.flags = own.flags & ~_BEAT_KEYS | self._keys & _BEAT_KEYS
        volleys = (*self.prediction.volleys, *self._coming_volleys)
        shots = self._barrage.shots(now, volleys, team or 0) if with_shots else []
        sites = places(self.setting.sky, now)
        return Scene(
            self.setting, moment, now, sites, dragons, shots, self._flock.helpers(now), seats, own, team
        )

    def _take_in(self, moment: Moment) -> None:
        self.moment, self._unheard = moment, 0
        if moment.own:
            self._pacer.hear(moment.tick, moment.own.flown, moment.own.queued)
            self.prediction.hear(moment.tick, moment.own)
        self._look_ahead()
        if moment.own and moment.own.flight and (ahead := self.prediction.flight):
            # So that the bars drop with the shots that are on show.
            lungs = {"breath": ahead.breath, "main_in": ahead.main_in, "special_in": ahead.special_in}
            self.moment = replace(moment, own=replace(moment.own, flight=replace(moment.own.flight, **lungs)))

    def _follow(self) -> None:
        self._flock.hear(self.moment, self.now)
        self._barrage.hear(self.moment, self.now, self._flock.tracks())

    @property
    def _due(self) -> float:
        if self.moment.own:
            return self.prediction.tick + self._pacer.phase
        # A watcher aims at nothing, and so can stay between states that are known.
        return self.moment.tick - 1 + self._unheard

    def _look_ahead(self) -> None:
        self._coming, self._coming_volleys = self.prediction.peek(self._keys, self._aim)

    def _news(self) -> list[WeaponName]:
        fired = [each.weapon for each in self._coming_volleys if each.weapon not in self._announced]
        self._announced.update(fired)
        return fired

    def _pose(self) -> _Pose | None:
        last, coming, share = self.prediction.flight, self._coming, self._pacer.phase
        if last is None or coming is None:
            return None
        velocity = last.velocity + (coming.velocity - last.velocity) * share
        place = last.place + (coming.place - last.place) * share + velocity * self._slip * TICK
        heading = last.heading + remainder(coming.heading - last.heading, tau) * share
        return _Pose(place + self._gap, velocity, (heading + self._twist) % tau)

    def _ease(self, seconds: float) -> None:
        before, left = self._pose(), exp(-seconds / TICK / BLEND_TICKS)
        self._gap, self._twist = self._gap * left, self._twist * left
        # Time may slow to half its pace, but never runs backwards.
        self._slip -= min(self._slip * (1 - exp(-seconds / _SLIP_SECONDS)), seconds / TICK / 2)
        after = self._pose()
        self.correction = after.place - before.place if before and after else 0
