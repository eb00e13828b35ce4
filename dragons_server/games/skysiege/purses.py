"""Gold: whose it is, how it grows, and its cap."""

from dragons_server.games.skysiege.world import World
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.formulas import growth
from shared.games.skysiege.names import TEAMS


def open_purse(world: World, seat: int) -> None:
    if _purse(world, seat) >= len(world.purses):
        world.purses += [0.0] * (_purse(world, seat) + 1 - len(world.purses))
    earn(world, seat, world.setting.rules.gold.start)


def gold(world: World, seat: int) -> float:
    return world.purses[_purse(world, seat)]


def cap(world: World, seat: int) -> int:
    """A team's one purse holds a full purse for each of its players."""
    setting = world.setting
    return setting.rules.gold.purse * (len(_sharers(world, seat)) if setting.terms.team_purse else 1)


def earn(world: World, seat: int, amount: float) -> None:
    world.purses[_purse(world, seat)] = min(float(cap(world, seat)), gold(world, seat) + amount)


def spend(world: World, seat: int, most: float) -> float:
    """Gives how much there was to spend."""
    spent = min(most, gold(world, seat))
    world.purses[_purse(world, seat)] -= spent
    return spent


def sources(world: World) -> list[tuple[int, int]]:
    """Each team's roosts and mines."""
    sites = world.setting.sky.sites
    held = [(each.team, sites[site].kind) for site, each in world.holdings.items() if each.built >= 1]
    return [(held.count((team, "roost")), held.count((team, "mine"))) for team in TEAMS]


def income(world: World, seat: int, roosts: int, mines: int) -> float:
    """What a seat's purse gains a second."""
    if world.setting.terms.team_purse:
        earners = sum(_earns(world, sharer) for sharer in _sharers(world, seat))
    else:
        earners = _earns(world, seat)
    return earners * growth(world.setting, roosts, mines, gold(world, seat) / cap(world, seat))


def grow(world: World) -> None:
    held = sources(world)
    for seat in {_purse(world, seat): seat for seat in range(len(world.pilots))}.values():
        earn(world, seat, income(world, seat, *held[world.pilots[seat].team]) * TICK)


def _earns(world: World, seat: int) -> bool:
    """One who waits only for gold always earns, or could never fly again."""
    pilot = world.pilots[seat]
    return world.setting.terms.gold_while_waiting or bool(pilot.dragon) or world.tick >= pilot.appears_at


def _purse(world: World, seat: int) -> int:
    return world.pilots[seat].team if world.setting.terms.team_purse else seat


def _sharers(world: World, seat: int) -> list[int]:
    """Of a team's one purse."""
    return [other for other, pilot in enumerate(world.pilots) if pilot.team == world.pilots[seat].team]
