"""Damage, deaths, razed buildings and their bounties."""

from dragons_server.games.skysiege import purses
from dragons_server.games.skysiege.roosting import ground
from dragons_server.games.skysiege.world import Dragon, Shot, World
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.events import Cause, Event, Razed, Slain
from shared.games.skysiege.formulas import cost, worth


def hurt_dragon(world: World, seat: int, shot: Shot) -> list[Event]:
    dragon, weapon = world.pilots[seat].dragon, world.setting.rules.weapons[shot.weapon]
    if dragon is None or world.tick < dragon.shielded_until:
        return []
    flight, push = dragon.flight, shot.velocity / abs(shot.velocity) * weapon.push
    flight.vx, flight.vy = flight.vx + push.real, flight.vy + push.imag
    flight.snared = max(flight.snared, ticks(weapon.snare))
    dragon.health -= weapon.damage * shot.power
    if shot.seat is not None:
        dragon.hurt_by, dragon.hurt_at = shot.seat, world.tick
    if dragon.health > 0:
        return []
    return [slay(world, seat, dragon, "tower" if shot.seat is None else "dragon")]


def slay(world: World, seat: int, dragon: Dragon, cause: Cause) -> Slain:
    rules, flight = world.setting.rules, dragon.flight
    by = dragon.hurt_by if world.tick - dragon.hurt_at <= ticks(rules.dragons.blame_seconds) else None
    bounty = 0
    if by is not None:
        bounty = worth(world.setting, flight.breed) * rules.gold.dragon_bounty // 100
        purses.earn(world, by, bounty)
        world.pilots[by].kills += 1
    world.pilots[seat].deaths += 1
    ground(world, seat, world.setting.terms.wait_seconds)
    return Slain(seat, flight.breed, round(flight.x), round(flight.y), cause, by, bounty)


def hurt_building(world: World, site: int, shot: Shot) -> list[Event]:
    rules, holding = world.setting.rules, world.holdings[site]
    weapon = rules.weapons[shot.weapon]
    armour = rules.building.tough_armour if holding.tough else 0
    holding.health -= weapon.damage * shot.power * weapon.siege / 100 * (100 - armour) / 100
    if holding.health > 0:
        return []
    del world.holdings[site]
    bounty = 0
    if shot.seat is not None:
        bounty = int(
            round(cost(rules, world.kind(site)) * holding.built, 6) * rules.gold.building_bounty / 100
        )
        purses.earn(world, shot.seat, bounty)
        world.pilots[shot.seat].razed += holding.finished
    return [Razed(holding.team, site, shot.seat, bounty)]
