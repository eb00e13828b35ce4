"""``python -m tests.benchmarks.balance.newworld``: how New World's bots and nations compare."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.benchmarks.balance.newworld_nations import nations, rescore
from tests.benchmarks.balance.targets import share, show
from tests.dragons_server.bots.newworld.sparring import Table

LADDER = {"hard": "normal", "normal": "easy", "easy": "random", "random": "idle"}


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


def main():
    parts = {part.__name__: part for part in (ladder, nations)}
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
