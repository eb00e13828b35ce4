#!/usr/bin/env python3
"""Sets everything up, then tests, and meanwhile lints and type-checks. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from prepare import BIN, QT_LIBRARIES, ROOT, install_system_packages, prepare

LINTERS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports", "--no-logo"],
]
MOST_WORKERS = 6


def lint(command: "list[str]") -> "subprocess.CompletedProcess[bytes]":
    """Its output is kept, so that it does not fall among pytest's."""
    program = [str(BIN / command[0]), *command[1:]]
    return subprocess.run(program, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)


def test(arguments: "list[str]") -> int:
    # More workers than cores, as a test of real windows often waits for a countdown or a heartbeat.
    workers = min((os.cpu_count() or 1) + 1, MOST_WORKERS)
    options = ["-q", "-n", str(workers), "--dist", "worksteal", *arguments]
    print("== pytest", *options, flush=True)
    return subprocess.call([str(BIN / "pytest"), *options], cwd=ROOT)


def main() -> int:
    # The tests start hundreds of processes, and each would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    prepare(QT_LIBRARIES, extra="dev")
    # Only root can make the network namespaces that the LAN tests need; for others those tests skip.
    if shutil.which("apt-get") and os.geteuid() == 0 and not shutil.which("ip"):
        install_system_packages(["iproute2"])
    with ThreadPoolExecutor(1) as aside:
        linted = aside.map(lint, LINTERS)
        failed = ["pytest"] if test(sys.argv[1:]) else []
        for command in LINTERS:
            ended = next(linted)
            print("==", *command, flush=True)
            sys.stdout.buffer.write(ended.stdout)
            if ended.returncode:
                failed.append(command[0])
    sys.stdout.flush()
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
