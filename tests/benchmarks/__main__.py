"""``python -m tests.benchmarks``: the speed goals, each with its figure. See docs/performance.md."""

import argparse
import sys
from pathlib import Path

from tests.benchmarks import report
from tests.benchmarks.table import crowd, great, party
from tests.benchmarks.table.peer import Peer
from tests.benchmarks.table.run import Run

ROWS = {
    "freeze": party.freeze,
    "memory": great.memory,
    "crowd": crowd.crowd,
    "ticks": great.ticks,
    "traffic": party.traffic,
}
parser = argparse.ArgumentParser()
parser.add_argument("names", nargs="*")
parser.add_argument("--length", type=float, default=1)
parser.add_argument("--peer", type=Path)
parser.add_argument("--no-peer", action="store_true")
if __name__ == "__main__":
    asked = parser.parse_args()
    run = Run(Peer(asked.peer, wanted=not asked.no_peer), asked.length)
    report.heading()
    for name in asked.names or ROWS:
        ROWS[name](run)
    sys.exit(bool(report.missed))
