"""One colony on a plain, with no world around it."""

from shared.games.newworld.colonies.colony import Building, Colony
from shared.games.newworld.colonies.sites import Country
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.rule_file import load_rules

RULES = load_rules(None).colonies
SIDE, CENTRE, PLOT = 16, (5, 5), (6, 5)
RICH = Stores(2000, 2000, 2000, 2000, 2000)


def country(everywhere="grass", tribes=(), **patches):
    terrain = bytearray([Terrain[everywhere.upper()]] * SIDE * SIDE)
    for name, areas in patches.items():
        for x, y in areas:
            terrain[y * SIDE + x] = Terrain[name.upper()]
    return Country(RULES, Chart(SIDE, SIDE, bytes(terrain)), tribes)


def colony(*buildings, level=1, people=100, contentment=50, stores=RICH, **more):
    standing = (Building("centre", CENTRE, level), *(Building(*each) for each in buildings))
    return Colony(1, 0, "Home", CENTRE, standing, people, contentment, stores, **more)
