"""Sets up a checkout: system libraries, a virtual environment and the pinned packages.

Standard library only. The syntax is old on purpose, so that an old Python reaches the version message.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)

# Nothing is installed yet, so the game's own list is read from the checkout.
sys.path.insert(0, str(ROOT))
from dragons_client import system_libraries  # noqa: E402

QT_LIBRARIES = system_libraries.QT_LIBRARIES
WINDOW_LIBRARIES = system_libraries.WINDOW_LIBRARIES


def stop(cause: str) -> NoReturn:
    print(cause, file=sys.stderr)
    raise SystemExit(2)


def prepare(libraries: "dict[str, str]", extra: str = "") -> None:
    """Leaves the project installed in ``.venv``. Needs no network once that is so."""
    if sys.version_info < OLDEST_PYTHON:
        stop(
            "Flight of Dragons needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + "."
        )
    if sys.platform.startswith("linux"):
        install_system_packages(missing_system_packages(libraries))
    _install_project(extra)


def missing_system_packages(libraries: "dict[str, str]") -> "list[str]":
    missing = system_libraries.missing_packages(libraries)
    if not any(Path("/usr/share/fonts").rglob("*.[ot]tf")):
        missing.append("fonts-dejavu-core")
    try:
        import ensurepip  # noqa: F401  Debian ships it apart from Python.
    except ImportError:
        missing.append("python3." + str(sys.version_info.minor) + "-venv")
    return missing


def install_system_packages(packages: "list[str]") -> None:
    if not packages:
        return
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        stop("Some system libraries are missing. " + system_libraries.advice(packages))
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    _run(["apt-get", "update"], "Could not update the list of system packages.")
    _run(system_libraries.install_command(packages), "Could not install " + " ".join(packages) + ".")


def _install_project(extra: str) -> None:
    recipe = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(b"".join(recipe) + os.fsencode(ROOT)).hexdigest()
    # An install with an extra serves for one without.
    stamps = [VENV / ("installed-" + extra)] if extra else list(VENV.glob("installed-*"))
    if PYTHON.exists() and any(stamp.is_file() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Setting up Flight of Dragons. This takes a minute, once.", flush=True)
    if not PYTHON.exists() or subprocess.call([str(PYTHON), "-c", "import pip"], stderr=subprocess.DEVNULL):
        _run([sys.executable, "-m", "venv", "--clear", str(VENV)], "Could not create " + str(VENV) + ".")
    project = ".[" + extra + "]" if extra else "."
    _run(
        [str(PYTHON), "-m", "pip", "install", "--quiet", "-c", "constraints.txt", "-e", project],
        "Could not install the Python packages. The first start needs a network.",
    )
    (VENV / ("installed-" + extra)).write_text(wanted)


def _run(command: "list[str]", failure: str) -> None:
    if subprocess.call(command, cwd=ROOT):
        stop(failure)
