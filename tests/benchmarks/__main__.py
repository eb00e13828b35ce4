"""The speed goals, each with its figure. The exit status is 1 if one is missed. See docs/performance.md."""

import argparse
import os
import platform
import re
import sys
import traceback
from pathlib import Path
from textwrap import fill

from tests.benchmarks import report
from tests.benchmarks.parts import GROUPS, OTHERS, TABLE, measure, measure_apart
from tests.benchmarks.table.peer import Peer
from tests.benchmarks.table.run import Run

CAVEAT = (
    "Freeciv's rules are different and heavier, so the peer's figures compare the wait that a player feels, "
    "and not equal work."
)


def asked_for():
    parser = argparse.ArgumentParser(
        "python -m tests.benchmarks",
        description=__doc__,
        epilog=" ".join(f"{group}: {', '.join(names)}." for group, names in GROUPS.items()),
    )
    parser.add_argument("parts", nargs="*", default=["table"], metavar="PART", help="or a group (table)")
    parser.add_argument("--length", type=float, default=1, help="0.1 makes long parts a tenth as long")
    peer = parser.add_mutually_exclusive_group()
    peer.add_argument("--peer", type=Path, metavar="SCRIPT", help="another driver of freeciv-server")
    peer.add_argument("--no-peer", action="store_true", help="compare with recorded figures")
    asked = parser.parse_args()
    asked.parts = [name for part in asked.parts for name in GROUPS.get(part, [part])]
    if unknown := [name for name in asked.parts if name not in TABLE | OTHERS]:
        parser.error(f"there is no part named {unknown[0]!r} (see --help)")
    if not 0 < asked.length <= 1:
        parser.error("--length must be over 0, and at most 1")
    if asked.peer and not asked.peer.is_file():
        parser.error(f"--peer: there is no file {asked.peer}")
    if sys.platform != "linux":
        parser.error("the benchmarks need Linux's /proc")
    return asked


def hardware():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    gibibytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, "
        f"{gibibytes:.0f} GiB, Linux, Python {platform.python_version()}; "
        f"load average {os.getloadavg()[0]:.1f} at the start"
    )


def main():
    asked, missed, failed = asked_for(), [], []
    run = Run(Peer(asked.peer, wanted=not asked.no_peer), asked.length)
    print(fill(f"Hardware: {hardware()}.", report.WIDTH))
    if TABLE.keys() & asked.parts:
        print(fill(f"Peer: {run.peer}. {CAVEAT}", report.WIDTH))
    if run.length < 1:
        print(f"Shortened to {run.length:g} of the length, so these are not the figures of record.")
    report.heading()
    for name in asked.parts:
        try:
            missed += (measure if name in TABLE else measure_apart)(name, run)
        except Exception:
            traceback.print_exc()
            failed.append(name)
    print(f"\nGoals missed: {len(missed)}." + (f" FAILED to run: {', '.join(failed)}." if failed else ""))
    return 1 if missed or failed else 0


if __name__ == "__main__":
    sys.exit(main())
