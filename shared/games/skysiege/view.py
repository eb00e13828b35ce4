"""What a seat knows. The whole sky is public; gold, breath and the next breed are known within a team only.

The rows travel thirty times a second, so they are arrays of whole numbers. Speeds are a second, angles
are in degrees, and a row's ``breed``, ``weapon`` or ``tower`` is a place in the lists of ``names``.
"""

from msgspec import Struct

from shared.games.skysiege.flight import Flight
from shared.games.skysiege.names import BreedName, RelicName, SiteKind
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.sky_map import SkyMap

SHIELDED, SNARED, WORKING = 128, 256, 512
"""A flyer's ``flags`` are these, and THRUST and BRAKE of its keys."""
WHOLE = 1000
"""A finished building's ``built``."""


class _Row(Struct, frozen=True, array_like=True, gc=False):
    pass


class Flyer(_Row, frozen=True):
    seat: int
    breed: int
    x: int
    y: int
    vx: int
    vy: int
    heading: int
    health: int
    flags: int
    relics: tuple[RelicName, ...]


class Missile(_Row, frozen=True):
    id: int
    """No two in the air share one."""
    weapon: int
    owner: int
    """A seat, or for a tower's shot -1 less its team."""
    x: int
    y: int
    angle: int
    speed: int


class Hit(_Row, frozen=True):
    """A shot that struck or burst in this tick."""

    weapon: int
    owner: int
    x: int
    y: int
    seat: int | None
    site: int | None
    """What it struck, if anything."""


class Work(_Row, frozen=True):
    """A site that a team holds."""

    site: int
    team: int
    built: int
    health: int
    most_health: int
    tower: int


class Helper(_Row, frozen=True):
    """From a village."""

    id: int
    seat: int
    """Who called it."""
    x: int
    y: int


class Relic(_Row, frozen=True):
    site: int
    relic: RelicName


class Record(_Row, frozen=True):
    team: int
    kills: int
    deaths: int
    razed: int
    score: int


class Mate(_Row, frozen=True):
    seat: int
    gold: int
    next_breed: int


class Own(Struct, frozen=True, kw_only=True):
    seat: int
    flight: Flight | None
    """Exact, to predict from. None while the seat has no dragon."""
    flown: int
    """The ``number`` of the latest Steer that was flown."""
    queued: int = 0
    """How many later ones wait their turn, by which the sender sets its pace."""
    gold: float
    purse: int
    growth: float
    """Gold a second, now."""
    next_breed: BreedName
    next_roost: int | None
    unlocked: tuple[BreedName, ...]
    wait: int
    """Ticks until a dragon may appear. At 0 without one, the seat waits for gold."""
    refund: int | None
    """What trading in would pay. None where it cannot be done."""


class Moment(Struct, frozen=True):
    tick: int
    flyers: tuple[Flyer, ...]
    missiles: tuple[Missile, ...]
    hits: tuple[Hit, ...]
    works: tuple[Work, ...]
    helpers: tuple[Helper, ...]
    relics: tuple[Relic, ...]
    records: tuple[Record, ...]
    """One for each seat."""
    mates: tuple[Mate, ...]
    own: Own | None

    def team_of(self, owner: int) -> int:
        """Of a shot's ``owner``."""
        return self.records[owner].team if owner >= 0 else -1 - owner

    def holders(self) -> dict[int, int]:
        """The team of each site that is held."""
        return {work.site: work.team for work in self.works}

    def standing(self, sky: SkyMap, team: int | None, kind: SiteKind) -> list[Work]:
        """A team's finished buildings of a kind."""
        return [
            work
            for work in self.works
            if work.team == team and work.built == WHOLE and sky.sites[work.site].kind == kind
        ]


class View(Struct, frozen=True):
    moment: Moment
    setting: Setting


class SentView(Struct, frozen=True, omit_defaults=True):
    """A view as it travels: the setting comes with a connection's first state, and need not come again."""

    moment: Moment
    setting: Setting | None = None
