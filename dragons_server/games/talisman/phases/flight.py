"""All dragons fly at once, in small steps, and may meet wherever two are in one area."""

from collections import defaultdict
from dataclasses import dataclass

from dragons_server.games.talisman.leads import place_to_search
from dragons_server.games.talisman.month import Month, Watch
from dragons_server.games.talisman.phases.encounters import meet
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import DragonArrived
from shared.games.talisman.flight import flight_path
from shared.games.talisman.formulas.dragons import pace, sight, traits
from shared.games.talisman.pieces import Dragon
from shared.grid.geometry import Area
from shared.grid.routes import step_cost

STEPS = 24


@dataclass
class _Flier:
    dragon: Dragon
    path: list[Area]
    """What is left of it, the next area last."""
    pace: int
    perception: int
    spent: int
    """Flight points, less the headway that it began the month with."""


def fly(world: World, month: Month) -> None:
    aims = {dragon.id: _aim(world, dragon) for dragon in world.dragons.values()}
    sky: defaultdict[Area, list[Dragon]] = defaultdict(list)
    timetable: defaultdict[int, list[_Flier]] = defaultdict(list)
    for dragon in world.dice.shuffled(world.dragons.values()):
        sky[dragon.area].append(dragon)
        if dragon.area == aims[dragon.id]:
            dragon.headway = 0
        else:
            _book(world, timetable, _flier(world, dragon, aims[dragon.id]), now=0)
    for area, dragons in list(sky.items()):
        meet(world, month, area, dragons, dragons)

    while timetable:
        now = min(timetable)
        due = [flier for flier in timetable.pop(now) if flier.dragon.id not in month.halted]
        entered: defaultdict[Area, list[Dragon]] = defaultdict(list)
        for flier in due:
            if _is_met_head_on(world, flier, entered):
                timetable[now + 1].append(flier)
                continue
            sky[flier.dragon.area].remove(flier.dragon)
            flier.dragon.headway = 0
            entered[flier.path[-1]].append(flier.dragon)
            sky[flier.path[-1]].append(flier.dragon)
        for flier in due:
            if flier.dragon in entered.get(flier.path[-1], ()):
                _enter(world, month, flier)
                _book(world, timetable, flier, now)
        for area, newcomers in entered.items():
            meet(world, month, area, sky[area], newcomers)

    for dragon in world.dragons.values():
        if dragon.orders.mission == "search" and dragon.area == aims[dragon.id]:
            month.searching.add(dragon.id)


def _aim(world: World, dragon: Dragon) -> Area:
    return place_to_search(world, dragon) if dragon.orders.mission == "search" else dragon.orders.goal


def _flier(world: World, dragon: Dragon, aim: Area) -> _Flier:
    rules, now = world.rules, traits(world.rules, dragon)
    path = flight_path(rules, world.realms[dragon.seat].knowledge.chart, dragon.area, aim)
    points = pace(rules, now.speed, dragon.weariness, dragon.orders.stealth)
    return _Flier(dragon, path[::-1], points, now.perception, -dragon.headway)


def _book(world: World, timetable: defaultdict[int, list[_Flier]], flier: _Flier, now: int) -> None:
    """Finds the step in which it enters its next area, or keeps what it has flown as headway."""
    if not flier.path:
        return
    area = flier.path[-1]
    cost = step_cost(flier.dragon.area, area, world.rules.terrain.of(world.terrain_at(area)).flight)
    if flier.spent + cost > flier.pace:
        flier.dragon.headway = flier.pace - flier.spent
        return
    flier.spent += cost
    timetable[max(now + 1, -(-flier.spent * STEPS // flier.pace))].append(flier)


def _is_met_head_on(world: World, flier: _Flier, entered: dict[Area, list[Dragon]]) -> bool:
    """Of two rivals that would swap areas in one step, the second waits, so that they meet."""
    dragon = flier.dragon
    return any(
        other.area == flier.path[-1] and world.are_hostile(other.seat, dragon.seat)
        for other in entered.get(dragon.area, ())
    )


def _enter(world: World, month: Month, flier: _Flier) -> None:
    dragon, rules = flier.dragon, world.rules
    dragon.area = flier.path.pop()
    dragon.weariness = min(100, dragon.weariness + rules.dragons.weariness_an_area)
    month.watches.append(Watch(dragon.seat, dragon.area, sight(rules, flier.perception), flier.perception))
    if not flier.path and dragon.orders.mission == "guard" and world.is_land(dragon.area):
        world.tell(dragon.seat, DragonArrived(dragon.name, dragon.area))
