"""Installs Flight of Dragons from your host's computer, and joins the party: ``python3 join-dragons.py``.

It needs no internet. All that it installs goes into one new folder beside this file; delete that to remove
the game. Run it again to play again. Its arguments, such as --solo, go to the game in place of --join.
"""

# Standard library only. The syntax is old on purpose, so that an old Python reaches the message about it.
from __future__ import annotations

import hashlib
import http.client
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
from pathlib import Path
from typing import Any

# The host's page fills this in: its addresses, and the wheels that it has.
PARTY: dict[str, Any] = {}

PATIENCE = 60


class Trouble(Exception):
    """Its text names the cause, and what to do."""


def computer() -> str:
    """By the processor that this Python was made for, which may be emulated."""
    if sys.platform == "win32":
        return sysconfig.get_platform()
    return f"{sys.platform}-{platform.machine()}" + ("" if sys.maxsize > 2**32 else "-32bit")


def python() -> str:
    version = f"{sys.version_info[0]}.{sys.version_info[1]}"
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return f"{version} (free-threaded)"
    return version if sys.implementation.name == "cpython" else f"{version} ({sys.implementation.name})"


def own_shelf() -> dict[str, Any]:
    stocked = {shelf["key"]: shelf for shelf in PARTY["shelves"] if shelf["kits"]}
    if computer() not in stocked:
        others = "; ".join(f"{shelf['system']}, {shelf['processor']}" for shelf in stocked.values())
        raise Trouble(f"Your host has no game for this computer ({computer()}), only for: {others}.")
    shelf: dict[str, Any] = stocked[computer()]
    if python() not in shelf["kits"]:
        raise Trouble(f"This is Python {python()}. Your host has the game for {', '.join(shelf['kits'])}.")
    return shelf


def is_whole(file: Path) -> bool:
    wanted = PARTY["wheels"][file.name]["sha256"]
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == wanted


def fetch(file: Path) -> None:
    # A proxy from work or school cannot reach the host.
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with file.open("wb") as copy:
        try:
            with direct.open(PARTY["files"] + file.name, timeout=PATIENCE) as source:
                shutil.copyfileobj(source, copy)
        except (OSError, http.client.HTTPException) as error:
            raise Trouble(
                f"Could not fetch {PARTY['files']}{file.name}: {getattr(error, 'reason', error)}\n"
                "Run this again to go on. If your host's address has changed, download this file again."
            ) from None
    if not is_whole(file):
        raise Trouble(
            f"{file.name} did not arrive as expected.\n"
            "Run this again to go on. If it happens again, download this file again."
        )


def install(shelf: dict[str, Any], home: Path, interpreter: Path) -> None:
    files = [home / "wheels" / name for name in (PARTY["pip"], *shelf["kits"][python()])]
    files[0].parent.mkdir(parents=True, exist_ok=True)
    for number, file in enumerate(files, 1):
        if not is_whole(file):
            size = max(0.1, PARTY["wheels"][file.name]["size"] / 1e6)
            print(f"Fetching {number} of {len(files)}: {file.name.split('-')[0]}, {size:.1f} MB", flush=True)
            fetch(file)
    print(f"Installing in {home}. This takes a minute, once.", flush=True)
    pip = [str(interpreter), "-I", str(files[0] / "pip"), "--isolated", "--disable-pip-version-check"]
    manner = ["--quiet", "--no-index", "--no-warn-script-location"]
    for command in (
        [sys.executable, "-I", "-m", "venv", "--without-pip", "--clear", str(home / "python")],
        [*pip, "install", *manner, *map(str, files[1:])],
    ):
        if subprocess.call(command, env=dict(os.environ, PIP_CONFIG_FILE=os.devnull)):
            raise Trouble(f"Could not install the game; the cause is above. It needs {shelf['needs']}.")
    (home / "installed").touch()
    shutil.rmtree(home / "wheels", ignore_errors=True)


def play(arguments: list[str]) -> int:
    if not PARTY:
        raise Trouble("Download this file from your host's page, which fills in the address.")
    shelf = own_shelf()
    hashes = "".join(PARTY["wheels"][name]["sha256"] for name in shelf["kits"][python()])
    home = Path(__file__).resolve().parent / f"dragons-{hashlib.sha256(hashes.encode()).hexdigest()[:8]}"
    interpreter = home / "python" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not ((home / "installed").exists() and interpreter.exists()):
        install(shelf, home, interpreter)
    print("Starting the game.", flush=True)
    arguments = arguments or ["--join", PARTY["join"]]
    return subprocess.call([str(interpreter), "-I", "-m", "dragons_client", *arguments])


def main() -> int:
    try:
        return play(sys.argv[1:])
    except KeyboardInterrupt:
        return 130
    except (Trouble, OSError) as trouble:
        print(trouble, file=sys.stderr)
    # After a double click, the console would close before it can be read.
    if sys.platform == "win32" and sys.stdin.isatty() and sys.stdout.isatty():
        input("Press Enter to close.")
    return 2


if __name__ == "__main__":
    sys.exit(main())
