"""The wheel that ``pip install`` builds from this checkout."""

import os
import re
import subprocess
import sys
from importlib.metadata import PathDistribution, distribution
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("dragons_client", "dragons_server", "shared")
BROUGHT_ALONG = {"OpenSSL", "zope", "shiboken6"}
"""By Twisted and PySide6."""
IMPORT = re.compile(r"^ *(?:from (\w+)[\w.]* import |import (\w+))", re.M)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


@pytest.fixture
def metadata(site):
    return PathDistribution(next(site.glob("*.dist-info")))


def files(folder):
    every = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in every if "__pycache__" not in path.parts and path.name != ".DS_Store"}


def imported(file):
    return {one or other for one, other in IMPORT.findall(file.read_text(encoding="utf-8"))}


def provided(requirement):
    record = distribution(requirement.name).read_text("RECORD")
    return set(re.findall(r"^\w+", record, re.M))


def test_it_holds_every_file_of_the_code_and_the_resources_and_nothing_else(site):
    sources = {name: name for name in PACKAGES} | {"dragons_resources": "resources"}
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == set(sources)
    for installed, source in sources.items():
        assert files(site / installed) == files(ROOT / source)


def test_its_commands_and_resources_are_found_away_from_the_checkout(site, metadata):
    commands = {each.name: each for each in metadata.entry_points}
    assert set(commands) == {"dragons", "dragons-server"}
    assert all(callable(each.load()) for each in commands.values())
    code = "from shared.resources import resource; print(resource('rules'))"
    environment = os.environ | {"PYTHONPATH": str(site)}
    said = subprocess.check_output([sys.executable, "-B", "-c", code], cwd=site, env=environment, text=True)
    assert Path(said.strip()) == site.resolve() / "dragons_resources" / "rules"


def test_it_requires_every_library_that_it_imports(site, metadata):
    required = [
        each for each in map(Requirement, metadata.requires) if not each.marker or each.marker.evaluate()
    ]
    modules = set().union(*(imported(file) for name in PACKAGES for file in (site / name).rglob("*.py")))
    # Python has zstd from 3.14 on, and a backport before that.
    modules -= {*PACKAGES, *sys.stdlib_module_names, *BROUGHT_ALONG, "compression", "backports"}
    assert "PySide6" in modules
    assert modules.difference(*map(provided, required)) == set()
