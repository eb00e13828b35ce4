"""What a seat is told of its colonies. Plain data: the client words it."""

from shared.games.event import Tagged
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import Assay, BuildingKind, Job
from shared.grid.geometry import Area


class _ColonyEvent(Tagged, frozen=True):
    colony: str
    area: Area


class ColonyFounded(_ColonyEvent, frozen=True):
    pass


class BuildingRaised(_ColonyEvent, frozen=True):
    building: BuildingKind
    level: int
    """1 for a new one."""


class BuildingDemolished(_ColonyEvent, frozen=True):
    pass


class UnitRecruited(_ColonyEvent, frozen=True):
    unit: Kind
    level: int


class LandProspected(_ColonyEvent, frozen=True):
    finds: tuple[Assay, ...]
    """Only the squares with gold."""


class JobDropped(_ColonyEvent, frozen=True):
    job: Job
    reason: str
    """Translated under the context ``Orders``."""


class ColonyHungry(_ColonyEvent, frozen=True):
    unfed: int


class ColonyFull(_ColonyEvent, frozen=True):
    """Its people have just filled its housing, and it will grow no more."""


ColonyEvent = (
    ColonyFounded
    | BuildingRaised
    | BuildingDemolished
    | UnitRecruited
    | LandProspected
    | JobDropped
    | ColonyHungry
    | ColonyFull
)
