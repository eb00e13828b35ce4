#!/usr/bin/env python3
"""Builds ``dist/flight-of-dragons/``, a folder that needs no Python, for this kind of system."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from prepare import PYTHON, ROOT, WINDOW_LIBRARIES, install_system_packages, prepare

FOLDER = ROOT / "dist" / "flight-of-dragons"
# PyInstaller does not notice a module that it has left out, so each program is run once.
TRIALS = [["dragons", "--version"], ["dragons-server", "rules", "show", "talisman"]]


def main() -> int:
    if sys.argv[1:]:
        print(__doc__, "It takes no arguments.", file=sys.stderr)
        return 2
    # The folder gets its copies of the window's libraries from this system.
    prepare(WINDOW_LIBRARIES, extra="bundle")
    if shutil.which("apt-get"):
        install_system_packages(_missing_tools())
    command = [str(PYTHON), "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"]
    status = subprocess.call([*command, "scripts/frozen/dragons.spec"], cwd=ROOT)
    if status:
        return status
    for program, *arguments in TRIALS:
        if subprocess.call([str(FOLDER / program), *arguments], stdout=subprocess.DEVNULL):
            print("The folder was built, but its", program, "does not run.", file=sys.stderr)
            return 1
    print("Built", FOLDER)
    return 0


def _missing_tools() -> "list[str]":
    """PyInstaller needs objdump, and Python as a library, which Debian ships apart."""
    missing = [] if shutil.which("objdump") else ["binutils"]
    folder, library = sysconfig.get_config_vars("LIBDIR", "INSTSONAME")
    if sys.base_prefix == "/usr" and not any(Path(folder).glob("**/" + library)):
        missing.append("libpython" + sysconfig.get_python_version())
    return missing


if __name__ == "__main__":
    sys.exit(main())
