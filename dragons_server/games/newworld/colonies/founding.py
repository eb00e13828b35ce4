"""The mission to found a colony. Of two who arrive too near each other at once, the dice pick one."""

from itertools import product

from dragons_server.games.newworld.colonies.country import true_country
from dragons_server.games.newworld.land.charting import reveal
from dragons_server.games.newworld.world import World
from shared.games.newworld.colonies.colony import Building, Colony
from shared.games.newworld.colonies.events import ColonyFounded
from shared.games.newworld.colonies.sites import are_too_near, founding_fault
from shared.games.newworld.events import ColonySighted
from shared.games.newworld.units.unit import Unit, UnitOrders
from shared.games.newworld.view import SeenColony
from shared.grid.geometry import Area
from shared.translatable import QT_TRANSLATE_NOOP

_HEADS = (
    "Alder", "Amber", "Bright", "Cedar", "Dawn", "Elm", "Fair", "Far", "Gull", "Hazel", "Heron", "Hope",
    "Lark", "Maple", "Otter", "Rose", "Salt", "Star", "Swan", "Willow",
)  # fmt: skip
_TAILS = ("bury", "dale", "field", "gate", "haven", "holm", "mead", "rest", "stead", "wick")
_NAMES = tuple(head + tail for head, tail in product(_HEADS, _TAILS))


def found_colonies(world: World) -> None:
    arrived = [
        unit
        for unit in world.units.values()
        if (orders := world.orders_of(unit)).mission == "found"
        and orders.goal == unit.area
        and not orders.waypoints
    ]
    for unit in world.dice.shuffled(arrived):
        # Its leader may just have made it the workers of this very colony.
        if unit.id in world.units:
            _found(world, unit)


def _found(world: World, founder: Unit) -> None:
    settler = next((unit for unit in (founder, *world.held_by(founder)) if unit.kind == "settler"), None)
    if settler is None:
        world.give_up(founder, QT_TRANSLATE_NOOP("Orders", "A leader needs a settler to found a colony."))
        return
    centres = [colony.area for colony in world.colonies.values()]
    owned = len(world.colonies_of(founder.seat))
    if fault := founding_fault(true_country(world), founder.area, centres, owned):
        world.give_up(founder, fault)
        _meet_neighbours(world, founder)
        return
    colony = add_colony(world, founder.seat, founder.area, founder.orders.name, settler.level)
    founder.orders = UnitOrders()
    world.remove_unit(settler)
    world.tell(colony.seat, ColonyFounded(colony.name, colony.area))


def _meet_neighbours(world: World, founder: Unit) -> None:
    """The colonies that are in its way go on its nation's chart, so that the next site can be lawful."""
    nation = world.nations[founder.seat]
    for key, colony in world.colonies.items():
        if colony.seat != founder.seat and are_too_near(world.rules.colonies, founder.area, colony.area):
            if key not in nation.seen_colonies:
                world.tell(founder.seat, ColonySighted(colony.name, colony.area, colony.seat))
            nation.seen_colonies[key] = SeenColony(
                key, colony.seat, colony.name, colony.level, colony.area, world.turn
            )
            reveal(nation.chart, world.land, colony.area, 1)


def add_colony(world: World, seat: int, area: Area, name: str = "", settler_level: int = 1) -> Colony:
    rules = world.rules.colonies
    colony = Colony(
        id=world.new_id(),
        seat=seat,
        name=name or _fresh_name(world),
        area=area,
        buildings=(Building("centre", area),),
        people=rules.recruits["settler"].people,
        contentment=rules.contentment,
        stores=rules.first_stores * settler_level,
    )
    world.colonies[colony.id] = colony
    return colony


def _fresh_name(world: World) -> str:
    taken = {colony.name for colony in world.colonies.values()}
    return world.dice.pick([name for name in _NAMES if name not in taken] or _NAMES)
