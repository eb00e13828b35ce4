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
    Mate,
    Missile,
    Moment,
    Own,
    Record,
    Relic,
    Sprite,
    View,
    Work,
)


def views_of(world: World, seats: Sequence[int]) -> list[View]:
    """The public part is built once for all of them."""
    public, sources = _public(world), purses.sources(world)
    mates = [_mates(world, (team,)) for team in TEAMS]
    views = []
    for seat in seats:
        team = world.pilots[seat].team
        moment = replace(public, mates=mates[team], own=_own(world, seat, *sources[team]))
        views.append(View(moment, world.setting))
    return views


def view_of(world: World, seat: int) -> View:
    return views_of(world, [seat])[0]


def watchers_view(world: World, sees_all: bool) -> View:
    return View(replace(_public(world), mates=_mates(world, TEAMS if sees_all else ())), world.setting)


def _public(world: World) -> Moment:
    return Moment(
        tick=world.tick,
        flyers=tuple(_flyer(world, seat, dragon) for seat, _, dragon in world.dragons()),
        missiles=tuple(map(_missile, world.shots)),
        hits=tuple(world.hits),
        works=tuple(_work(world, site) for site in sorted(world.holdings)),
        sprites=tuple(Sprite(each.id, each.seat, round(each.x), round(each.y)) for each in world.helpers),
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


def _own(world: World, seat: int, roosts: int, mines: int) -> Own:
    pilot, offered = world.pilots[seat], offer(world, seat)
    return Own(
        seat=seat,
        flight=copy(pilot.dragon.flight) if pilot.dragon else None,
        flown=pilot.steer.number,
        queued=len(pilot.queue),
        gold=int(purses.gold(world, seat) * 10) / 10,
        purse=purses.cap(world, seat),
        growth=round(purses.income(world, seat, roosts, mines), 2),
        next_breed=pilot.next_breed,
        next_roost=pilot.next_roost,
        unlocked=tuple(pilot.unlocked),
        wait=0 if pilot.dragon else max(0, pilot.appears_at - world.tick),
        refund=offered[1] if offered else None,
    )
