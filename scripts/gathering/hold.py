"""The wheels in the folder. pip fetches what is missing, and a wheel enters whole or not at all."""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from zipfile import BadZipFile

from packaging.specifiers import SpecifierSet
from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from scripts.gathering.kits import Lacking, metadata
from scripts.gathering.targets import Target
from shared.mistake import Mistake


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

    def wheel_of(self, name: str, version: str, target: Target) -> Path:
        """Raises Lacking."""
        if not self._fitting(name, version, target):
            self._fetch(name, version, target)
        if wheel := self._fitting(name, version, target):
            return wheel
        raise Lacking(f"{name} {version} has no wheel for it")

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

    def _fetch(self, name: str, version: str, target: Target) -> None:
        if self.fault is None:
            done = _pip(
                "download",
                *("--only-binary", ":all:", "--implementation", "cp", "--python-version", target.python),
                *("--abi", "cp" + target.python.replace(".", "")),
                *(f"--platform={platform}" for platform in target.computer.platforms),
                *("--dest", str(self._scratch), f"{name}=={version}"),
            )
            if not done.returncode:
                for wheel in self._scratch.glob("*.whl"):
                    self._note(wheel.replace(self._folder / wheel.name))
            elif not _is_for_want_of_a_wheel(done.stderr):
                self.fault = _cause(done.stderr)
        if self.fault is not None:
            raise Lacking(f"{name} {version} could not be fetched")


def _pip(*arguments: str) -> subprocess.CompletedProcess[str]:
    """With the user's own settings, so that their index is the one that is asked."""
    quietly = ("--no-deps", "--quiet", "--no-input", "--disable-pip-version-check", "--retries", "2")
    command = [sys.executable, "-m", "pip", *arguments, *quietly]
    return subprocess.run(command, capture_output=True, text=True, errors="replace")


def _is_for_want_of_a_wheel(said: str) -> bool:
    """pip finds no distribution with the network down either, but then it has tried more than once."""
    none = "No matching distribution" in said or "requires a different Python" in said
    return none and "Retrying" not in said


def _cause(said: str) -> str:
    if "Retrying" in said:
        return "pip cannot reach its package index"
    lines = [line.strip() for line in said.splitlines() if line.strip()]
    errors = [line for line in lines if "error" in line.lower() and not line.startswith("note:")]
    return (errors or lines or ["pip failed"])[-1]
