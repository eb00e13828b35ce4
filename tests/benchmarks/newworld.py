"""``python -m tests.benchmarks.newworld``: New World's bots and nations, and its turns at 255x255."""

import argparse
import resource
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from time import process_time

from dragons_server.games.newworld.game import GAME
from shared.dice import Dice
from shared.games.newworld.land.terrain import FLAT, Terrain
from shared.games.newworld.trade import routes
from tests.benchmarks.newworld_nations import nations, rescore
from tests.benchmarks.report import row
from tests.benchmarks.server.newworld_server import hosted
from tests.benchmarks.targets import share, show
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld import wanderer
from tests.dragons_server.games.newworld.trade import harbour

LADDER = {"hard": "normal", "normal": "easy", "easy": "random", "random": "idle"}
SEATS = 8
LARGEST = {"width": 255, "height": 255, "last_turn": 100, "tribes": 40}
TARGET_MS = 500


def duel(game):
    """Whether ``level`` alone won, and how many orders were dropped."""
    level, seed, seat = game
    table = Table([LADDER[level], level] if seat else [level, LADDER[level]], seed).play()
    return list(table.world.outcome.winners) == [seat], len(table.dropped)


def ladder(arguments):
    seeds, holds = range(arguments.seed, arguments.seed + arguments.maps), True
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for level in arguments.levels:
            duels = list(pool.map(duel, [(level, seed, seat) for seed in seeds for seat in (0, 1)]))
            won = share(duels, lambda each: each[0])
            show(f"{level} beats {LADDER[level]} in {len(duels)} games", won, 70, 100)
            print(f"  dropped orders: {sum(dropped for _, dropped in duels)}", flush=True)
            holds &= won >= 70
    return holds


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
    return max(turns) < TARGET_MS


def bots(arguments):
    table = Table(["hard"] * SEATS, arguments.seed, **LARGEST)
    holds = timed(table.world, table.plans)
    print(f"Dropped orders: {len(table.dropped)}")
    return holds


def crowd(_arguments):
    """Random plans under lavish rules, which raise more units than bots do."""
    rules = GAME.load_rules(Path(wanderer.__file__).with_name("lavish.toml"))
    world = wanderer.begun(1, SEATS, rules, **LARGEST)
    return timed(world, lambda: wanderer.plans_for(world, 1))


def trade(_arguments):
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
    holds = timed(world, plans)
    print(f"Median {median(counts):.0f} trades a turn, ending with {len(world.crates)} crates")
    return holds


def server(_arguments):
    return hosted(SEATS, LARGEST)


def main():
    parts = {part.__name__: part for part in (bots, crowd, trade, server, ladder, nations)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=[*parts, "rescore"], help="all but rescore, if left out")
    parser.add_argument("--seed", type=int, default=20_000, help="the first")
    parser.add_argument("--maps", type=int, default=50, help="each is played from both seats")
    parser.add_argument("--levels", nargs="+", choices=LADDER, default=list(LADDER))
    parser.add_argument("--games", type=int, default=200, help="for nations")
    parser.add_argument("--record", type=Path, help="a file in which nations keeps each game's counts")
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    if arguments.part == "rescore":
        return not rescore(arguments)
    held = [parts[name](arguments) for name in ([arguments.part] if arguments.part else parts)]
    return not all(held)


if __name__ == "__main__":
    raise SystemExit(main())
