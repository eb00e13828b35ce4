"""Everything that is true in one game of New World. It never leaves the server."""

from msgspec import Struct, field

from dragons_server.games.newworld.battle.by_hand import Script
from dragons_server.games.newworld.diplomacy.state import Relations
from dragons_server.games.newworld.glory.state import Feats
from dragons_server.games.newworld.land.land import Land
from dragons_server.games.newworld.scenarios.state import Ensign
from dragons_server.games.newworld.trade.state import Commerce, Consignment, Listing
from dragons_server.scenarios.stack import Stack
from shared.dice import Dice
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.diplomacy.ladder import ALLIANCE, NEUTRAL, WAR
from shared.games.newworld.events import Event, OrderFailed
from shared.games.newworld.glory.charter import Charter
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.continent_code import ContinentCode
from shared.games.newworld.rules import Rules, Terms
from shared.games.newworld.tribes.tribe import Tribe, TribeSeen
from shared.games.newworld.units.unit import SOLDIERS, Unit, UnitOrders, held_by
from shared.games.newworld.view import SeenColony, SeenUnit
from shared.games.outcome import Outcome
from shared.grid.geometry import Area


class Nation(Struct, kw_only=True):
    """One seat's own. Its units and colonies are in the world's tables."""

    team: int
    start: Area
    """Where its first ship began."""
    chart: Chart
    seen_units: list[SeenUnit] = []
    seen_colonies: dict[int, SeenColony] = {}
    seen_tribes: dict[int, TribeSeen] = {}
    halted: bool = False
    by_hand: bool = False
    war: tuple[int, ...] = ()
    """The seats with which it wants war."""
    relations: Relations = field(default_factory=Relations)
    charter: Charter = Charter()
    feats: Feats = field(default_factory=Feats)
    commerce: Commerce = field(default_factory=Commerce)
    colony_points: int = 0
    first_revealed: int = 0
    """The squares that nobody had seen in an earlier turn."""
    landmark_points: int = 0
    levels_destroyed: int = 0
    ensign: Ensign | None = None
    """In a game of Flagship."""
    out_at: int | None = None
    events: list[Event] = []


class World(Struct, kw_only=True):
    rules: Rules
    terms: Terms
    code: ContinentCode
    land: Land
    dice: Dice
    turn: int = 1
    """The turn being planned, and then resolved."""
    nations: list[Nation] = []
    units: dict[int, Unit] = {}
    colonies: dict[int, Colony] = {}
    tribes: list[Tribe] = []
    offers: list[Listing] = []
    offers_posted: int = 0
    crates: list[Consignment] = []
    news: list[Event] = []
    """What all were told this turn."""
    scenarios: Stack = field(default_factory=Stack)
    log: list[str] = []
    """The host's."""
    outcome: Outcome | None = None
    script: Script | None = None
    """Only while a turn with battles by hand is resolved."""

    def living(self) -> list[tuple[int, Nation]]:
        return [(seat, nation) for seat, nation in enumerate(self.nations) if nation.out_at is None]

    def has_hope(self, seat: int) -> bool:
        """It has a colony, a settler to found one, or a soldier to take one."""
        return bool(self.colonies_of(seat)) or any(
            unit.kind in ("settler", *SOLDIERS) for unit in self.units_of(seat)
        )

    def at_war(self, seat: int, other: int) -> bool:
        return other in self.nations[seat].war or seat in self.nations[other].war

    def level(self, seat: int, other: int) -> int:
        """Of their standing. A team is allied, and so is a nation with itself."""
        if self.nations[seat].team == self.nations[other].team:
            return ALLIANCE
        return WAR if self.at_war(seat, other) else self.nations[seat].relations.levels.get(other, NEUTRAL)

    def new_id(self) -> int:
        """Random, so that it tells nothing of how many others there are."""
        while True:
            drawn = self.dice.between(1, 2**31 - 1)
            if not (drawn in self.units or drawn in self.colonies or any(t.id == drawn for t in self.tribes)):
                return drawn

    def colonies_of(self, seat: int) -> list[Colony]:
        return [colony for colony in self.colonies.values() if colony.seat == seat]

    def units_of(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.seat == seat]

    def held_by(self, holder: Unit) -> list[Unit]:
        return held_by(self.units.values(), holder.id) if self.rules.units[holder.kind].holds else []

    def is_afloat(self, unit: Unit) -> bool:
        """Whether it is a ship, or aboard one."""
        return unit.kind == "ship" or (unit.holder is not None and self.is_afloat(self.units[unit.holder]))

    def held_against(self, seat: int) -> set[Area]:
        """The squares of its enemies' units and colonies."""
        units = {unit.area for unit in self.units.values() if self.at_war(seat, unit.seat)}
        return units | {colony.area for colony in self.colonies.values() if self.at_war(seat, colony.seat)}

    def orders_of(self, unit: Unit) -> UnitOrders:
        """What it does this turn, which is nothing while its nation's missions are stopped."""
        return UnitOrders() if self.nations[unit.seat].halted else unit.orders

    def add_unit(self, seat: int, kind: Kind, area: Area, level: int = 1, holder: int | None = None) -> Unit:
        unit = Unit(id=self.new_id(), seat=seat, kind=kind, level=level, area=area, holder=holder)
        self.units[unit.id] = unit
        return unit

    def move_unit(self, unit: Unit, area: Area) -> None:
        """With all that it holds."""
        for each in (unit, *self.held_by(unit)):
            each.area = area

    def remove_unit(self, unit: Unit, by: int | None = None) -> None:
        """A ship takes all aboard with it; a leader's units stay. The seat ``by`` scores for the loss."""
        lost = [unit]
        for held in self.held_by(unit):
            if unit.kind == "ship":
                lost.append(held)
            else:
                held.holder = unit.holder
        for each in lost:
            del self.units[each.id]
        if (ensign := self.nations[unit.seat].ensign) and ensign.ship == unit.id:
            ensign.sunk_by = by
        if by is not None:
            self.nations[by].levels_destroyed += sum(each.level for each in lost)

    def apparent_level(self, unit: Unit) -> int:
        """To a rival. A flagship that is kept secret looks like any first ship."""
        ensign = self.nations[unit.seat].ensign
        return 1 if ensign and ensign.disguised and ensign.ship == unit.id else unit.level

    def tell(self, seat: int, event: Event) -> None:
        self.nations[seat].events.append(event)

    def tell_all(self, event: Event) -> None:
        self.news.append(event)
        for nation in self.nations:
            nation.events.append(event)

    def give_up(self, unit: Unit, reason: str) -> None:
        """Ends its mission, and tells its owner why."""
        unit.orders = UnitOrders()
        self.tell(unit.seat, OrderFailed(unit.id, unit.kind, unit.area, reason))
