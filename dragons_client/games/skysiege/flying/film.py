"""A replay's moments, which are some ticks apart, and the scenes between them."""

from cmath import rect
from collections.abc import Sequence
from math import radians, remainder, tau

from dragons_client.games.interface import Seat
from dragons_client.games.skysiege.flying.flock import dragon_of
from dragons_client.games.skysiege.flying.track import LONGEST_BLEND
from dragons_client.games.skysiege.scene import Scene, Shot
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.names import WEAPONS
from shared.games.skysiege.orbits import places
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.view import Flyer, Moment


def between(setting: Setting, before: Moment, after: Moment, tick: float, seats: Sequence[Seat]) -> Scene:
    """What is in ``before``, on its way to where it is in ``after``."""
    span, seconds = (after.tick - before.tick) * TICK, (tick - before.tick) * TICK
    share = seconds / span if span else 0
    later = {flyer.seat: flyer for flyer in after.flyers}
    dragons = []
    for flyer in before.flyers:
        place, heading = _flown(flyer, later.get(flyer.seat), span, share)
        dragons.append(dragon_of(setting.rules, before, flyer, place, heading))
    ends = {each.id: complex(each.x, each.y) for each in after.missiles}
    shots = []
    for each in before.missiles:
        start, angle = complex(each.x, each.y), radians(each.angle)
        # One that ends on the way is given half of it.
        if each.id in ends or share <= 0.5:
            end = ends.get(each.id, start + rect(each.speed * span, angle))
            place = start + (end - start) * share
            shots.append(Shot(WEAPONS[each.weapon], before.team_of(each.owner), place, angle))
    drifted = {each.id: complex(each.x, each.y) for each in after.helpers}
    starts = {each.id: complex(each.x, each.y) for each in before.helpers}
    helpers = [start + (drifted.get(number, start) - start) * share for number, start in starts.items()]
    own = next((each for each in dragons if before.own and each.seat == before.own.seat), None)
    team = before.records[before.own.seat].team if before.own else None
    return Scene(setting, before, tick, places(setting.sky, tick), dragons, shots, helpers, seats, own, team)


def _flown(first: Flyer, last: Flyer | None, span: float, share: float) -> tuple[complex, float]:
    start, way, heading = (
        complex(first.x, first.y),
        complex(first.vx, first.vy) * span,
        radians(first.heading),
    )
    if last is None or abs(miss := complex(last.x, last.y) - start - way) > LONGEST_BLEND:
        return start + way * share, heading
    turn = remainder(radians(last.heading) - heading, tau)
    return start + way * share + miss * share**2, heading + turn * share
