#!/usr/bin/env python3
"""Sets everything up, then lints, type-checks and tests. Arguments go to pytest."""

import subprocess
import sys

from prepare import BIN, QT_LIBRARIES, ROOT, prepare

CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports", "--no-logo"],
    ["pytest", "-q", "-n", "auto", "--maxprocesses", "4", *sys.argv[1:]],
]


def main() -> int:
    prepare(QT_LIBRARIES, extra="dev")
    failed = []
    for tool, *arguments in CHECKS:
        print("==", tool, *arguments, flush=True)
        if subprocess.call([str(BIN / tool), *arguments], cwd=ROOT):
            failed.append(tool)
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
