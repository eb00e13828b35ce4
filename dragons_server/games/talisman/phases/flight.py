"""All dragons fly at once, in small steps, and may meet wherever two are in one area."""

from collections import defaultdict

from msgspec import Struct

from dragons_server.games.talisman.missions import fly_into, next_stop
from dragons_server.games.talisman.month import Month, Watch
from dragons_server.games.talisman.phases.encounters import meet
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import DragonArrived, DragonTurnedBack
from shared.games.talisman.flight import flight_path
from shared.games.talisman.formulas.dragons import pace, perception_of, sight, speed_of
from shared.games.talisman.pieces import Dragon
from shared.grid.geometry import Area, distance
from shared.grid.routes import step_cost

STEPS = 24


class _Flier(Struct, gc=False):
    dragon: Dragon
    pace: int
    perception: int
    sight: int
    spent: int
    """Flight points, less the headway that it began the month with."""
    path: list[Area] = []
    """What is left of the way to its next stop, the next area last."""
    has_braved_a_storm: bool = False


def fly(world: World, month: Month) -> None:
    _Flight(world, month).run()


def _stays(dragon: Dragon) -> bool:
    orders = dragon.orders
    return orders.mission == "guard" and orders.goal == dragon.area and not (orders.waypoints or dragon.trail)


class _Flight:
    def __init__(self, world: World, month: Month) -> None:
        self.world, self.month = world, month
        self.costs = world.rules.terrain.flight_costs
        self.least_cost, self.width = min(self.costs), world.code.width
        self.flocks = world.dragons_by_seat()
        self.storms = [working for working in world.workings if working.sign.effect == "storm"]
        self.sky: defaultdict[Area, dict[int, Dragon]] = defaultdict(dict)
        self.timetable: defaultdict[int, list[_Flier]] = defaultdict(list)
        self.lurking: list[_Flier] = []
        """Hunters that have nowhere to go until their quarry moves."""

    def run(self) -> None:
        world, rules = self.world, self.world.rules
        for dragon in world.dice.shuffled(world.dragons.values()):
            self.sky[dragon.area][dragon.id] = dragon
            headway, dragon.headway = dragon.headway, 0
            if not _stays(dragon):
                points = pace(rules, speed_of(rules, dragon), dragon.weariness, dragon.orders.stealth)
                perception = perception_of(rules, dragon)
                self._book(_Flier(dragon, points, perception, sight(rules, perception), -headway), now=0)
        for area, dragons in list(self.sky.items()):
            if len(dragons) > 1:
                meet(world, self.month, area, dragons, dragons.values())
        while self.timetable:
            self._step(min(self.timetable))

    def _step(self, now: int) -> None:
        entered: defaultdict[Area, list[Dragon]] = defaultdict(list)
        moving, halted = [], self.month.halted
        for flier in self.timetable.pop(now):
            dragon = flier.dragon
            if dragon.id in halted or (self.storms and self._is_turned_back(flier)):
                continue
            if dragon.area in entered and self._is_met_head_on(flier, entered):
                self.timetable[now + 1].append(flier)
                continue
            moving.append(flier)
            entered[flier.path[-1]].append(dragon)
        self._enter(moving)
        waiting, self.lurking = self.lurking, []
        for flier in moving + waiting:
            if flier.dragon.id not in halted:
                self._book(flier, now)
        for area, newcomers in entered.items():
            if len(self.sky[area]) > 1:
                meet(self.world, self.month, area, self.sky[area], newcomers)

    def _book(self, flier: _Flier, now: int) -> None:
        """Finds the step in which it enters its next area, or keeps what it has flown as headway."""
        world, dragon = self.world, flier.dragon
        if not flier.path or dragon.orders.mission == "hunt":
            if (stop := next_stop(world, dragon, self.flocks[dragon.seat])) == dragon.area:
                flier.path = []
                self._arrive(flier)
                return
            if flier.spent + self.least_cost > flier.pace:  # Whichever the way, so it need not be found.
                dragon.headway = flier.pace - flier.spent
                return
            chart = world.realms[dragon.seat].knowledge.chart
            flier.path = flight_path(world.rules, chart, dragon.area, stop)[::-1]
        area = flier.path[-1]
        cost = step_cost(dragon.area, area, self.costs[world.terrain[area[1] * self.width + area[0]]])
        if flier.spent + cost > flier.pace:
            dragon.headway = flier.pace - flier.spent
            return
        flier.spent += cost
        due = -(-flier.spent * STEPS // flier.pace)
        self.timetable[due if due > now else now + 1].append(flier)

    def _arrive(self, flier: _Flier) -> None:
        dragon = flier.dragon
        if dragon.orders.mission == "hunt":
            self.lurking.append(flier)
        elif dragon.orders.mission == "search":
            self.month.searching.add(dragon.id)
        elif dragon.orders.mission == "guard" and dragon.trail and self.world.is_land(dragon.area):
            self.world.tell(dragon.seat, DragonArrived(dragon.name, dragon.area))

    def _is_met_head_on(self, flier: _Flier, entered: dict[Area, list[Dragon]]) -> bool:
        """Of two rivals that would swap areas in one step, the second waits, so that they meet."""
        dragon = flier.dragon
        return any(
            other.area == flier.path[-1] and self.world.are_hostile(other.seat, dragon.seat)
            for other in entered[dragon.area]
        )

    def _is_turned_back(self, flier: _Flier) -> bool:
        """A dragon meets one storm a month at most, however many overlap."""
        world, dragon = self.world, flier.dragon
        for storm in self.storms:
            sign = storm.sign
            if flier.has_braved_a_storm or distance(sign.area, flier.path[-1]) > sign.radius:
                continue
            if world.are_hostile(sign.seat, dragon.seat) and not any(
                c.effect == "ward" for c in dragon.charms
            ):
                flier.has_braved_a_storm = True
                dragon.weariness = min(100, dragon.weariness + storm.power // 2)
                if world.dice.chance(storm.power):
                    world.tell(dragon.seat, DragonTurnedBack(dragon.name, dragon.area))
                    return True
        return False

    def _enter(self, fliers: list[_Flier]) -> None:
        sky, watches, tiring = self.sky, self.month.watches, self.world.rules.dragons.weariness_an_area
        for flier in fliers:
            dragon, area = flier.dragon, flier.path.pop()
            sky[area][dragon.id] = sky[dragon.area].pop(dragon.id)
            fly_into(dragon, area)
            weariness = dragon.weariness + tiring
            dragon.weariness = weariness if weariness < 100 else 100
            watches.append(Watch(dragon.seat, area, flier.sight, flier.perception))
