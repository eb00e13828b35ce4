"""What players are told. Where either square of a move is a forest, every count of a rival's is None."""

from msgspec import Struct

from shared.games.throne.terrain import Terrain


class _Event(Struct, frozen=True, tag_field="kind"):
    seat: int
    """Who did it; in Fell, who is out."""


class Moved(_Event, frozen=True, tag="moved"):
    """Every move begins with this. Of ``troops``, those neither turned back nor swallowed arrive."""

    source: int
    target: int
    troops: int | None
    turned_back: int | None
    swallowed: int | None


class Fought(_Event, frozen=True, tag="fought"):
    """Follows the Moved that began it."""

    source: int
    target: int
    defender: int
    won: bool
    """By the attacker."""
    attackers: int | None
    attackers_lost: int | None
    defenders: int | None
    defenders_lost: int | None


class Recruited(_Event, frozen=True, tag="recruited"):
    square: int
    troops: int


class RecruitFailed(_Event, frozen=True, tag="recruit_failed"):
    """Only the player's own team is told."""

    square: int


class Built(_Event, frozen=True, tag="built"):
    square: int


class Destroyed(_Event, frozen=True, tag="destroyed"):
    square: int
    terrain: Terrain
    """What stood there."""


class Taken(_Event, frozen=True, tag="taken"):
    """A town or city changed hands."""

    square: int
    terrain: Terrain
    loser: int | None


class Fell(_Event, frozen=True, tag="fell"):
    by: int


Event = Moved | Fought | Recruited | RecruitFailed | Built | Destroyed | Taken | Fell
