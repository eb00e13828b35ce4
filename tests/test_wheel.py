"""The wheel that ``pip install`` builds from this checkout."""

import ast
import os
import subprocess
import sys
from importlib.metadata import PathDistribution, packages_distributions
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("dragons_client", "dragons_server", "shared")
BROUGHT_BY_TWISTED = {"OpenSSL", "zope"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


@pytest.fixture
def distribution(site):
    return PathDistribution(next(site.glob("*.dist-info")))


def files(folder):
    every = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in every if "__pycache__" not in path.parts and path.name != ".DS_Store"}


def imported(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_it_holds_every_file_of_the_code_and_the_resources_and_nothing_else(site):
    sources = {name: name for name in PACKAGES} | {"dragons_resources": "resources"}
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == set(sources)
    for installed, source in sources.items():
        assert files(site / installed) == files(ROOT / source)


def test_its_commands_and_resources_are_found_away_from_the_checkout(site, distribution):
    commands = {each.name: each for each in distribution.entry_points}
    assert set(commands) == {"dragons", "dragons-server"}
    assert all(callable(each.load()) for each in commands.values())
    code = "from shared.resources import resource; print(resource('rules'))"
    environment = os.environ | {"PYTHONPATH": str(site)}
    said = subprocess.check_output([sys.executable, "-B", "-c", code], cwd=site, env=environment, text=True)
    assert Path(said.strip()) == site.resolve() / "dragons_resources" / "rules"


def test_it_requires_every_library_that_it_imports(site, distribution):
    required = {
        canonicalize_name(Requirement(line).name) for line in distribution.requires if "extra ==" not in line
    }
    provided = {
        module
        for module, names in packages_distributions().items()
        if required & set(map(canonicalize_name, names))
    }
    modules = {module for file in site.rglob("*.py") for module in imported(file)}
    # Python has zstd from 3.14 on, and a backport before that.
    either = {"compression", "backports"}
    assert not modules - {*PACKAGES, *sys.stdlib_module_names, *provided, *BROUGHT_BY_TWISTED, *either}
