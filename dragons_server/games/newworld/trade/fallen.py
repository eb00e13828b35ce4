"""What becomes of the trade of a colony that has fallen, to an assault or by a scenario."""

from msgspec.structs import replace

from dragons_server.games.newworld.trade.crates import nearest_colony, overland
from dragons_server.games.newworld.trade.market import close_offer
from dragons_server.games.newworld.trade.state import Consignment
from dragons_server.games.newworld.world import World
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.events import CrateDiverted, TradeFailed
from shared.games.newworld.trade.orders import Send, Trade


def wind_up_trade(world: World) -> None:
    for offer in [offer for offer in world.offers if not _holds(world, offer.seat, offer.colony)]:
        close_offer(world, offer, "fallen")
    world.crates = [
        each
        for each in world.crates
        if _holds(world, each.crate.seat, each.crate.colony) or _divert(world, each)
    ]
    for seat, nation in enumerate(world.nations):
        nation.commerce.standing = tuple(
            each for each in nation.commerce.standing if _lasts(world, seat, each)
        )


def _holds(world: World, seat: int, colony: int) -> bool:
    return colony in world.colonies and world.colonies[colony].seat == seat


def _divert(world: World, each: Consignment) -> bool:
    """It goes on to its owner's nearest colony, if there is one."""
    crate, refuge = each.crate, nearest_colony(world, each.crate.seat, each.goal)
    if refuge is None:
        world.tell(crate.seat, CrateDiverted(None, each.goal, crate.commodity, crate.quantity))
        return False
    arrives = crate.arrives + overland(world, each.goal, refuge)
    each.crate, each.goal = (
        replace(crate, colony=refuge.id, arrives=arrives, way=(), afloat=False),
        refuge.area,
    )
    world.tell(crate.seat, CrateDiverted(refuge.name, refuge.area, crate.commodity, crate.quantity))
    return True


def _lasts(world: World, seat: int, trade: Trade) -> bool:
    if not _holds(world, seat, trade.colony):
        return False
    if isinstance(trade, Send) and not _holds(world, seat, trade.to):
        colony = world.colonies[trade.colony]
        world.tell(seat, TradeFailed(colony.name, colony.area, trade, faults.FALLEN, stands=False))
        return False
    return True
