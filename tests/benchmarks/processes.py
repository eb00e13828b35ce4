"""What a process and all its descendants use, from Linux's /proc."""

import os
import re
from contextlib import suppress
from pathlib import Path


def peak_mebibytes(pid):
    """The sum of each one's own peak, so pages that they share count several times."""
    return _mebibytes(pid, "VmHWM")


def resident_mebibytes(pid):
    return _mebibytes(pid, "VmRSS")


def cpu_seconds(pid):
    ticks = (stat.rpartition(")")[2].split()[11:15] for stat in _of_family(pid, "stat"))
    return sum(int(count) for four in ticks for count in four) / os.sysconf("SC_CLK_TCK")


def _mebibytes(pid, field):
    return sum(map(int, re.findall(rf"{field}:\s*(\d+)", "".join(_of_family(pid, "status"))))) / 1024


def _of_family(pid, file):
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
    family = [pid]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member]
        with suppress(OSError):
            yield Path(f"/proc/{member}/{file}").read_text()
