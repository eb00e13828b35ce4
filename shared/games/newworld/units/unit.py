"""A unit, its standing orders, and what its kind and level give it."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from shared.games.newworld.bounds import Few, Id, Kind, Name, Place, Radius
from shared.grid.geometry import Area

KINDS: tuple[Kind, ...] = get_args(Kind)
SOLDIERS: tuple[Kind, ...] = ("infantry", "cavalry", "artillery")
Mission = Literal["wait", "go", "explore", "found", "take", "destroy"]
MOST_WAYPOINTS = 12


class UnitRules(Struct, frozen=True):
    moves: Annotated[int, Meta(ge=1, le=300)]
    moves_a_level: Few
    sight: Radius
    room: Few
    room_a_level: Few
    missions: tuple[Mission, ...]
    holds: tuple[Kind, ...]


class UnitOrders(Struct, frozen=True):
    mission: Mission = "wait"
    goal: Place | None = None
    """Where to go, found or strike. A unit that waits at its goal is parked there, and so not idle."""
    waypoints: Annotated[tuple[Place, ...], Meta(max_length=MOST_WAYPOINTS)] = ()
    """Passed in turn before the goal, and struck off."""
    target: Id | None = None
    """The unit, colony or village to take or destroy."""
    carry_on: bool = True
    """Otherwise the mission is given up after this turn."""
    name: Name = ""
    """For the colony that it founds."""


class Unit(Struct, kw_only=True):
    id: int
    seat: int
    kind: Kind
    level: int = 1
    area: Area
    """Always its holder's, while it is held."""
    holder: int | None = None
    spent: int = 0
    """Of this turn's allowance."""
    orders: UnitOrders = UnitOrders()


def held_by(units: Iterable[Unit], holder: int) -> list[Unit]:
    """All that it holds, and all that those hold."""
    held = [unit for unit in units if unit.holder is not None]
    inner = [unit for unit in held if unit.holder == holder]
    ids = {unit.id for unit in inner}
    return inner + [unit for unit in held if unit.holder in ids]
