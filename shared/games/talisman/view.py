"""All that one seat knows as a month begins. Players appear as seat numbers; the lobby has their names."""

from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from shared.games.talisman.pieces import Charm, City, Dragon, Egg
from shared.games.talisman.plan import Research
from shared.games.talisman.rules import Breed, Effect, Radius, Rules, School, Spell, Stage
from shared.grid.geometry import Area, Mask
from shared.grid.size import Side
from shared.grid.terrain import WATER, Terrain
from shared.scenarios.stack import Sights

Size = Literal["small", "middling", "large", "huge"]
PartState = Literal["asleep", "hidden", "held", "dropped"]
Relation = Literal["none", "offered", "asked", "holds", "ending"]
WATCHERS = -1
"""The team of the extra, last player through whose eyes a spectator looks."""
_TERRAINS = tuple(Terrain)


class Chart(Struct, frozen=True):
    """What is known of the land. Each grid runs row by row."""

    width: Side
    height: Side
    terrain: bytes
    """One byte an area: a Terrain, UNKNOWN where unexplored."""
    seen: bytes
    """Two bytes an area, little-endian: the month of the last sighting, 0 for never."""
    leads: bytes
    """One byte an area. Bit ``n`` is set where the seat's clues allow part ``n`` to be hidden."""

    def contains(self, area: Area) -> bool:
        return 0 <= area[0] < self.width and 0 <= area[1] < self.height

    def terrain_at(self, area: Area) -> Terrain:
        return _TERRAINS[self.terrain[area[1] * self.width + area[0]]]

    def seen_at(self, area: Area) -> int:
        at = 2 * (area[1] * self.width + area[0])
        return self.seen[at] | self.seen[at + 1] << 8

    def terrain_grid(self) -> NDArray[np.uint8]:
        """Read-only and indexed ``[y, x]``, like the other grids."""
        return np.frombuffer(self.terrain, np.uint8).reshape(self.height, self.width)

    def seen_grid(self) -> NDArray[np.uint16]:
        return np.frombuffer(self.seen, "<u2").reshape(self.height, self.width)

    def lead_mask(self, part: int) -> Mask:
        """Where a part that nobody has found may still lie."""
        allowed = np.frombuffer(self.leads, np.uint8).reshape(self.height, self.width) & (1 << part)
        return np.asarray((allowed != 0) & (self.terrain_grid() != WATER))


class KnownCity(Struct, frozen=True, gc=False):
    """A rival or free city as it was in the month ``seen``."""

    id: int
    seat: int | None
    name: str
    area: Area
    population: int
    defence: int
    tech: int
    home: bool
    seen: int


class KnownDragon(Struct, frozen=True, gc=False):
    """A rival's dragon as it was in the month ``seen``."""

    id: int
    seat: int
    name: str
    breed: Breed
    age: int
    stage: Stage
    size: Size
    area: Area
    seen: int
    carrier: bool = False
    """Told only while its owner holds two parts."""


class KnownPart(Struct, frozen=True, gc=False):
    state: PartState
    holder: int | None = None
    area: Area | None = None
    """Where a dropped part was seen to lie."""
    narrowed: bool = False
    """A clue or rumour has pointed to it, so its lead mask is a region and not just what is left."""


class Player(Struct, frozen=True, gc=False):
    """What everyone knows of a seat, and how it stands with the viewer."""

    team: int
    out_at: int | None
    tears_free_in: int | None
    """While it holds two parts: the months until the third comes to it."""
    truce: Relation = "none"
    """The viewer has ``offered`` one, or been ``asked``. One that is ``ending`` holds for this last month."""


class Offer(Struct, frozen=True):
    """A visitor's egg. Once bought, the egg has the offer's id."""

    id: int
    breed: Breed
    price: int
    until: int
    """The last month in which it can be bought."""


class Sign(Struct, frozen=True, gc=False):
    """A spell's mark on the map. With no ``months`` left, it is what last month's magic left behind."""

    spell: str
    name: str
    effect: Effect
    area: Area
    radius: Radius
    months: int
    seat: int | None
    """The caster, told to its own team only."""


class Study(Struct, frozen=True, gc=False):
    """A spell that the seat's skill lets it see. Once it is ``known``, ``rules.spells`` has its effect."""

    spell: str
    name: str
    school: School
    level: int
    energy: int
    """Put in so far, of the ``needed``."""
    needed: int

    @property
    def known(self) -> bool:
        return self.energy >= self.needed

    @property
    def begun(self) -> bool:
        return 0 < self.energy < self.needed


class Ledger(Struct, frozen=True):
    """One month's money. Bills are what was paid; ``unpaid`` is what was cut back."""

    opening: int
    taxes: int
    food: int
    heat: int
    investment: int
    research: int
    unpaid: int = 0
    dealings: int = 0
    """Gold received as gifts or spoils, less what was given away or paid to visitors."""

    @property
    def closing(self) -> int:
        bills = self.food + self.heat + self.investment + self.research
        return self.opening + self.dealings + self.taxes - bills

    @property
    def balance(self) -> int:
        """Income less all bills, paid or not. Dealings happen once, and are left out."""
        return self.closing - self.opening - self.dealings - self.unpaid


class Terms(Struct, frozen=True):
    """The host's options that bear on play. 0 turns a limit off."""

    month_limit: int
    winning_score: int
    safe_months: int
    open_grimoire: bool = False


class View(Struct, frozen=True, kw_only=True):
    month: int
    """The month being planned, from 1. Whatever was ``seen`` in this month is fresh."""
    seat: int
    rules: Rules
    terms: Terms
    chart: Chart
    players: list[Player]
    home: Area
    gold: int
    mana: int
    score: int
    ledger: Ledger | None
    """Last month's."""
    dragons: list[Dragon]
    cities: list[City]
    eggs: list[Egg]
    vault: tuple[int, ...]
    vault_unrest: int
    """The uprising that the vault will add at home this month."""
    research: Research
    skill: dict[School, int]
    studies: list[Study]
    known_cities: list[KnownCity]
    known_dragons: list[KnownDragon]
    parts: list[KnownPart]
    offers: list[Offer] = []
    peace: tuple[int, ...] = ()
    graves: list[Dragon] = []
    """Its latest dragons to be slain."""
    charms: tuple[Charm, ...] = ()
    """Lasting spells on the whole realm."""
    signs: list[Sign] = []
    grimoire: dict[str, Spell] = {}
    """With an open grimoire, the spells that it has not researched."""
    map_code: str = ""
    """Empty until the game is over."""
    scenarios: Sights = Sights()

    @property
    def is_out(self) -> bool:
        return self.players[self.seat].out_at is not None

    @property
    def is_watchers(self) -> bool:
        return self.players[self.seat].team == WATCHERS

    @property
    def homes_are_safe(self) -> bool:
        return self.month <= self.terms.safe_months

    def is_hostile(self, seat: int | None) -> bool:
        if seat is None:
            return True
        other = self.players[seat]
        return other.team != self.players[self.seat].team and other.truce not in ("holds", "ending")

    def hostile_seats(self) -> set[int | None]:
        """With None, for free cities."""
        return {None, *filter(self.is_hostile, range(len(self.players)))}

    def is_ally(self, seat: int | None) -> bool:
        """Whether it is the viewer, or on the viewer's team."""
        return seat is not None and self.players[seat].team == self.players[self.seat].team

    def known_dragon(self, dragon_id: int | None) -> KnownDragon | None:
        return next((dragon for dragon in self.known_dragons if dragon.id == dragon_id), None)

    def dragon(self, dragon_id: int) -> Dragon | None:
        return next((dragon for dragon in self.dragons if dragon.id == dragon_id), None)

    def city_at(self, area: Area) -> City | KnownCity | None:
        for cities in (self.cities, self.known_cities):
            for city in cities:
                if city.area == area:
                    return city
        return None
