"""Soldiers gather under leaders, and these companies strike what they can beat, by land or over the sea."""

from dragons_server.bots.newworld import targets
from dragons_server.bots.newworld.ferrying import fetch, sail
from dragons_server.bots.newworld.leanings import leaning_of
from dragons_server.bots.newworld.orders import Orders, bound_for
from dragons_server.bots.newworld.skills import Skill
from dragons_server.bots.newworld.survey import Survey
from dragons_server.bots.newworld.targets import Target, is_rival, strength_of
from shared.games.newworld.plan import Transfer
from shared.games.newworld.rules import room
from shared.games.newworld.units.unit import SOLDIERS, Unit, UnitOrders, held_by
from shared.grid.geometry import Area, distance

_DECLARED_WITHIN = 3
_CHASED_WITHIN = 4
_HUNTED_WITHIN = 9
_TOGETHER = 4
_RAIDED_WITHIN = 16


def muster(survey: Survey, orders: Orders, transfers: list[Transfer]) -> None:
    """Loose soldiers join the nearest leader that has room."""
    view = survey.view
    leaders = [unit for unit in survey.units("leader") if not survey.is_afloat(unit)]
    places = {unit.id: room(view.rules, unit) - len(held_by(view.units, unit.id)) for unit in leaders}
    for soldier in survey.units(*SOLDIERS):
        if soldier.holder is not None:
            continue
        near = [each for each in leaders if places[each.id] > 0 and soldier.area in survey.region(each.area)]
        if leader := min(near, key=lambda each: distance(each.area, soldier.area), default=None):
            places[leader.id] -= 1
            if distance(leader.area, soldier.area) <= 1:
                transfers.append(Transfer(soldier.id, leader.id))
            else:
                orders[soldier.id] = UnitOrders("go", leader.area)


class Campaign:
    """One turn's orders for companies and free ships. ``foes`` becomes the seats with which it wants war."""

    def __init__(self, survey: Survey, skill: Skill, feared: dict[int, int], fair_game: list[int]) -> None:
        """``feared`` has each colony's remembered strength. It begins a war only on ``fair_game``."""
        self._survey, self._view, self._skill = survey, survey.view, skill
        view = survey.view
        places = [
            each
            for each in targets.colonies(view)
            if each.seat in fair_game or (each.seat is not None and view.is_at_war(each.seat))
        ]
        self._colonies = [
            each._replace(strength=max(each.strength, feared.get(each.id, 0))) for each in places
        ]
        self._others = [*targets.troops(view), *(targets.villages(view) if skill.raids else ())]
        self._unscouted = {each.id for each in view.seen_colonies if each.seen < view.turn - 1}
        self._chased_within = _CHASED_WITHIN * (3 if leaning_of(view.charter).hunts_leaders else 1)
        self.foes: set[int] = set()
        self.assaults: dict[int, int] = {}
        """For each colony that it may storm this turn, with what strength."""

    def conduct(self, orders: Orders, transfers: list[Transfer]) -> None:
        survey = self._survey
        leaders = [
            unit for unit in survey.units("leader") if not survey.is_afloat(unit) and unit.id not in orders
        ]
        while leaders:
            first = leaders[0]
            army = [each for each in leaders if distance(each.area, first.area) <= _TOGETHER]
            army = [each for each in army if each is first or each.area in survey.region(first.area)]
            leaders = [each for each in leaders if each not in army]
            self._march(army, orders, transfers)
        for ship in survey.units("ship"):
            if ship.id not in orders:
                self._cruise(ship, orders)

    def _march(self, army: list[Unit], orders: Orders, transfers: list[Transfer]) -> None:
        here, own = army[0].area, sum(map(self._strength, army))
        land = self._survey.region(here)
        weaker = [
            each
            for each in (*self._colonies, *self._others)
            if self._outmatches(own, each) and each.area in land and self._is_near(here, each)
        ]
        if target := min(weaker, key=lambda each: distance(here, each.area), default=None):
            orders |= dict.fromkeys((each.id for each in army), self._strike(here, target))
            if target in self._colonies and orders[army[0].id].target:
                self.assaults[target.id] = own
            return
        for leader in army:
            if not self._embarks(leader, orders, transfers) and (home := self._home(leader)):
                orders[leader.id] = bound_for(leader, home)

    def _embarks(self, leader: Unit, orders: Orders, transfers: list[Transfer]) -> bool:
        """Whether a free ship is to take the company to a colony overseas."""
        survey, units = self._survey, self._view.units
        for ship in survey.units("ship"):
            if (
                ship.id not in orders
                and not held_by(units, ship.id)
                and len(held_by(units, leader.id)) < room(self._view.rules, ship)
                and all(each.holder != leader.id for each in transfers)
                and self._overseas(ship, self._strength(leader))
                and leader.area in survey.landings(ship)
            ):
                fetch(survey, ship, leader, orders, transfers)
                return True
        return False

    def _overseas(self, ship: Unit, own: int) -> Target | None:
        weaker = [each for each in self._colonies if self._outmatches(own, each)]
        landings = self._survey.landings(ship) if weaker else {}
        reached = [each for each in weaker if each.area in landings]
        return min(reached, key=lambda each: landings[each.area].steps, default=None)

    def _cruise(self, ship: Unit, orders: Orders) -> None:
        """A ship lands its company by a weak colony. An empty one hunts the enemy's that are no stronger."""
        if aboard := held_by(self._view.units, ship.id):
            if target := self._overseas(ship, strength_of(self._view, aboard)):
                sail(self._survey, ship, target.area, orders)
            return
        own = strength_of(self._view, [ship])
        prey = [
            each
            for each in targets.fleets(self._view)
            if each.strength <= own and distance(ship.area, each.area) <= _HUNTED_WITHIN
        ]
        if target := min(prey, key=lambda each: distance(ship.area, each.area), default=None):
            orders[ship.id] = UnitOrders("destroy", target.area, target=target.id)

    def _strength(self, leader: Unit) -> int:
        return strength_of(self._view, held_by(self._view.units, leader.id))

    def _outmatches(self, own: int, target: Target) -> bool:
        return own > 0 and 100 * own >= self._skill.margin * target.strength

    def _is_near(self, here: Area, target: Target) -> bool:
        if target.seat is None:
            return distance(here, target.area) <= _RAIDED_WITHIN
        return target.mission == "take" or distance(here, target.area) <= self._chased_within

    def _strike(self, here: Area, target: Target) -> UnitOrders:
        """War is declared only once the march is nearly over, and no colony is stormed unseen."""
        at_war = target.seat is None or self._view.is_at_war(target.seat)
        if target.seat is not None and (at_war or distance(here, target.area) <= _DECLARED_WITHIN):
            self.foes.add(target.seat)
        if at_war and target.id not in self._unscouted:
            return UnitOrders(target.mission, target.area, target=target.id)
        return UnitOrders("go", self._lookout(here, target.area))

    def _lookout(self, here: Area, area: Area) -> Area:
        """The nearest square from which a leader sees a place."""
        land = self._survey.region(area)
        near = self._view.chart.around(area, self._view.rules.units["leader"].sight)
        return min((each for each in near if each in land), key=lambda each: distance(here, each))

    def _home(self, leader: Unit) -> Area | None:
        """The colony that is nearest to an enemy in the field, or else to a rival's colony."""
        view, land = self._view, self._survey.region(leader.area)
        dangers = [each.area for each in self._others if each.seat is not None]
        dangers = dangers or [each.area for each in view.seen_colonies if is_rival(view, each.seat)]
        homes = [colony.area for colony in view.colonies if colony.area in land]
        return min(
            homes,
            key=lambda home: min(distance(home, area) for area in dangers or [leader.area]),
            default=None,
        )
