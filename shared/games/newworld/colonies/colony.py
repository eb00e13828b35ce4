"""A colony, its buildings and its orders. The server and the owner's view hold the same Colony."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from shared.games.newworld.bounds import Kind, Name, Place
from shared.games.newworld.colonies.stores import Stores
from shared.grid.geometry import Area

BuildingKind = Literal[
    "centre", "farm", "metal_mine", "gold_mine", "mill", "commerce", "fort", "housing", "tavern", "church",
    "dock",
]  # fmt: skip
BUILDING_KINDS: tuple[BuildingKind, ...] = get_args(BuildingKind)

MOST_JOBS = 30


class _Job(Struct, frozen=True, tag_field="job", tag=str.lower):
    area: Place


class Build(_Job, frozen=True):
    """``area`` is the north-west square of a large building."""

    building: BuildingKind


class Upgrade(_Job, frozen=True):
    """Raises the building on ``area`` by one level."""


class Demolish(_Job, frozen=True):
    pass


class Prospect(_Job, frozen=True):
    """Searches ``area`` and the squares beside it for gold."""


class Recruit(_Job, frozen=True):
    """The building on ``area`` raises a unit of its own level."""

    unit: Kind


Job = Build | Upgrade | Demolish | Prospect | Recruit


class ColonyOrders(Struct, frozen=True):
    queue: Annotated[tuple[Job, ...], Meta(max_length=MOST_JOBS)] = ()
    """Done in order, and struck off. A job that must wait holds up those behind it."""
    rename: Name = ""


class Building(Struct, frozen=True):
    kind: BuildingKind
    area: Area
    level: int = 1


class Assay(Struct, frozen=True):
    area: Area
    richness: int
    """From 0, for no gold, to 3."""


class Colony(Struct):
    id: int
    seat: int
    name: str
    area: Area
    """Where the centre stands."""
    buildings: tuple[Building, ...]
    """The centre first, then oldest first."""
    people: int
    contentment: int
    stores: Stores
    queue: tuple[Job, ...] = ()
    prospected: tuple[Assay, ...] = ()

    @property
    def level(self) -> int:
        return self.buildings[0].level

    @property
    def orders(self) -> ColonyOrders:
        """What stands in the plan as a turn begins."""
        return ColonyOrders(self.queue)

    def levels(self, kind: BuildingKind) -> int:
        """Of all its buildings of one kind together."""
        return sum(building.level for building in self.buildings if building.kind == kind)

    def best(self, kind: BuildingKind) -> int:
        """The highest level of one kind, or 0."""
        return max((building.level for building in self.buildings if building.kind == kind), default=0)

    def richness_at(self, area: Area) -> int | None:
        """None until the square has been prospected."""
        return next((assay.richness for assay in self.prospected if assay.area == area), None)
