"""Works out all that the game needs on one target, from the wheels' own metadata.

``pip download --platform`` cannot: it judges each dependency's marker by the computer that it runs on.
"""

from collections.abc import Callable, Mapping
from email import message_from_bytes
from email.message import Message
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .targets import Target

Supply = Callable[[Mapping[str, str], Target], dict[str, Path]]
"""From packages and their versions to their wheels."""


class Lacking(Exception):
    """Why a target cannot have the game."""


def pins_on(target: Target, constraints: str) -> dict[str, str]:
    """The tested version of each package. A newer Python may have its own, by a marker."""
    lines = (line.partition("#")[0].strip() for line in constraints.splitlines())
    return {
        canonicalize_name(pin.name): str(pin.specifier).removeprefix("==")
        for pin in map(Requirement, filter(None, lines))
        if pin.marker is None or pin.marker.evaluate(target.markers)
    }


@cache
def metadata(wheel: Path) -> Message:
    """Raises BadZipFile."""
    with ZipFile(wheel) as archive:
        (name,) = (
            name
            for name in archive.namelist()
            if name.endswith(".dist-info/METADATA") and name.count("/") == 1
        )
        return message_from_bytes(archive.read(name))


def kit(game: Path, target: Target, constraints: str, wheels_of: Supply) -> list[Path]:
    """The game's wheel, and one for every requirement that holds on the target. Raises Lacking."""
    pins = pins_on(target, constraints)
    unread, read = [(game, "")], []
    while unread:
        read += unread
        needs = [needed for wheel, extra in unread for needed in _requirements(wheel, extra, target)]
        wheels = wheels_of(dict(_pinned(needed, pins) for needed in needs), target)
        parts = dict.fromkeys(
            (wheels[canonicalize_name(needed.name)], extra)
            for needed in needs
            for extra in ("", *needed.extras)
        )
        unread = [part for part in parts if part not in read]
    return list(dict.fromkeys(wheel for wheel, _ in read))


def _pinned(needed: Requirement, pins: Mapping[str, str]) -> tuple[str, str]:
    name = canonicalize_name(needed.name)
    if name not in pins:
        raise Lacking(f"{name} is needed there, and constraints.txt has no tested version of it")
    if not needed.specifier.contains(pins[name], prereleases=True):
        raise Lacking(f"{name}{needed.specifier} is needed there, and {pins[name]} is the tested one")
    return name, pins[name]


def _requirements(wheel: Path, extra: str, target: Target) -> list[Requirement]:
    markers = target.markers | {"extra": extra}
    stated = map(Requirement, metadata(wheel).get_all("Requires-Dist", []))
    return [needed for needed in stated if needed.marker is None or needed.marker.evaluate(markers)]
