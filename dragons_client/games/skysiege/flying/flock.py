"""Dragons and helpers, carried on from the latest state to the instant that the player flies in.

The server does not rewind for a shot. So a target must be drawn where it will be when the shot is made,
and not where it was: at 100 ms that is more than its own length apart.
"""

from dataclasses import dataclass
from math import radians, remainder, tau

from dragons_client.games.skysiege.flying.track import Track
from dragons_client.games.skysiege.scene import Dragon
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.formulas import most_health
from shared.games.skysiege.names import BREEDS
from shared.games.skysiege.rules import Rules
from shared.games.skysiege.view import Flyer, Moment

_TURN_TICKS = 1.5
"""A heading is only followed. Carried on, it would overshoot at the end of every turn."""
_BEND_EASING = 0.5


def dragon_of(rules: Rules, moment: Moment, flyer: Flyer, place: complex, heading: float) -> Dragon:
    breed = BREEDS[flyer.breed]
    return Dragon(
        seat=flyer.seat,
        team=moment.records[flyer.seat].team,
        breed=breed,
        place=place,
        velocity=complex(flyer.vx, flyer.vy),
        heading=heading % tau,
        health=flyer.health,
        most_health=max(flyer.health, round(most_health(rules, breed, flyer.relics))),
        flags=flyer.flags,
        relics=flyer.relics,
    )


@dataclass(slots=True)
class _Followed:
    flyer: Flyer
    track: Track
    turn: float = 0
    """What was left to turn when the state came."""

    def heading(self, tick: float) -> float:
        left = min(1, max(0, 1 - (tick - self.track.gap_at) / _TURN_TICKS))
        return radians(self.flyer.heading) - self.turn * left


class Flock:
    def __init__(self, rules: Rules, moment: Moment) -> None:
        self._rules, self._moment = rules, moment
        self._followed: dict[int, _Followed] = {}
        self._helpers: dict[int, Track] = {}

    def hear(self, moment: Moment, now: float) -> None:
        """``now`` is the instant on show."""
        self._moment = moment
        self._followed = {each.seat: self._follow(each, moment.tick, now) for each in moment.flyers}
        before, self._helpers = self._helpers, {}
        for helper in moment.helpers:
            track = self._helpers[helper.id] = Track(moment.tick, complex(helper.x, helper.y), 0)
            if (old := before.get(helper.id)) and old.tick < moment.tick:
                track.velocity = (track.place - old.place) / ((moment.tick - old.tick) * TICK)
                track.set_out_from(old.drawn(now), now)

    def tracks(self) -> dict[int, Track]:
        return {seat: each.track for seat, each in self._followed.items()}

    def dragons(self, now: float) -> list[Dragon]:
        return [
            dragon_of(self._rules, self._moment, each.flyer, each.track.drawn(now), each.heading(now))
            for each in self._followed.values()
        ]

    def helpers(self, now: float) -> list[complex]:
        return [track.drawn(now) for track in self._helpers.values()]

    def _follow(self, flyer: Flyer, tick: int, now: float) -> _Followed:
        track = Track(tick, complex(flyer.x, flyer.y), complex(flyer.vx, flyer.vy))
        old = self._followed.get(flyer.seat)
        if old is None or old.flyer.breed != flyer.breed:
            return _Followed(flyer, track)
        track.bend = old.track.bend
        if old.track.tick < tick:
            bend = (track.velocity - old.track.velocity) / ((tick - old.track.tick) * TICK)
            # More than wings and brake can do is a dash, a blow or a bounce, which does not go on.
            breed = self._rules.breeds[BREEDS[flyer.breed]]
            lasting = abs(bend) <= breed.thrust + breed.speed * self._rules.flight.brake
            track.bend += ((bend if lasting else 0) - track.bend) * _BEND_EASING
        track.set_out_from(old.track.drawn(now), now)
        return _Followed(flyer, track, remainder(radians(flyer.heading) - old.heading(now), tau))
