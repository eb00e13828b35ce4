"""What a seat knows of trade: every offer's terms, and of the rest only its own."""

from msgspec.structs import replace

from dragons_server.games.newworld.trade.state import Listing
from dragons_server.games.newworld.world import World
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.diplomacy.ladder import may_levy, may_trade
from shared.games.newworld.trade.seen import Crate, Offer, Port, TradeSeen


def trade_seen(world: World, seat: int) -> TradeSeen:
    nation = world.nations[seat]
    own = [each for each in world.crates if each.crate.seat == seat]
    return TradeSeen(
        home=nation.start,
        offers=tuple(_offer(world, each, seat) for each in world.offers),
        crates=_soonest([each.crate if each.charted else replace(each.crate, way=()) for each in own]),
        standing=nation.commerce.standing,
        tariffs=tuple(other for other in nation.commerce.tariffs if _is_rival(world, seat, other)),
    )


def all_trade(world: World) -> TradeSeen:
    """For a watcher who sees everything."""
    return TradeSeen(
        offers=tuple(_offer(world, each, each.seat) for each in world.offers),
        crates=_soonest([each.crate for each in world.crates]),
    )


def _is_rival(world: World, seat: int, other: int) -> bool:
    return world.nations[other].out_at is None and may_levy(world.level(seat, other))


def _soonest(crates: list[Crate]) -> tuple[Crate, ...]:
    return tuple(sorted(crates, key=lambda crate: crate.arrives))


def _offer(world: World, listing: Listing, seat: int) -> Offer:
    """To post is to tell of the colony, to those who may trade with it and have explored that far."""
    port, chart, own = (
        Port.of(world.colonies[listing.colony]),
        world.nations[seat].chart,
        listing.seat == seat,
    )
    found = may_trade(world.level(seat, listing.seat)) and any(
        map(chart.terrain_at, (port.area, *port.docks))
    )
    return Offer(
        id=listing.id,
        seat=listing.seat,
        port=port if own or found else None,
        side=listing.side,
        ware=listing.ware,
        quantity=listing.quantity,
        price=listing.price,
        until=listing.until,
        escrow=listing.escrow if own else Stores(),
    )
