"""Runs many seeds and counts what struck, or replays one and prints all that happened."""

import argparse
import gc
import sys
import time
from collections import Counter

from twisted.logger import globalLogBeginner

from tests.simulation.run import SeedFailed, simulate


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("--seeds", type=int, default=300, help="how many to run")
    parser.add_argument("--first", type=int, default=0, help="the first of them")
    parser.add_argument("--seed", type=int, help="the one to replay")
    given = parser.parse_args()
    globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)
    if given.seed is not None:
        simulate(given.seed, trace=print)
        return 0
    gc.freeze()
    hits, failures = Counter(), 0
    for seed in range(given.first, given.first + given.seeds):
        try:
            hits += simulate(seed)
        except SeedFailed as failure:
            failures += 1
            print(failure, flush=True)
        if seed % 500 == 499:
            print(f"Up to seed {seed}: {failures} failed", file=sys.stderr)
    for what, count in sorted(hits.items()):
        print(f"{count:9} {what}")
    print(f"{failures} of {given.seeds} seeds failed, in {time.process_time():.0f} s of CPU")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
