"""Which areas each team has looked at this month, and how keenly."""

from collections import defaultdict

import numpy as np

from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.world import World
from shared.games.talisman.formulas.dragons import perception_of, sight
from shared.grid.geometry import Area, Mask, disc_steps

_WATCHMEN = 50
"""A city's perception."""


class Lookouts:
    """The looks made during the month, and those from where every city and dragon now is."""

    def __init__(self, world: World, month: Month) -> None:
        looks, width, height = _looks(world, month), world.code.width, world.code.height
        teams = dict.fromkeys(realm.team for realm in world.realms)
        # Each team has a layer of one grid, with a margin that spares every disc its clipping.
        kinds, margin = sorted(looks), max((radius for _, radius in looks), default=0)
        row, rows = width + 2 * margin, height + 2 * margin
        layers = {team: layer for layer, team in enumerate(teams)}
        corners = [(layers[realm.team] * rows + margin) * row + margin for realm in world.realms]
        ranks = np.zeros(len(teams) * rows * row, np.min_scalar_type(len(kinds)))
        for rank, kind in enumerate(kinds, 1):
            middles = np.array([corners[seat] + y * row + x for seat, (x, y) in looks[kind]])
            ranks[middles[:, None] + disc_steps(kind[1], row)] = rank
        grids = ranks.reshape(-1, rows, row)[:, margin : margin + height, margin : margin + width]
        self._ranks = {team: grids[layer] for team, layer in layers.items()}
        self._perceptions = [0, *(perception for perception, _ in kinds)]

    def watched_by(self, team: int) -> Mask:
        return np.asarray(self._ranks[team] > 0)

    def keenest_on(self, team: int, area: Area) -> int:
        return self._perceptions[int(self._ranks[team].item(area[1], area[0]))]


def _looks(world: World, month: Month) -> dict[tuple[int, int], set[tuple[int, Area]]]:
    """By perception and radius: who looked, and from where."""
    rules, looks = world.rules, defaultdict(set)
    for watch in month.watches:
        looks[watch.perception, watch.radius].add((watch.seat, watch.area))
    for city in world.cities.values():
        if city.seat is not None:
            looks[_WATCHMEN, rules.sight.home if city.home else rules.sight.city].add((city.seat, city.area))
    for dragon in world.dragons.values():
        perception = perception_of(rules, dragon)
        looks[perception, sight(rules, perception)].add((dragon.seat, dragon.area))
    return looks
