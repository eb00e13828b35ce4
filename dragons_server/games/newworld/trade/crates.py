"""Putting cargo on its way."""

from dragons_server.games.newworld.trade.state import Consignment
from dragons_server.games.newworld.world import World
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.stores import COMMODITIES, Stores
from shared.games.newworld.trade.routes import Route, turns_for
from shared.games.newworld.trade.seen import Crate, Source
from shared.grid.geometry import Area, distance


def dispatch(
    world: World,
    colony: Colony,
    cargo: Stores,
    arrives: int,
    source: Source,
    route: Route | None = None,
    *,
    sender: str = "",
    other: int | None = None,
    charted: bool = True,
) -> None:
    """A crate with no route cannot be stopped."""
    for commodity in COMMODITIES:
        if cargo[commodity]:
            crate = Crate(
                seat=colony.seat,
                colony=colony.id,
                commodity=commodity,
                quantity=cargo[commodity],
                arrives=arrives,
                source=source,
                sender=sender,
                other=other,
                way=route.way if route else (),
                afloat=bool(route and route.afloat),
            )
            world.crates.append(Consignment(crate, colony.area, charted, () if other is None else (other,)))


def nearest_colony(world: World, seat: int, area: Area) -> Colony | None:
    return min(world.colonies_of(seat), key=lambda colony: distance(colony.area, area), default=None)


def overland(world: World, origin: Area, colony: Colony) -> int:
    """The turns that a crate with no route takes."""
    return turns_for(distance(origin, colony.area), world.rules.trade.land_speed)
