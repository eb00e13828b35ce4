#!/usr/bin/env python3
"""Sets everything up, then lints, type-checks and tests. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys

from prepare import BIN, QT_LIBRARIES, ROOT, install_system_packages, prepare

CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports", "--no-logo"],
    ["pytest", "-q", "-n", "auto", "--maxprocesses", "4", *sys.argv[1:]],
]


def main() -> int:
    # The tests start hundreds of processes, and each would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    prepare(QT_LIBRARIES, extra="dev")
    # Only root can make the network namespaces that the LAN tests need; for others those tests skip.
    if shutil.which("apt-get") and os.geteuid() == 0 and not shutil.which("ip"):
        install_system_packages(["iproute2"])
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
