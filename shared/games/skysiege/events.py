"""What players are told. All of it is public."""

from typing import Literal

from msgspec import Struct

from shared.games.skysiege.names import BreedName, RelicName

Cause = Literal["dragon", "tower", "sun"]


class _Event(Struct, frozen=True, tag_field="kind"):
    pass


class Joined(_Event, frozen=True, tag="joined"):
    seat: int
    team: int


class Appeared(_Event, frozen=True, tag="appeared"):
    seat: int
    breed: BreedName
    site: int


class Slain(_Event, frozen=True, tag="slain"):
    seat: int
    breed: BreedName
    x: int
    y: int
    cause: Cause
    by: int | None
    """The dragon that last hurt it, if that was lately, whatever the cause."""
    bounty: int


class TradedIn(_Event, frozen=True, tag="traded_in"):
    seat: int
    site: int


class Started(_Event, frozen=True, tag="started"):
    seat: int
    team: int
    site: int


class Finished(_Event, frozen=True, tag="finished"):
    seat: int
    team: int
    site: int
    consumed: BreedName | None = None
    """The dragon that became a tower's guns."""


class Razed(_Event, frozen=True, tag="razed"):
    team: int
    """Whose it was."""
    site: int
    by: int | None
    bounty: int


class Abandoned(_Event, frozen=True, tag="abandoned"):
    team: int
    site: int


class RelicAppeared(_Event, frozen=True, tag="relic_appeared"):
    site: int
    relic: RelicName


class RelicTaken(_Event, frozen=True, tag="relic_taken"):
    seat: int
    site: int
    relic: RelicName


Event = (
    Joined | Appeared | Slain | TradedIn | Started | Finished | Razed | Abandoned | RelicAppeared | RelicTaken
)
