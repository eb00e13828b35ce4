"""pip is real in one test, and its index a folder. In the others, the wheels are there already."""

import hashlib
import os
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import mkdtemp

import pytest
from packaging.markers import default_environment

from dragons_server.guests.cargo import MANIFEST, read_cargo
from scripts.gathering.__main__ import gather
from scripts.gathering.hold import Hold
from scripts.gathering.kits import pins_on
from scripts.gathering.targets import COMPUTERS, PYTHONS, Target
from scripts.prepare import ROOT
from shared.mistake import Mistake
from tests.scripts.gathering.wheels import make_wheel

NONE_FOUND = "ERROR: No matching distribution found for fast==1.0"
UNREACHABLE = f"WARNING: Retrying (Retry(total=1)) after connection broken\n{NONE_FOUND}"
PINS = "\n".join(
    f"{name}==1.0" for name in ("pip", "colours", "naps", "backport", "web", "tls", "docs", "fast")
)


@pytest.fixture
def folder(tmp_path):
    make_wheel(tmp_path / "guests", "pip")
    return tmp_path / "guests"


@pytest.fixture
def pip_says(monkeypatch):
    def set_up(text):
        def pip(*arguments):
            asked.append(arguments[-1])
            return CompletedProcess(arguments, 1, "", text)

        asked = []
        monkeypatch.setattr("scripts.gathering.hold._pip", pip)
        return asked

    return set_up


def gathered(folder, needs, keys=("win-amd64", "darwin-arm64", "linux-x86_64"), pins=PINS):
    """The names of the packages for each target."""
    scratch = Path(mkdtemp(prefix=".", dir=folder))
    game = make_wheel(scratch / "built", "game", needs=needs)
    computers = [computer for computer in COMPUTERS if computer.key in keys]
    gather(folder, Hold(folder, scratch), game, pins, computers, ("3.11", "3.14"))
    return {
        (shelf.key, python): {wheel.split("-")[0] for wheel in wheels} - {"game"}
        for shelf in read_cargo(folder).shelves
        for python, wheels in shelf.kits.items()
    }


def test_markers_are_judged_by_the_guests_computer_at_any_depth(folder, pip_says):
    asked = pip_says(NONE_FOUND)
    for name in ("colours", "naps", "backport"):
        make_wheel(folder, name)
    make_wheel(folder, "web", needs=["colours; platform_system == 'Windows'"])
    needs = ["web", "naps; sys_platform == 'darwin'", "backport; python_version < '3.14'"]
    assert gathered(folder, needs) == {
        ("win-amd64", "3.11"): {"web", "colours", "backport"},
        ("win-amd64", "3.14"): {"web", "colours"},
        ("darwin-arm64", "3.11"): {"web", "naps", "backport"},
        ("darwin-arm64", "3.14"): {"web", "naps"},
        ("linux-x86_64", "3.11"): {"web", "backport"},
        ("linux-x86_64", "3.14"): {"web"},
    }
    assert not asked


def test_no_marker_is_left_to_the_computer_that_gathers():
    assert set(Target(COMPUTERS[0], "3.11").markers) == set(default_environment())


def test_only_the_extras_that_are_asked_for_come_along(folder):
    make_wheel(folder, "web", needs=["tls; extra == 'tls'", "docs; extra == 'docs'"])
    make_wheel(folder, "tls", needs=["web"])
    assert gathered(folder, ["web", "web[tls]"])["win-amd64", "3.11"] == {"web", "tls"}


def test_a_target_that_lacks_one_wheel_is_left_out_and_the_wheel_is_named(folder, pip_says, capsys):
    pip_says(NONE_FOUND)
    make_wheel(folder, "fast", tag="cp311-abi3-win_amd64")
    make_wheel(folder, "fast", tag="cp311-cp311-manylinux_2_17_x86_64")
    make_wheel(folder, "fast", tag="py3-none-macosx_11_0_universal2", python="<3.14")
    make_wheel(folder, "fast", version="2.0")
    assert set(gathered(folder, ["fast"])) == {
        ("win-amd64", "3.11"),
        ("win-amd64", "3.14"),
        ("darwin-arm64", "3.11"),
        ("linux-x86_64", "3.11"),
    }
    assert capsys.readouterr().out.count("Python 3.14: NOT GATHERED, as fast 1.0 has no wheel") == 2


@pytest.mark.parametrize(
    ("needed", "cause"), [("stranger", "no tested version"), ("web>=2", "1.0 is the tested one")]
)
def test_no_untested_version_is_gathered(folder, capsys, needed, cause):
    assert {key for key, _ in gathered(folder, [f"{needed}; os_name == 'posix'"])} == {"win-amd64"}
    assert cause in capsys.readouterr().out


def test_with_the_network_down_pip_is_asked_once_and_the_last_gathering_stands(folder, pip_says):
    gathered(folder, [])
    before = {file.name: file.read_bytes() for file in (folder / MANIFEST, *folder.glob("*.whl"))}
    asked = pip_says(UNREACHABLE)
    with pytest.raises(Mistake, match="cannot reach"):
        gathered(folder, ["web"])
    assert asked == ["web==1.0"]
    assert {name: (folder / name).read_bytes() for name in before} == before


def test_pip_fetches_a_foreign_wheel_in_place_of_one_that_was_cut_short(folder, tmp_path, monkeypatch):
    for name, value in {"NO_INDEX": "1", "FIND_LINKS": tmp_path / "index", "CONFIG_FILE": os.devnull}.items():
        monkeypatch.setenv(f"PIP_{name}", str(value))
    make_wheel(tmp_path / "index", "fast", tag="cp311-cp311-manylinux_2_17_x86_64")
    whole = make_wheel(tmp_path / "index", "fast", tag="cp314-cp314-win_amd64")
    (folder / whole.name).write_bytes(whole.read_bytes()[:50])
    assert gathered(folder, ["fast"], keys=["win-amd64"]) == {("win-amd64", "3.14"): {"fast"}}
    assert read_cargo(folder).wheels[whole.name].sha256 == hashlib.sha256(whole.read_bytes()).hexdigest()


def test_a_pin_holds_only_where_its_marker_does(folder):
    pins = "pip==1.0\nfast==1.0; python_version < '3.14'  # old\nFast==2.0; python_version >= '3.14'"
    wheels = [make_wheel(folder, "fast", version).name for version in ("1.0", "2.0")]
    gathered(folder, ["fast"], pins=pins)
    assert [kit[-1] for kit in read_cargo(folder).shelves[0].kits.values()] == wheels


@pytest.mark.parametrize("python", PYTHONS)
def test_the_projects_own_pins_are_read_and_include_pip(python):
    pins = pins_on(Target(COMPUTERS[0], python), (ROOT / "constraints.txt").read_text())
    assert {"pip", "numpy", "pyside6-essentials", "zope-interface"} <= set(pins)
