"""All that is true of one game."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from shared.dice import Dice
from shared.games.outcome import Outcome
from shared.games.skysiege.commands import Steer
from shared.games.skysiege.flight import Flight
from shared.games.skysiege.names import BreedName, RelicName, SiteKind, TowerName, WeaponName
from shared.games.skysiege.orbits import places
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.view import Hit

_IDS = 10_000
"""Short on the wire, and more than can be in the air at once."""


class Dragon(Struct, kw_only=True):
    flight: Flight
    health: float
    appeared_at: int
    shielded_until: int
    hurt_by: int | None = None
    hurt_at: int = 0
    called_at: int | None = None
    """When a village last sent it a helper."""
    working: bool = False
    """Whether it paid for building or mending in this tick."""


class Pilot(Struct, kw_only=True):
    team: int
    next_breed: BreedName
    next_roost: int | None = None
    dragon: Dragon | None = None
    appears_at: int
    unlocked: list[BreedName] = []
    steer: Steer = Steer()
    steered_at: int = 0
    queue: list[Steer] = []
    kills: int = 0
    deaths: int = 0
    razed: int = 0
    spent: float = 0.0
    """On building and mending."""


class Holding(Struct, kw_only=True):
    team: int
    built: float = 0.0
    """From 0 to 1."""
    health: float = 0.0
    built_at: int
    """When it last grew."""
    tough: bool = False
    tower: TowerName = "plain"
    power: float = 1.0
    ready_at: list[int] = []
    """A finished tower's main gun, and then its support guns."""

    @property
    def finished(self) -> bool:
        return self.built >= 1


class Shot(Struct, kw_only=True):
    id: int
    weapon: WeaponName
    team: int
    seat: int | None
    """None for a tower's."""
    x: float
    y: float
    vx: float
    vy: float
    ends_at: int
    power: float = 1.0
    pierced: tuple[tuple[int | None, int | None], ...] = ()
    """The seat or the site of each thing that it has flown through."""

    @property
    def place(self) -> complex:
        return complex(self.x, self.y)

    @property
    def velocity(self) -> complex:
        return complex(self.vx, self.vy)

    @property
    def owner(self) -> int:
        """As a view gives it."""
        return -1 - self.team if self.seat is None else self.seat


class Helper(Struct):
    id: int
    seat: int
    x: float
    y: float
    ends_at: int


class World(Struct, kw_only=True):
    setting: Setting
    dice: Dice
    tick: int = 1
    pilots: list[Pilot] = []
    purses: list[float] = []
    """Each seat's gold, or with one purse for a team each team's."""
    holdings: dict[int, Holding] = {}
    """By site. Any other site is neutral."""
    relics: dict[int, RelicName] = {}
    shots: list[Shot] = []
    hits: list[Hit] = []
    """Of this tick."""
    helpers: list[Helper] = []
    last_id: int = 0
    outcome: Outcome | None = None

    @property
    def places(self) -> tuple[complex, ...]:
        return places(self.setting.sky, self.tick)

    def new_id(self) -> int:
        self.last_id = (self.last_id + 1) % _IDS
        return self.last_id

    def kind(self, site: int) -> SiteKind:
        return self.setting.sky.sites[site].kind

    def dragons(self, order: Sequence[int] = ()) -> Iterator[tuple[int, Pilot, Dragon]]:
        """Each that is alive when the loop reaches it, with its seat and pilot."""
        for seat in order or range(len(self.pilots)):
            pilot = self.pilots[seat]
            if pilot.dragon:
                yield seat, pilot, pilot.dragon

    def standing(self, team: int, kind: SiteKind) -> list[int]:
        """The sites of a team's finished buildings of a kind."""
        sites = self.setting.sky.sites
        held = self.holdings.items()
        return [
            site for site, each in held if each.team == team and each.built >= 1 and sites[site].kind == kind
        ]

    def whole_health(self, site: int) -> float:
        """Of a held site's building, once it is finished."""
        rules = self.setting.rules
        percent = rules.building.tough_health if self.holdings[site].tough else 100
        return rules.buildings[self.kind(site)].health * percent / 100
