"""A seat's units as one plan leaves them: who holds whom, where each is bound, and the words for both."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Self

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.diplomacy.words import royal_army_name
from dragons_client.games.newworld.vocabulary import landmark_title, terrain_name, unit_name
from dragons_client.theme.wording import plural
from shared.games.newworld.bounds import Kind
from shared.games.newworld.diplomacy.crown import LandedArmy
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.plan import Plan
from shared.games.newworld.rules import allowance, room
from shared.games.newworld.scenarios.flagship import flagship_name
from shared.games.newworld.tribes.tribe import TribeSeen
from shared.games.newworld.units.edits import as_planned, guarded_by, is_parked
from shared.games.newworld.units.moves import Leg, costs_for, itinerary
from shared.games.newworld.units.paths import cost_of_step
from shared.games.newworld.units.unit import Unit, UnitOrders, held_by
from shared.games.newworld.view import SeenColony, SeenUnit, View
from shared.grid.geometry import Area, distance

Owned = SeenUnit | SeenColony
Target = Owned | TribeSeen | LandedArmy

_NEAR = 4


class Movement(NamedTuple):
    """The three parts of this turn's allowance."""

    spent: int
    planned: int
    left: int


class Roster:
    def __init__(self, view: View, plan: Plan, seats: Sequence[Seat], earlier: Self | None = None) -> None:
        """The ways that ``earlier`` found on the same view are not sought again."""
        self.begun = view
        """As the turn found it, which is what edits are judged against."""
        self.view, self.plan, self.seats = as_planned(view, plan), plan, seats
        self.may_command = view.seat is not None and view.outcome is None
        self.units = {unit.id: unit for unit in self.view.units}
        self._inside: dict[int | None, list[Unit]] = defaultdict(list)
        self._numbers: dict[int, int] = {}
        self._kinds: Counter[Kind] = Counter()
        self._legs: dict[tuple[int, Area, int, UnitOrders], list[Leg]] = {}
        if earlier and earlier.begun is view:
            self._legs = earlier._legs
        for unit in self.view.units:
            self._inside[unit.holder].append(unit)
            self._kinds[unit.kind] += 1
            self._numbers[unit.id] = self._kinds[unit.kind]

    def inside(self, holder: int | None) -> list[Unit]:
        """Those that it holds itself. For None, those that nobody holds."""
        return self._inside.get(holder, [])

    def party(self, units: Sequence[Unit]) -> list[Unit]:
        """These, and all that they hold."""
        every = (each for unit in units for each in (unit, *held_by(self.view.units, unit.id)))
        return list({each.id: each for each in every}.values())

    def at(self, area: Area) -> list[Unit]:
        """Each holder is followed by those that it holds."""
        return self.party([unit for unit in self.inside(None) if unit.area == area])

    @property
    def targets(self) -> list[Target]:
        """Where several share a square, the first stands for it."""
        view = self.view
        return [*view.invaders, *view.seen_colonies, *view.tribes, *view.seen_units]

    def target_at(self, area: Area) -> Target | None:
        return next((each for each in self.targets if each.area == area), None)

    def is_at_sea(self, unit: Unit) -> bool:
        return unit.kind != "ship" and self.view.chart.terrain_at(unit.area) == Terrain.OCEAN

    def legs(self, unit: Unit, orders: UnitOrders | None = None) -> list[Leg]:
        key = unit.id, unit.area, unit.spent, orders or unit.orders
        if key not in self._legs:
            self._legs[key] = itinerary(self.view, unit, key[-1])
        return self._legs[key]

    def movement(self, unit: Unit, orders: UnitOrders | None = None) -> Movement:
        view = self.view
        free = allowance(view.rules, view.terms, unit) - unit.spent
        planned, here = 0, unit.area
        for leg in self.legs(unit, orders):
            if leg.turn == view.turn:
                planned += cost_of_step(view.chart, costs_for(view.rules, unit), here, leg.area)
                here = leg.area
        if (orders or unit.orders).mission == "explore":
            planned = free
        planned = 0 if view.halted else min(planned, free)
        return Movement(unit.spent, planned, free - planned)

    def title(self, unit: Unit) -> str:
        """Units of one kind are numbered, oldest first."""
        if named := flagship_name(self.view, unit.id):
            return named
        name = unit_name(unit.kind)
        return f"{name} {self._numbers[unit.id]}" if self._kinds[unit.kind] > 1 else name

    def group_title(self, units: Sequence[Unit]) -> str:
        many = QCoreApplication.translate("Units", "{n} units").format(n=len(units))
        return self.title(units[0]) if len(units) == 1 else many

    def load(self, unit: Unit) -> str:
        """Such as ``3/8``, or nothing for a unit that holds none."""
        most = room(self.view.rules, unit)
        return f"{len(self.party([unit])) - 1}/{most}" if most else ""

    def target_name(self, target: Target) -> str:
        if isinstance(target, LandedArmy):
            return royal_army_name()
        if not isinstance(target, SeenUnit):
            return target.name
        words = QCoreApplication.translate("Units", "{unit} of {player}")
        return words.format(unit=unit_name(target.kind), player=self.seats[target.seat].name)

    def place(self, area: Area) -> str:
        """By the name of what is there or near, or else by its terrain."""
        view = self.view
        named = [(each.area, each.name) for each in view.colonies]
        named += [(each.area, each.name) for each in view.seen_colonies]
        named += [(each.area, each.name) for each in view.tribes]
        named += [(mark.area, landmark_title(mark)) for mark in view.landmarks if mark.name]
        there, name = min(named, key=lambda each: distance(each[0], area), default=(None, ""))
        if there is None or distance(there, area) > _NEAR:
            return terrain_name(view.chart.terrain_at(area))
        near = QCoreApplication.translate("Units", "Near {place}")
        return name if there == area else near.format(place=name)

    def task(self, unit: Unit) -> str:
        view, orders = self.view, unit.orders
        if orders.mission == "wait" and unit.holder is not None:
            holder = self.units[unit.holder]
            aboard = QCoreApplication.translate("Units", "Aboard {holder}")
            led = QCoreApplication.translate("Units", "With {holder}")
            return (aboard if holder.kind == "ship" else led).format(holder=self.title(holder))
        if orders.mission == "wait" and (colony := guarded_by(view, unit)):
            return QCoreApplication.translate("Units", "Guarding {colony}").format(colony=colony.name)
        if is_parked(unit):
            return QCoreApplication.translate("Units", "Waiting")
        if orders.mission == "wait":
            return QCoreApplication.translate("Units", "No orders")
        if orders.mission == "explore":
            return QCoreApplication.translate("Units", "Exploring")
        if orders.mission == "go":
            words = QCoreApplication.translate("Units", "Go: {place}")
            return words.format(place=self.place(orders.goal or unit.area))
        if orders.mission == "found":
            named = QCoreApplication.translate("Units", "Found {name}").format(name=orders.name)
            return named if orders.name else QCoreApplication.translate("Units", "Found a colony")
        target = next((each for each in self.targets if each.id == orders.target), None)
        if target is None:
            return QCoreApplication.translate("Units", "Chase a target that is out of sight")
        take = QCoreApplication.translate("Units", "Take {target}")
        destroy = QCoreApplication.translate("Units", "Destroy {target}")
        return (take if orders.mission == "take" else destroy).format(target=self.target_name(target))

    def progress(self, unit: Unit, orders: UnitOrders | None = None) -> str:
        """When the mission will be done, or what it waits for."""
        orders = orders or unit.orders
        if orders.mission == "wait":
            return self.place(unit.area)
        if self.view.halted:
            return QCoreApplication.translate("Units", "All missions are stopped")
        if self.is_at_sea(unit) and not self.shore(unit.area):
            return QCoreApplication.translate("Units", "Lands when the ship is at the coast")
        if orders.mission == "explore":
            return QCoreApplication.translate("Units", "Finds its own way")
        legs = self.legs(unit, orders)
        reach = 1 if orders.target is not None else 0
        if orders.goal and distance(legs[-1].area if legs else unit.area, orders.goal) > reach:
            return QCoreApplication.translate("Units", "No known way leads there")
        arrival = plural(
            legs[-1].turn - self.view.turn + 1 if legs else 1,
            QCoreApplication.translate("Units", "There this turn"),
            QCoreApplication.translate("Units", "There in {n} turns"),
        )
        hostile = [tribe for tribe in self.view.tribes if tribe.attitude == "hostile" and tribe.defenders]
        if unit.kind != "ship" and any(tribe.ranges_over(leg.area) for tribe in hostile for leg in legs):
            return QCoreApplication.translate("Units", "{arrival}, by hostile land").format(arrival=arrival)
        return arrival

    def shore(self, area: Area) -> list[Area]:
        """The known land at and beside a square, the easiest first."""
        chart, costs = self.view.chart, self.view.rules.terrain.costs(afloat=False)
        land = [each for each in chart.around(area, 1) if (kind := chart.terrain_at(each)) and costs[kind]]
        return sorted(land, key=lambda each: (each != area, costs[chart.terrain_at(each)]))
