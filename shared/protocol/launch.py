"""How the client runs a server as its child, for Host and Play solo.

The child is ``sys.executable`` with ``host_arguments`` or ``solo_arguments``. When it is ready it prints and
flushes two lines, which ``read_announcement`` reads. A mistake, such as a taken port, is one line on stderr
and exit status 2. Later lines on stderr are its log, which the parent must read or discard.

A solo server first reads one line from stdin: a secret that the client makes for this launch. It listens on
loopback only, accepts only ``SoloLogin`` with that secret, and exits when stdin closes. Give it a data
folder of its own.
"""

import re
from pathlib import Path
from typing import NamedTuple

SOLO_FLAG = "--solo"

_SERVE = ("-m", "dragons_server", "serve")
_ANNOUNCEMENT = re.compile(r"^listening on \[?(\S+?)\]?:(\d+)\r?\nfingerprint ([0-9a-f]{64})\r?\n", re.M)


class Announcement(NamedTuple):
    address: str
    port: int
    fingerprint: str
    """The SHA-256 of the certificate's DER form, in lower-case hex."""

    def __str__(self) -> str:
        address = f"[{self.address}]" if ":" in self.address else self.address
        return f"listening on {address}:{self.port}\nfingerprint {self.fingerprint}"


def read_announcement(stdout: str) -> Announcement | None:
    """From all that the child has printed so far; None until both lines are whole."""
    found = _ANNOUNCEMENT.search(stdout)
    return Announcement(found[1], int(found[2]), found[3]) if found else None


def host_arguments(data_dir: Path, port: int, *, discovery: bool, bind: str | None = None) -> list[str]:
    arguments = [*_SERVE, "--data-dir", str(data_dir), "--port", str(port)]
    if bind is not None:
        arguments += ["--bind", bind]
    return arguments if discovery else [*arguments, "--no-discovery"]


def solo_arguments(data_dir: Path) -> list[str]:
    return [*host_arguments(data_dir, 0, discovery=False), SOLO_FLAG]
