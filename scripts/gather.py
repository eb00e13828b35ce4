#!/usr/bin/env python3
"""Sets everything up, then gathers the game for guests with no internet: ``python3 scripts/gather.py``."""

import os
import subprocess
import sys

from prepare import PYTHON, ROOT, prepare


def main() -> int:
    prepare({})
    command = [str(PYTHON), "-P", "-m", "scripts.gathering", *sys.argv[1:]]
    os.environ["PYTHONPATH"] = str(ROOT)
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
