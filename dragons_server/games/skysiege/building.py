"""What Use does at a site: it builds and mends, and at a finished village or roost it restores."""

from dragons_server.games.skysiege import purses
from dragons_server.games.skysiege.helpers import call_helper
from dragons_server.games.skysiege.roosting import ground
from dragons_server.games.skysiege.towers import arm
from dragons_server.games.skysiege.world import Dragon, Holding, World
from shared.games.skysiege.clock import TICK, ticks
from shared.games.skysiege.events import Abandoned, Event, Finished, Started
from shared.games.skysiege.flight import is_within
from shared.games.skysiege.formulas import cost, may_start, mending, most_breath

_ROUNDING = 1e-9


def use(world: World, seat: int, dragon: Dragon) -> list[Event]:
    site, team = dragon.flight.site, world.pilots[seat].team
    dragon.working = False
    if site is None or not is_within(world.setting, dragon.flight.place, site, world.tick):
        return []
    events: list[Event] = []
    if site not in world.holdings and _may_start(world, team, site) and purses.gold(world, seat) > 0:
        world.holdings[site] = Holding(team=team, built_at=world.tick)
        events.append(Started(seat, team, site))
    if (holding := world.holdings.get(site)) is None or holding.team != team:
        return events
    if not holding.finished:
        return events + _build(world, seat, dragon, site)
    _mend(world, seat, dragon, site)
    if world.kind(site) == "village":
        call_helper(world, seat, dragon, site)
    elif world.kind(site) == "roost":
        rules, flight = world.setting.rules, dragon.flight
        most = most_breath(rules, flight.breed, flight.relics)
        flight.breath = min(most, flight.breath + rules.building.roost_breath * TICK)
    return events


def abandon(world: World) -> list[Event]:
    since = world.tick - ticks(world.setting.rules.building.abandoned_seconds)
    left = [site for site, each in world.holdings.items() if not each.finished and each.built_at <= since]
    return [Abandoned(world.holdings.pop(site).team, site) for site in left]


def _may_start(world: World, team: int, site: int) -> bool:
    holders = {held: holding.team for held, holding in world.holdings.items()}
    return may_start(world.setting.sky, site, team, holders)


def _pay(world: World, seat: int, dragon: Dragon, needed: float) -> float:
    paid = purses.spend(world, seat, min(needed, world.setting.rules.building.gold_a_second * TICK))
    world.pilots[seat].spent += paid
    dragon.working = paid > 0
    return paid


def _build(world: World, seat: int, dragon: Dragon, site: int) -> list[Event]:
    holding, whole = world.holdings[site], cost(world.setting.rules, world.kind(site))
    if not (share := _pay(world, seat, dragon, whole * (1 - holding.built)) / whole):
        return []
    holding.built, holding.built_at = holding.built + share, world.tick
    holding.health += share * world.whole_health(site)
    if holding.built < 1 - _ROUNDING:
        return []
    holding.built, holding.health = 1.0, min(holding.health, world.whole_health(site))
    if world.kind(site) != "tower":
        return [Finished(seat, holding.team, site)]
    consumed = dragon.flight.breed if world.setting.terms.towers_consume else None
    arm(world, holding, consumed)
    if consumed:
        ground(world, seat, world.setting.terms.wait_seconds)
    return [Finished(seat, holding.team, site, consumed)]


def _mend(world: World, seat: int, dragon: Dragon, site: int) -> None:
    rules, holding, whole = world.setting.rules, world.holdings[site], world.whole_health(site)
    if whole - holding.health > _ROUNDING:
        a_point = mending(rules, world.kind(site), 1 / whole)
        paid = _pay(world, seat, dragon, (whole - holding.health) * a_point)
        holding.health = min(whole, holding.health + paid / a_point)
