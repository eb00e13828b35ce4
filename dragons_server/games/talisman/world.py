"""Everything that is true in one game of Talisman. It never leaves the server."""

from msgspec import Struct, field

from dragons_server.scenarios.stack import Stack
from shared.dice import Dice
from shared.games.outcome import Outcome
from shared.games.talisman.events import Event
from shared.games.talisman.pieces import Charm, City, Dragon, Egg
from shared.games.talisman.plan import Research
from shared.games.talisman.rules import PARTS, Rules
from shared.games.talisman.view import Chart, KnownCity, KnownDragon, Ledger, Offer, PartState, Sign, Terms
from shared.grid.geometry import Area, areas_around
from shared.grid.map_code import MapCode
from shared.grid.terrain import WATER


class Knowledge(Struct, kw_only=True):
    chart: Chart
    cities: dict[int, KnownCity] = {}
    dragons: dict[int, KnownDragon] = {}
    dropped: dict[int, Area] = {}
    """Where each dropped part was seen to lie."""
    narrowed: list[int] = []
    """The parts that a clue or rumour has pointed to."""
    signs: list[Sign] = []


def blank_knowledge(code: MapCode) -> Knowledge:
    areas = code.width * code.height
    leads = bytes([2**PARTS - 1]) * areas
    return Knowledge(chart=Chart(code.width, code.height, bytes(areas), bytes(2 * areas), leads))


class Realm(Struct, kw_only=True):
    """One seat's own. Its dragons and cities are in the world's tables."""

    team: int
    home: Area
    gold: int
    mana: int
    knowledge: Knowledge
    eggs: list[Egg] = []
    vault: tuple[int, ...] = ()
    research: Research = Research()
    energy: dict[str, int] = {}
    """What each spell has had so far."""
    ledger: Ledger | None = None
    out_at: int | None = None
    tears_free_in: int | None = None
    offers: list[Offer] = []
    peace: tuple[int, ...] = ()
    graves: list[Dragon] = []
    charms: tuple[Charm, ...] = ()
    events: list[Event] = []


class Part(Struct, kw_only=True):
    wakes: int
    """The first month in which it can be found."""
    area: Area
    """Where it lies, while nobody holds it."""
    state: PartState = "asleep"
    holder: int | None = None
    held_since: int = 0
    months_in_vault: int = 0
    """Since it last changed hands, so that taking it out for a month calms nothing."""

    @property
    def lies_about(self) -> bool:
        return self.state in ("hidden", "dropped")


class Working(Struct):
    """A spell that lies on the land."""

    sign: Sign
    power: int
    phantom: KnownDragon | None = None


def pair(seat: int, other: int) -> int:
    """One number for two seats, whichever comes first."""
    return 1 << seat | 1 << other


class Truce(Struct):
    ends: int | None = None
    """Once notice is given: the last month in which it holds."""


class World(Struct, kw_only=True):
    rules: Rules
    terms: Terms
    code: MapCode
    terrain: bytes
    dice: Dice
    month: int = 1
    """The month being planned, and then resolved."""
    realms: list[Realm] = []
    cities: dict[int, City] = {}
    dragons: dict[int, Dragon] = {}
    parts: list[Part] = []
    workings: list[Working] = []
    casters: dict[int, dict[str, int]] = {}
    """Who laid each charm, by bearer and spell. It is kept apart, as the bearer's owner sees the charm."""
    truces: dict[int, Truce] = {}
    """By ``pair``."""
    news: list[Event] = []
    """What all were told this month."""
    scenarios: Stack = field(default_factory=Stack)
    log: list[str] = []
    """What this month added to the host's log."""
    outcome: Outcome | None = None

    @property
    def homes_are_safe(self) -> bool:
        return self.month <= self.terms.safe_months

    def terrain_at(self, area: Area) -> int:
        return self.terrain[area[1] * self.code.width + area[0]]

    def is_land(self, area: Area) -> bool:
        return self.terrain[area[1] * self.code.width + area[0]] != WATER

    def around(self, centre: Area, radius: int) -> list[Area]:
        return areas_around(centre, radius, self.code.width, self.code.height)

    def living(self) -> list[tuple[int, Realm]]:
        return [(seat, realm) for seat, realm in enumerate(self.realms) if realm.out_at is None]

    def living_teams(self) -> list[int]:
        return sorted({realm.team for realm in self.realms if realm.out_at is None})

    def team_of(self, seat: int | None) -> int:
        """Free cities are a team of their own."""
        return -1 if seat is None else self.realms[seat].team

    def are_hostile(self, seat: int | None, other: int | None) -> bool:
        if seat is None or other is None:
            return seat != other
        if self.realms[seat].team == self.realms[other].team:
            return False
        return not self.truces or pair(seat, other) not in self.truces

    def dragons_of(self, seat: int) -> list[Dragon]:
        return [dragon for dragon in self.dragons.values() if dragon.seat == seat]

    def cities_of(self, seat: int) -> list[City]:
        return [city for city in self.cities.values() if city.seat == seat]

    def dragons_by_seat(self) -> list[list[Dragon]]:
        """For a phase that goes through every seat, as is ``cities_by_seat``."""
        owned: list[list[Dragon]] = [[] for _ in self.realms]
        for dragon in self.dragons.values():
            owned[dragon.seat].append(dragon)
        return owned

    def cities_by_seat(self) -> list[list[City]]:
        owned: list[list[City]] = [[] for _ in self.realms]
        for city in self.cities.values():
            if city.seat is not None:
                owned[city.seat].append(city)
        return owned

    def charmed(self) -> list[Dragon | City]:
        """Those on which somebody's spell still lies."""
        bearers = (self.dragons.get(key) or self.cities.get(key) for key in self.casters)
        return [piece for piece in bearers if piece and piece.charms]

    def city_at(self, area: Area) -> City | None:
        return next((city for city in self.cities.values() if city.area == area), None)

    def is_at_home(self, dragon: Dragon) -> bool:
        return dragon.area == self.realms[dragon.seat].home

    def tell(self, seat: int, event: Event) -> None:
        self.realms[seat].events.append(event)

    def tell_all(self, event: Event) -> None:
        self.news.append(event)
        for realm in self.realms:
            realm.events.append(event)
