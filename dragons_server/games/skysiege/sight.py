"""What each seat, and each watcher, is shown."""

from collections.abc import Sequence
from copy import copy
from math import atan2, ceil, degrees, hypot

from msgspec.structs import replace

from dragons_server.games.skysiege import purses
from dragons_server.games.skysiege.ending import score
from dragons_server.games.skysiege.roosting import offer
from dragons_server.games.skysiege.world import Dragon, Shot, World
from shared.games.skysiege.commands import BRAKE, THRUST
from shared.games.skysiege.names import BREEDS, TEAMS, TOWERS, WEAPONS
from shared.games.skysiege.view import (
    SHIELDED,
    SNARED,
    WHOLE,
    WORKING,
    Flyer,
    Helper,
    Mate,
    Missile,
    Moment,
    Own,
    Record,
    Relic,
    View,
    Work,
)


class Sight:
    """Of a world that stands still. The public part is built once for all."""

    def __init__(self, world: World) -> None:
        self._world, self._public = world, _public(world)
        self._roosts = [world.standing(team, "roost") for team in TEAMS]
        self._mines = [len(world.standing(team, "mine")) for team in TEAMS]
        self._mates = [_mates(world, (team,)) for team in TEAMS]

    def view(self, seat: int) -> View:
        world = self._world
        team = world.pilots[seat].team
        own = _own(world, seat, self._roosts[team], self._mines[team])
        return View(replace(self._public, mates=self._mates[team], own=own), world.setting)

    def watchers_view(self, sees_all: bool) -> View:
        mates = _mates(self._world, TEAMS) if sees_all else ()
        return View(replace(self._public, mates=mates), self._world.setting)


def view_of(world: World, seat: int) -> View:
    return Sight(world).view(seat)


def watchers_view(world: World, sees_all: bool) -> View:
    return Sight(world).watchers_view(sees_all)


def _public(world: World) -> Moment:
    return Moment(
        tick=world.tick,
        flyers=tuple(_flyer(world, seat, dragon) for seat, _, dragon in world.dragons()),
        missiles=tuple(map(_missile, world.shots)),
        hits=tuple(world.hits),
        works=tuple(_work(world, site) for site in sorted(world.holdings)),
        helpers=tuple(Helper(each.id, each.seat, round(each.x), round(each.y)) for each in world.helpers),
        relics=tuple(Relic(*each) for each in world.relics.items()),
        records=tuple(
            Record(pilot.team, pilot.kills, pilot.deaths, pilot.razed, score(world, seat))
            for seat, pilot in enumerate(world.pilots)
        ),
        mates=(),
        own=None,
    )


def _flyer(world: World, seat: int, dragon: Dragon) -> Flyer:
    flight = dragon.flight
    flags = world.pilots[seat].steer.keys & (THRUST | BRAKE)
    flags |= (
        SHIELDED * (world.tick < dragon.shielded_until)
        | SNARED * bool(flight.snared)
        | WORKING * dragon.working
    )
    motion = round(flight.x), round(flight.y), round(flight.vx), round(flight.vy)
    heading = round(degrees(flight.heading)) % 360
    return Flyer(
        seat, BREEDS.index(flight.breed), *motion, heading, ceil(dragon.health), flags, flight.relics
    )


def _missile(shot: Shot) -> Missile:
    angle, speed = round(degrees(atan2(shot.vy, shot.vx))) % 360, round(hypot(shot.vx, shot.vy))
    return Missile(
        shot.id, WEAPONS.index(shot.weapon), shot.owner, round(shot.x), round(shot.y), angle, speed
    )


def _work(world: World, site: int) -> Work:
    holding = world.holdings[site]
    most = max(1, round(world.whole_health(site) * holding.built))
    health = min(most, max(1, round(holding.health)))
    return Work(site, holding.team, int(holding.built * WHOLE), health, most, TOWERS.index(holding.tower))


def _mates(world: World, teams: Sequence[int]) -> tuple[Mate, ...]:
    return tuple(
        Mate(seat, int(purses.gold(world, seat)), BREEDS.index(pilot.next_breed))
        for seat, pilot in enumerate(world.pilots)
        if pilot.team in teams
    )


def _own(world: World, seat: int, roosts: list[int], mines: int) -> Own:
    pilot, offered = world.pilots[seat], offer(world, seat, roosts)
    return Own(
        seat=seat,
        flight=copy(pilot.dragon.flight) if pilot.dragon else None,
        flown=pilot.steer.number,
        queued=len(pilot.queue),
        gold=int(purses.gold(world, seat) * 10) / 10,
        purse=purses.cap(world, seat),
        growth=round(purses.income(world, seat, len(roosts), mines), 2),
        next_breed=pilot.next_breed,
        next_roost=pilot.next_roost,
        unlocked=tuple(pilot.unlocked),
        wait=0 if pilot.dragon else max(0, pilot.appears_at - world.tick),
        refund=offered[1] if offered else None,
    )
