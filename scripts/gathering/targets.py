"""The computers and Pythons that guests may bring, as wheel tags and markers see them."""

from dataclasses import dataclass
from functools import cached_property

from packaging import tags

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")


@dataclass(frozen=True)
class Computer:
    key: str
    system: str
    processor: str
    needs: str
    machine: str
    platforms: tuple[str, ...]
    """Wheel tags, the best first. Qt's wheels decide how old a system may be."""


def _windows(processor: str, machine: str) -> Computer:
    name = machine.lower()
    return Computer(f"win-{name}", "Windows", processor, "Windows 10 or later", machine, (f"win_{name}",))


def _mac(processor: str, machine: str, oldest: int) -> Computer:
    platforms = tuple(tags.mac_platforms((oldest, 0), machine))
    return Computer(f"darwin-{machine}", "macOS", processor, f"macOS {oldest} or later", machine, platforms)


def _linux(processor: str, machine: str, glibc: int, such_as: str) -> Computer:
    names = [*(f"manylinux_2_{minor}" for minor in range(glibc, 4, -1)), "manylinux2014"]
    platforms = tuple(f"{name}_{machine}" for name in names)
    needs = f"glibc 2.{glibc} or later, as in {such_as}"
    return Computer(f"linux-{machine}", "Linux", processor, needs, machine, platforms)


COMPUTERS = (
    _windows("Intel or AMD", "AMD64"),
    _windows("Arm", "ARM64"),
    _mac("Apple silicon", "arm64", 14),
    _mac("Intel", "x86_64", 14),
    _linux("Intel or AMD", "x86_64", 34, "Debian 12"),
    _linux("Arm", "aarch64", 39, "Debian 13"),
)

_MARKERS = {
    "Windows": {"os_name": "nt", "sys_platform": "win32", "platform_system": "Windows"},
    "macOS": {"os_name": "posix", "sys_platform": "darwin", "platform_system": "Darwin"},
    "Linux": {"os_name": "posix", "sys_platform": "linux", "platform_system": "Linux"},
}


@dataclass(frozen=True)
class Target:
    computer: Computer
    python: str

    @cached_property
    def tags(self) -> frozenset[tags.Tag]:
        version, platforms = tuple(map(int, self.python.split("."))), self.computer.platforms
        own = "cp" + self.python.replace(".", "")
        return frozenset(
            [*tags.cpython_tags(version, [own], platforms), *tags.compatible_tags(version, own, platforms)]
        )

    @property
    def markers(self) -> dict[str, str]:
        """Every one of them, as any that is left out would be this computer's."""
        return _MARKERS[self.computer.system] | {
            "implementation_name": "cpython",
            "implementation_version": f"{self.python}.0",
            "platform_machine": self.computer.machine,
            "platform_python_implementation": "CPython",
            "platform_release": "0",
            "platform_version": "",
            "python_full_version": f"{self.python}.0",
            "python_version": self.python,
        }
