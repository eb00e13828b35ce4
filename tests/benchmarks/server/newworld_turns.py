"""What a turn of New World costs at 255x255 with eight seats, with no server."""

import resource
from pathlib import Path
from statistics import median
from time import process_time

from dragons_server.games.newworld.game import GAME
from shared.dice import Dice
from shared.games.newworld.land.terrain import FLAT, Terrain
from shared.games.newworld.trade import routes
from tests.benchmarks.report import row
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld import wanderer
from tests.dragons_server.games.newworld.trade import harbour

SEATS = 8
LARGEST = {"width": 255, "height": 255, "last_turn": 100, "tribes": 40}
TARGET_MS = 500
SEED = 20_000


def timed(world, plans_of):
    turns, planning = [], []
    while not world.outcome:
        began = process_time()
        plans = plans_of()
        planned = process_time()
        GAME.advance(world, plans)
        for seat in range(SEATS):
            GAME.view(world, seat)
        turns.append(1000 * (process_time() - planned))
        planning.append(1000 * (planned - began))
    print(f"{len(turns)} turns, ending with {len(world.units)} units and {len(world.colonies)} colonies")
    row("Resolution and all views, last turn", turns[-1], "ms", TARGET_MS)
    row("Resolution and all views, worst turn", max(turns), "ms", TARGET_MS)
    print(f"Median {median(turns):.0f} ms. All are CPU time.")
    print(f"Making and checking all plans: median {median(planning):.0f} ms, worst {max(planning):.0f} ms")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def bots(_run):
    table = Table(["hard"] * SEATS, SEED, **LARGEST)
    timed(table.world, table.plans)
    print(f"Dropped orders: {len(table.dropped)}")


def crowd(_run):
    """Random plans under lavish rules, which raise more units than bots do."""
    rules = GAME.load_rules(Path(wanderer.__file__).with_name("lavish.toml"))
    world = wanderer.begun(1, SEATS, rules, **LARGEST)
    timed(world, lambda: wanderer.plans_for(world, 1))


def trade(_run):
    """Every nation has twelve great colonies all over the map, and no route is remembered between turns."""
    world, dice = wanderer.begun(1, SEATS, **LARGEST | {"last_turn": 20}), Dice.seeded(1)
    land = world.land
    areas = [(x, y) for y in range(land.height) for x in range(land.width)]
    shores = [
        (area, sea)
        for area in areas
        if land.terrain_at(area) in FLAT and land.terrain_at(sea := (area[0] + 1, area[1])) == Terrain.OCEAN
    ]
    for index, (area, sea) in enumerate(dice.shuffled(shores)[: 12 * SEATS]):
        harbour.town(world, index % SEATS, area, 4, dock=sea, stores=harbour.PLENTY * 20)
    for nation in world.nations:
        nation.chart.terrain = land.terrain

    def plans():
        made = harbour.whimsical_plans(world, dice, 80)
        routes._charted.cache_clear()
        routes._waves.cache_clear()
        counts.append(sum(len(plan.trades) for plan in made))
        return made

    counts = []
    timed(world, plans)
    print(f"Median {median(counts):.0f} trades a turn, ending with {len(world.crates)} crates")
