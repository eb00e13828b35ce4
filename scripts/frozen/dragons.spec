# PyInstaller's recipe for the folder that scripts/bundle.py builds.

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

ROOT = Path(SPECPATH).parents[1]

# Registries import by name, and a player's bot may import any shared module.
modules = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("dragons_client", "dragons_server", "shared")
    for file in sorted((ROOT / package).rglob("*.py"))
]
if sys.platform == "darwin":
    modules.append("appnope")
# The libraries' metadata holds their licences. Our own names the folder that it was built in.
licences = [
    each for each in copy_metadata("flight-of-dragons", recursive=True) if "flight_of_dragons" not in each[1]
]

found = Analysis(
    [str(ROOT / "scripts" / "frozen" / "entry.py")],
    pathex=[str(ROOT)],
    # miniaudio's compiled part imports cffi's, where no analysis can see it.
    hiddenimports=[*modules, "_cffi_backend"],
    datas=[(str(ROOT / "resources"), "resources"), *collect_data_files("fontpkg_vollkorn"), *licences],
    # Libraries import these if they are there, as they are after scripts/check.py.
    excludes=["hypothesis", "mypy", "pytest", "setuptools", "tkinter"],
)
# ALSA finds its plugins by a path that differs between distributions, so each must use its own.
binaries = [each for each in found.binaries if not each[0].startswith("libasound.")]
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, upx=False)
    for name, console in (("dragons", False), ("dragons-server", True))
]
COLLECT(*programs, binaries, found.datas, name="flight-of-dragons", upx=False)
