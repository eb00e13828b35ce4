"""Which areas each team has looked at this month, and how keenly."""

from collections import defaultdict

import numpy as np

from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.world import World
from shared.games.talisman.formulas.dragons import perception_of, sight
from shared.grid.geometry import Area, Mask, disc_steps

_WATCHMEN = 50
"""A city's perception."""

Looks = defaultdict[tuple[int, int], list[Area]]
"""The areas looked from, by perception and radius."""


class Lookout:
    def __init__(self, looks: Looks, width: int, height: int) -> None:
        kinds = sorted(looks)
        # A margin spares every disc its clipping.
        margin = max((radius for _, radius in kinds), default=0)
        row = width + 2 * margin
        ranks = np.zeros((height + 2 * margin) * row, np.min_scalar_type(len(kinds)))
        for rank, kind in enumerate(kinds, 1):
            middles = np.array([(y + margin) * row + x + margin for x, y in looks[kind]])
            ranks[middles[:, None] + disc_steps(kind[1], row)] = rank
        self._ranks = ranks.reshape(-1, row)[margin : margin + height, margin : margin + width]
        self._perceptions = [0, *(perception for perception, _ in kinds)]

    def watched(self) -> Mask:
        return self._ranks > 0

    def keenest_on(self, area: Area) -> int:
        return self._perceptions[int(self._ranks[area[1], area[0]])]


def looks_by_team(world: World, month: Month) -> dict[int, Looks]:
    """Those made during the month, and those from where every city and dragon now is."""
    rules, teams = world.rules, {realm.team: Looks(list) for realm in world.realms}
    looks = [teams[realm.team] for realm in world.realms]
    for watch in month.watches:
        looks[watch.seat][watch.perception, watch.radius].append(watch.area)
    for city in world.cities.values():
        if city.seat is not None:
            looks[city.seat][_WATCHMEN, rules.sight.home if city.home else rules.sight.city].append(city.area)
    for dragon in world.dragons.values():
        perception = perception_of(rules, dragon)
        looks[dragon.seat][perception, sight(rules, perception)].append(dragon.area)
    return teams
