"""Where a seat's clues allow each part to lie. A part's true place is never ruled out."""

import numpy as np
from msgspec.structs import replace

from dragons_server.games.talisman.world import Knowledge, World
from shared.games.talisman.events import Rumour
from shared.games.talisman.pieces import City, Dragon
from shared.grid.geometry import Area, Mask, disc
from shared.grid.terrain import WATER


def narrow_leads(world: World, seat: int, part: int, allowed: Mask, pointed: bool) -> None:
    """Team-mates learn it too. ``pointed``: the news says where the part is, not just where it is not."""
    keep, team = allowed.ravel().view(np.uint8) * (1 << part) | 0xFF ^ (1 << part), world.team_of(seat)
    for realm in world.realms:
        if realm.team == team and realm.out_at is None:
            known = realm.knowledge
            known.chart = replace(
                known.chart, leads=(np.frombuffer(known.chart.leads, np.uint8) & keep).tobytes()
            )
            if pointed and part not in known.narrowed:
                known.narrowed.append(part)


def forget_leads(known: Knowledge, part: int) -> None:
    """The part has moved, so the old clues say nothing of it."""
    leads = np.frombuffer(known.chart.leads, np.uint8) | np.uint8(1 << part)
    known.chart = replace(known.chart, leads=leads.tobytes())
    known.narrowed = [other for other in known.narrowed if other != part]
    known.dropped.pop(part, None)


def hear_rumour(world: World, seat: int, city: City) -> None:
    """Of a part that lies about, or else of the next to wake."""
    awake = [index for index, part in enumerate(world.parts) if part.lies_about]
    asleep = [index for index, part in enumerate(world.parts) if part.state == "asleep"]
    if choices := awake or asleep[:1]:
        tell_region(world, seat, city, world.dice.pick(choices), world.rules.talisman.rumour)


def tell_region(world: World, seat: int, city: City, index: int, radius: int) -> None:
    centre = world.dice.pick(world.around(world.parts[index].area, radius))
    narrow_leads(world, seat, index, disc(centre, radius, world.code.width, world.code.height), True)
    world.tell(seat, Rumour(city.name, centre, index, radius))


def place_to_search(world: World, dragon: Dragon) -> Area:
    """The middle of the best lead near the dragon's goal; the goal itself until that has been searched."""
    known, goal = world.realms[dragon.seat].knowledge, dragon.orders.goal
    leads, land, width = known.chart.leads, known.chart.terrain, known.chart.width
    about = [index for index, part in enumerate(world.parts) if part.lies_about]
    for index in sorted(about, key=lambda index: index not in known.narrowed):
        if leads[at := goal[1] * width + goal[0]] >> index & 1 and land[at] != WATER:
            return goal
        open_areas = [
            (x, y)
            for x, y in world.around(goal, world.rules.talisman.roam)
            if leads[y * width + x] >> index & 1 and land[y * width + x] != WATER
        ]
        if count := len(open_areas):
            sum_x, sum_y = map(sum, zip(*open_areas, strict=True))
            return min(open_areas, key=lambda a: (a[0] * count - sum_x) ** 2 + (a[1] * count - sum_y) ** 2)
    return goal
