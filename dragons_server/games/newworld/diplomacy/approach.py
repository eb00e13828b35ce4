"""The way by which the mother country's army comes to a colony, and how fast."""

from collections.abc import Container

from dragons_server.games.newworld.land.land import Land
from shared.games.newworld.diplomacy.rules import CrownRules
from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.grid.geometry import Area, distance


def approach(land: Land, colony: Area, homeward: Area, rules: CrownRules) -> list[Area]:
    """From the offing, over the beach that is the shortest march away, to a square beside the colony."""
    inland = _spread(land, colony, WALKABLE, stop_at=Terrain.OCEAN)
    shore = next(reversed(inland))
    march = _way_back(inland, shore)[:-1] or [colony]
    if land.terrain_at(shore) != Terrain.OCEAN:
        return march[-rules.marches * rules.voyage :]
    length = rules.sails * rules.voyage
    sea = _spread(land, shore, (Terrain.OCEAN,), within=length)
    offing = min(sea, key=lambda area: (-distance(area, shore), distance(area, homeward)))
    if len(march) == 1:
        # The colony is on the beach itself, so the army lands beside it.
        beside = [area for area in land.around(colony, 1)[1:] if land.terrain_at(area) in WALKABLE]
        march += sorted(beside, key=lambda area: distance(area, shore))[:1]
    return _way_back(sea, offing)[:-1][-length:] + march


def stride(land: Land, way: list[Area], here: Area, rules: CrownRules) -> int:
    """How many squares of its way it covers in a turn. Landing takes the rest of that turn."""
    if land.terrain_at(here) != Terrain.OCEAN:
        return min(len(way), rules.marches)
    afloat = sum(land.terrain_at(area) == Terrain.OCEAN for area in way)
    return min(len(way), rules.sails if afloat > rules.sails else afloat + 1)


def turns_on_the_way(land: Land, way: list[Area], here: Area, rules: CrownRules) -> int:
    turns = 0
    while way:
        covered = stride(land, way, here, rules)
        turns, here, way = turns + 1, way[covered - 1], way[covered:]
    return turns


def _spread(
    land: Land, start: Area, over: Container[Terrain], *, stop_at: Terrain | None = None, within: int = 255
) -> dict[Area, Area]:
    """Each square that is reached, nearest first, with the one that it is reached from."""
    came, queue = {start: start}, [start]
    for area in queue:
        for step in land.around(area, 1):
            if step in came or distance(step, start) > within:
                continue
            if land.terrain_at(step) == stop_at:
                return came | {step: area}
            if land.terrain_at(step) in over:
                came[step] = area
                queue.append(step)
    return came


def _way_back(came: dict[Area, Area], area: Area) -> list[Area]:
    way = [area]
    while came[way[-1]] != way[-1]:
        way.append(came[way[-1]])
    return way
