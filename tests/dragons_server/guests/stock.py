"""A guests' folder with a toy game in it, for the computer that runs the tests."""

import ensurepip
import hashlib
import runpy
import shutil
from pathlib import Path

import msgspec

from dragons_server.guests.cargo import FOLDER, MANIFEST, Cargo, Shelf, Wheel
from shared.resources import resource
from shared.version import VERSION
from tests.scripts.gathering.wheels import make_wheel

TOY = {"dragons_client/__main__.py": "import sys, wings; print('playing with', *sys.argv[1:])"}


def stock(data_dir, *, real_pip=False, python=None, key=None):
    folder, script = data_dir / FOLDER, runpy.run_path(str(resource("guests", "join.py")))
    kit = [
        make_wheel(folder, "toy", needs=["wings"], files=TOY),
        make_wheel(folder, "wings", files={"wings.py": ""}),
    ]
    pip = _bundled_pip(folder) if real_pip else make_wheel(folder, "pip")
    shelves = [
        Shelf(
            key=key or script["computer"](),
            system="Linux",
            processor="Any",
            needs="a new system",
            kits={python or script["python"](): [wheel.name for wheel in kit]},
        ),
        Shelf(key="darwin-powerpc", system="macOS", processor="PowerPC", needs="", kits={}),
    ]
    wheels = {
        wheel.name: Wheel(wheel.stat().st_size, hashlib.sha256(wheel.read_bytes()).hexdigest())
        for wheel in (pip, *kit)
    }
    cargo = Cargo(version=VERSION, shelves=shelves, wheels=wheels, pip=pip.name, packages=["libxcb-cursor0"])
    (folder / MANIFEST).write_bytes(msgspec.json.encode(cargo))
    return folder


def _bundled_pip(folder):
    """Debian keeps it apart from Python."""
    places = (Path(ensurepip.__file__).parent / "_bundled", Path("/usr/share/python-wheels"))
    return Path(shutil.copy(next(wheel for place in places for wheel in place.glob("pip-*.whl")), folder))
