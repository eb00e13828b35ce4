"""The sky at one instant, ready to draw. Places are complex numbers, with the sun at 0 and y downwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from dragons_client.games.interface import Seat
from shared.games.skysiege.names import BreedName, RelicName, WeaponName
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.view import Moment


@dataclass(slots=True)
class Dragon:
    seat: int
    team: int
    breed: BreedName
    place: complex
    velocity: complex
    heading: float
    """In radians."""
    health: int
    most_health: int
    flags: int
    """As a ``Flyer``'s."""
    relics: tuple[RelicName, ...]


@dataclass(slots=True)
class Shot:
    weapon: WeaponName
    team: int
    place: complex
    heading: float


@dataclass(slots=True)
class Scene:
    setting: Setting
    moment: Moment
    """The latest from the server, for all that needs no smoothing: works, relics, records, mates and own."""
    tick: float
    """The instant at which the sites stand, and by which all animation runs."""
    sites: Sequence[complex]
    dragons: Sequence[Dragon]
    shots: Sequence[Shot]
    helpers: Sequence[complex]
    seats: Sequence[Seat]
    own: Dragon | None
    """One of ``dragons``."""
    team: int | None
    """The viewer's, or None for a watcher."""
