"""The wheels in the folder. pip fetches what is missing, and a wheel enters whole or not at all."""

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from zipfile import BadZipFile

from packaging.specifiers import SpecifierSet
from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from shared.mistake import Mistake

from .kits import Lacking, metadata
from .targets import Target

_NO_WHEEL = re.compile(
    r"No matching distribution found for (\S+)|Package '(\S+)' requires a different Python"
)
_UNREACHABLE = "Retrying"
"""pip finds no distribution with the network down either, but then it has tried more than once."""


class Hold:
    def __init__(self, folder: Path, scratch: Path) -> None:
        """``scratch`` is an empty folder on the same disk."""
        self.fault: str | None = None
        """Why pip failed, if it was not for want of a wheel. It is not asked again."""
        self._folder, self._scratch = folder, scratch
        self._wheels: dict[tuple[str, Version], dict[Path, frozenset[Tag]]] = defaultdict(dict)
        for wheel in sorted(folder.glob("*.whl")):
            self._note(wheel)

    def build(self, project: Path) -> Path:
        """Into the scratch folder, as guests may still be offered the last one. Raises Mistake."""
        built = self._scratch / "built"
        done = _pip("wheel", "--wheel-dir", str(built), str(project))
        if done.returncode:
            raise Mistake(f"cannot build the game's wheel, which takes internet: {_cause(done.stderr)}")
        return next(built.glob("*.whl"))

    def wheels_of(self, versions: Mapping[str, str], target: Target) -> dict[str, Path]:
        """Raises Lacking."""
        if absent := [
            f"{name}=={at}" for name, at in versions.items() if not self._fitting(name, at, target)
        ]:
            self._fetch(absent, target)
        wheels = {}
        for name, version in versions.items():
            if (wheel := self._fitting(name, version, target)) is None:
                raise Lacking(f"pip's wheel of {name} {version} does not fit it")
            wheels[name] = wheel
        return wheels

    def _fitting(self, name: str, version: str, target: Target) -> Path | None:
        for wheel, tags in self._wheels[name, Version(version)].items():
            if tags & target.tags and target.python in SpecifierSet(
                metadata(wheel).get("Requires-Python", "")
            ):
                return wheel
        return None

    def _note(self, wheel: Path) -> None:
        try:
            name, version, _, tags = parse_wheel_filename(wheel.name)
            metadata(wheel)
        except (InvalidWheelFilename, BadZipFile):
            return
        self._wheels[name, version][wheel] = tags

    def _fetch(self, pins: list[str], target: Target) -> None:
        """If it is cut short, pip's own cache has what had arrived."""
        if self.fault is None:
            done = _pip(
                "download",
                *("--only-binary", ":all:", "--implementation", "cp", "--python-version", target.python),
                *("--abi", "cp" + target.python.replace(".", "")),
                *(f"--platform={platform}" for platform in target.computer.platforms),
                *("--dest", str(self._scratch), *pins),
            )
            if not done.returncode:
                for wheel in self._scratch.glob("*.whl"):
                    self._note(wheel.replace(self._folder / wheel.name))
                return
            if _UNREACHABLE not in done.stderr and (none := _NO_WHEEL.search(done.stderr)):
                raise Lacking(f"{none[none.lastindex or 0].replace('==', ' ')} has no wheel for it")
            self.fault = _cause(done.stderr)
        raise Lacking("some of its wheels could not be fetched")


def _pip(*arguments: str) -> subprocess.CompletedProcess[str]:
    """With the user's own settings, so that their index is the one that is asked."""
    quietly = ("--no-deps", "--quiet", "--no-input", "--disable-pip-version-check", "--retries", "2")
    command = [sys.executable, "-m", "pip", *arguments, *quietly]
    return subprocess.run(command, capture_output=True, text=True, errors="replace")


def _cause(said: str) -> str:
    if _UNREACHABLE in said:
        return "pip cannot reach its package index"
    lines = [line.strip() for line in said.splitlines() if line.strip()]
    errors = [line for line in lines if "error" in line.lower() and not line.startswith("note:")]
    return (errors or lines or ["pip failed"])[-1]
