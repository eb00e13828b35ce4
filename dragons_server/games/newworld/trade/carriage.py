"""Crates make a turn's way, past whoever watches it, and are unloaded after the colonies' work."""

from msgspec.structs import replace

from dragons_server.games.newworld.trade.crates import dispatch, nearest_colony, overland
from dragons_server.games.newworld.trade.state import Consignment
from dragons_server.games.newworld.trade.watch import Watch
from dragons_server.games.newworld.world import World
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.diplomacy.ladder import may_levy, may_seize
from shared.games.newworld.trade.events import CrateArrived, CrateTaken
from shared.grid.geometry import Area


def carry_crates(world: World) -> None:
    watch, travelling, world.crates = Watch(world), world.crates, []
    for each in travelling:
        way = each.crate.way
        reached = -(-(len(way) - 1) // (each.crate.arrives - world.turn)) if way else 0
        _pass(world, watch, each, way[: reached + 1])
        crate, colony = each.crate, world.colonies[each.crate.colony]
        if not crate.quantity:
            continue
        if crate.arrives > world.turn + 1:
            each.crate = replace(crate, way=way[reached:])
            world.crates.append(each)
        else:
            colony.stores += crate.cargo
            arrived = CrateArrived(colony.name, colony.area, crate.commodity, crate.quantity, crate.source)
            world.tell(crate.seat, arrived)


def _pass(world: World, watch: Watch, each: Consignment, stretch: tuple[Area, ...]) -> None:
    """Enemies seize it all. Others who have set a tariff take their share, once. An escort stops both."""
    owner = each.crate.seat
    for area, watchers in watch.along(stretch, afloat=each.crate.afloat):
        if owner in watchers:
            continue
        if enemies := [seat for seat in watchers if may_seize(world.level(seat, owner))]:
            _take(world, each, world.dice.pick(enemies), area, seized=True)
            return
        levying = [seat for seat in watchers if seat not in each.levied and _levies(world, seat, owner)]
        for seat in world.dice.shuffled(levying):
            each.levied += (seat,)
            _take(world, each, seat, area, seized=False)


def _levies(world: World, seat: int, owner: int) -> bool:
    return owner in world.nations[seat].commerce.tariffs and may_levy(world.level(seat, owner))


def _take(world: World, each: Consignment, taker: int, area: Area, *, seized: bool) -> None:
    crate, store = each.crate, nearest_colony(world, taker, area)
    quantity = crate.quantity if seized else crate.quantity * world.rules.trade.tariff // 100
    if not quantity or store is None:
        return
    each.crate = replace(crate, quantity=crate.quantity - quantity)
    # It is taken as this turn ends, and so sets out in the next.
    arrives, cargo = world.turn + 1 + overland(world, area, store), Stores.of(crate.commodity, quantity)
    dispatch(world, store, cargo, arrives, "prize" if seized else "tariff", other=crate.seat)
    world.nations[taker].commerce.plundered += quantity
    known = area if world.nations[crate.seat].chart.terrain_at(area) else each.goal
    for seat, colony, place in ((crate.seat, world.colonies[crate.colony], known), (taker, store, area)):
        world.tell(seat, CrateTaken(colony.name, place, crate.seat, taker, crate.commodity, quantity, seized))
