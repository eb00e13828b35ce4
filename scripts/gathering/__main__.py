"""Fills the guests' folder, and says what each kind of computer gets. A mistake is exit status 2."""

import hashlib
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from dragons_client.system_libraries import WINDOW_LIBRARIES
from dragons_server.guests.cargo import FOLDER, MANIFEST, Cargo, Shelf, Wheel
from dragons_server.store.folder import chosen_folder, make_folder, write_privately
from shared.mistake import Mistake, exit_with

from .hold import Hold
from .kits import Lacking, kit, metadata, pins_on
from .targets import COMPUTERS, PYTHONS, Computer, Target

PROGRAM = "gather.py"
ROOT = Path(__file__).resolve().parents[2]


def gather(
    folder: Path,
    hold: Hold,
    game: Path,
    constraints: str,
    computers: Sequence[Computer] = COMPUTERS,
    pythons: Sequence[str] = PYTHONS,
) -> Cargo:
    """The manifest is written last, so the page never offers half a kit. Raises Mistake or OSError."""
    first = Target(computers[0], pythons[0])
    try:
        pip = hold.wheels_of({"pip": pins_on(first, constraints)["pip"]}, first)["pip"]
    except Lacking as lacking:
        raise Mistake(hold.fault or str(lacking)) from None
    shelves = [_shelf(computer, pythons, hold, game, constraints) for computer in computers]
    names = {name for shelf in shelves for wheels in shelf.kits.values() for name in wheels}
    if not names:
        raise Mistake(hold.fault or "no computer's wheels could be gathered")
    cargo = Cargo(
        version=metadata(game)["Version"],
        shelves=shelves,
        wheels={
            name: _described(game if name == game.name else folder / name)
            for name in sorted({*names, pip.name})
        },
        pip=pip.name,
        packages=list(WINDOW_LIBRARIES.values()),
    )
    game.replace(folder / game.name)
    write_privately(folder / MANIFEST, msgspec.json.encode(cargo))
    return cargo


def _shelf(computer: Computer, pythons: Sequence[str], hold: Hold, game: Path, constraints: str) -> Shelf:
    print(f"{computer.system}, {computer.processor}", flush=True)
    kits: dict[str, list[str]] = {}
    causes = defaultdict(list)
    for python in pythons:
        try:
            wheels = kit(game, Target(computer, python), constraints, hold.wheels_of)
        except Lacking as lacking:
            causes[str(lacking)].append(python)
        else:
            kits[python] = [wheel.name for wheel in wheels]
            size = sum(wheel.stat().st_size for wheel in wheels) / 1e6
            print(f"  Python {python}: complete, {len(wheels)} wheels, {size:.0f} MB", flush=True)
    for cause, failed in causes.items():
        print(f"  Python {', '.join(failed)}: NOT GATHERED, as {cause}", flush=True)
    return Shelf(
        key=computer.key,
        system=computer.system,
        processor=computer.processor,
        needs=computer.needs,
        kits=kits,
    )


def _described(wheel: Path) -> Wheel:
    with wheel.open("rb") as file:
        return Wheel(wheel.stat().st_size, hashlib.file_digest(file, "sha256").hexdigest())


def _fill(data_dir: Path) -> None:
    folder = data_dir / FOLDER
    constraints = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    make_folder(data_dir)
    make_folder(folder)
    print(f"Gathering in {folder}. The first time takes some minutes.", flush=True)
    with TemporaryDirectory(prefix=".", dir=folder) as scratch:
        hold = Hold(folder, Path(scratch))
        cargo = gather(folder, hold, hold.build(ROOT), constraints)
    if hold.fault:
        raise Mistake(f"{hold.fault}. Run this again to go on")
    size = sum(wheel.size for wheel in cargo.wheels.values())
    print(f"Gathered {len(cargo.wheels)} wheels, {size / 1e6:.0f} MB.")
    print(
        'At the party, tick "Offer the game to guests" under Host with options, or serve with --guest-page.'
    )


def main() -> None:
    about = "Gathers the game for guests who will have no internet. See docs/guests.md."
    parser = ArgumentParser(PROGRAM, description=about, allow_abbrev=False)
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="The server's data folder, if it is not the usual one."
    )
    try:
        _fill(chosen_folder(parser.parse_args().data_dir))
    except (Mistake, OSError) as mistake:
        exit_with(PROGRAM, str(mistake))
    except KeyboardInterrupt:
        print("Stopped. Run this again to go on.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
