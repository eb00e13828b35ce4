"""What New World itself keeps of a nation's flagship."""

from msgspec import Struct

from shared.games.newworld.colonies.stores import Stores
from shared.grid.geometry import Area


class Ensign(Struct, kw_only=True):
    ship: int
    name: str
    disguised: bool
    """Rivals see it as a ship of the first level."""
    berth: Area
    """Where it began, which is its home until the nation has a colony."""
    sunk_by: int | None = None
    harbours: dict[int, Area] = {}
    """For each colony that anchors the leash, the ocean charted nearest to it. Its home comes first."""
    home: Area
    prize: Stores = Stores()
    """Spoils that wait for a colony to hold them."""
