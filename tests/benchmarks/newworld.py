"""Times New World's turns with eight random players at 255x255: ``python -m tests.benchmarks.newworld``."""

import sys
from pathlib import Path
from statistics import median
from time import process_time

from dragons_server.games.newworld.game import GAME
from tests.dragons_server.games.newworld import wanderer

SEATS = 8
TARGET_MS = 500


def main():
    rules = GAME.load_rules(Path(wanderer.__file__).with_name("lavish.toml"))
    world, times = wanderer.begun(1, SEATS, rules, width=255, height=255, last_turn=100, tribes=40), []
    while not world.outcome:
        plans = wanderer.plans_for(world, 1)
        began = process_time()
        GAME.advance(world, plans)
        for seat in range(SEATS):
            GAME.view(world, seat)
        times.append(1000 * (process_time() - began))
    print(f"{len(times)} turns, ending with {len(world.units)} units and {len(world.colonies)} colonies")
    print(f"resolution and all views: median {median(times):.0f} ms of CPU, worst {max(times):.0f} ms")
    return max(times) >= TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
