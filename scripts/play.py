#!/usr/bin/env python3
"""Sets everything up, then starts the game: ``python3 scripts/play.py [--solo] [--join HOST] ...``."""

import os
import subprocess
import sys

from prepare import PYTHON, WINDOW_LIBRARIES, prepare


def main() -> int:
    prepare(WINDOW_LIBRARIES)
    command = [str(PYTHON), "-m", "dragons_client", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
