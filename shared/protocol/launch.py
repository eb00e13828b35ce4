"""How the client runs a server, for Host and Play solo, and how it finds a hosted one again.

The child is ``sys.executable`` with ``host_arguments`` or ``solo_arguments``. When it is ready it prints and
flushes two lines, which ``read_listening`` reads. A mistake, such as a taken port, is one line on stderr
and exit status 2. Later lines on stderr repeat the log that it keeps in ``LOG_FILE``.

A hosted server needs nothing from its parent: its pipes may be left unread or closed. Start it detached, with
``host_environment`` laid over the parent's. Once ready it leaves its ``Whereabouts`` in its data folder, for
the owner's eyes only. With them any later window can ``find_server``, log in, and ``stop_server``.

A solo server first reads one line from stdin: a secret that the client makes for this launch. It listens on
loopback only, accepts only ``SoloLogin`` with that secret, and exits when stdin closes. Give it a data
folder of its own. Until it has that line it only loads, and touches neither folder nor port.
"""

import hashlib
import re
import socket
import time
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from shared.mistake import Mistake
from shared.protocol.pinning import pinning_context

CLOSED_REGISTRATION_FLAG = "--closed-registration"
GUEST_PAGE_FLAG = "--guest-page"
GATHER = "python3 scripts/gather.py"
PASSWORD_VARIABLE = "DRAGONS_SERVER_PASSWORD"
LOG_FILE = "server.log"
WHEREABOUTS_FILE = "running.json"
LOOPBACK = "127.0.0.1"

_SERVE = ("-m", "dragons_server", "serve")
_LISTENING = re.compile(r"^listening on \[?(\S+?)\]?:(\d+)\r?\nfingerprint ([0-9a-f]{64})\r?\n", re.M)


class Listening(NamedTuple):
    address: str
    port: int
    fingerprint: str
    """The SHA-256 of the certificate's DER form, in lower-case hex."""

    def __str__(self) -> str:
        address = f"[{self.address}]" if ":" in self.address else self.address
        return f"listening on {address}:{self.port}\nfingerprint {self.fingerprint}"


def read_listening(stdout: str) -> Listening | None:
    """From all that the child has printed so far; None until both lines are whole."""
    found = _LISTENING.search(stdout)
    return Listening(found[1], int(found[2]), found[3]) if found else None


def host_arguments(
    data_dir: Path,
    port: int,
    *,
    discovery: bool,
    bind: str | None = None,
    registration_open: bool = True,
    guest_page: bool = False,
) -> list[str]:
    arguments = [*_SERVE, "--data-dir", str(data_dir), "--port", str(port)]
    if bind is not None:
        arguments += ["--bind", bind]
    if not registration_open:
        arguments.append(CLOSED_REGISTRATION_FLAG)
    if guest_page:
        arguments.append(GUEST_PAGE_FLAG)
    return arguments if discovery else [*arguments, "--no-discovery"]


def host_environment(server_password: str) -> dict[str, str]:
    """Other users can read a process's command line, but not its environment. Empty means no password."""
    return {PASSWORD_VARIABLE: server_password}


def solo_arguments(data_dir: Path, rule_file: Path | None = None) -> list[str]:
    return ["-m", "dragons_server.solo", *(str(path) for path in (data_dir, rule_file) if path)]


class Whereabouts(Struct, frozen=True, kw_only=True):
    """A running server as its owner knows it. Both secrets are made anew for each launch."""

    process_id: int
    address: str
    """Where this machine reaches it: loopback, unless it is bound to one other address."""
    port: int
    fingerprint: str
    owners_pass: str
    """Sent as ``server_password``, it stands for that password and also opens a closed registration."""
    channel_port: int
    channel_key: str
    page_port: int | None = None
    """Of the page for guests, if that is on."""


class NotRunning(Mistake):
    """No server answers for that data folder."""


def read_whereabouts(data_dir: Path) -> Whereabouts | None:
    """Cheap enough to poll, but a crashed server leaves its file behind: ``find_server`` is sure."""
    try:
        return msgspec.json.decode((data_dir / WHEREABOUTS_FILE).read_bytes(), type=Whereabouts)
    except (OSError, msgspec.DecodeError):
        return None


def find_server(data_dir: Path, patience: float = 2.0) -> Whereabouts | None:
    """The server that is running on that folder. It blocks, for a few milliseconds as a rule."""
    try:
        ask_server(data_dir, {"type": "ping"}, patience)
    except Mistake:
        return None
    return read_whereabouts(data_dir)


def stop_server(data_dir: Path, patience: float = 30.0) -> None:
    """Blocks until it has told its players, saved, and let go of the folder. Raises Mistake or NotRunning."""
    running = read_whereabouts(data_dir)
    ask_server(data_dir, {"type": "stop"}, patience)
    deadline = time.monotonic() + patience
    while read_whereabouts(data_dir) == running:
        if time.monotonic() > deadline:
            raise Mistake(f"the server has not stopped after {patience:g} seconds; see {data_dir / LOG_FILE}")
        time.sleep(0.02)


def ask_server(data_dir: Path, order: object, patience: float) -> Any:
    """The operator's channel: the key and an order go out, a line each, and a line of JSON comes back.

    Raises Mistake or NotRunning.
    """
    absent = NotRunning(f"no server is running on the data folder {data_dir}")
    if (server := read_whereabouts(data_dir)) is None:
        raise absent
    try:
        with (
            socket.create_connection((LOOPBACK, server.channel_port), patience) as plain,
            pinning_context().wrap_socket(plain) as channel,
            channel.makefile("rb") as answers,
        ):
            # After a crash, anyone's program may have the port, and an order may hold a password.
            if hashlib.sha256(channel.getpeercert(True) or b"").hexdigest() != server.fingerprint:
                raise absent
            channel.sendall(b"%s\n%s\n" % (server.channel_key.encode(), msgspec.json.encode(order)))
            answer = msgspec.json.decode(answers.readline())
    except TimeoutError:
        raise Mistake(f"the server on {data_dir} did not answer within {patience:g} seconds") from None
    except (OSError, msgspec.DecodeError):
        raise absent from None
    if "mistake" in answer:
        raise Mistake(answer["mistake"])
    return answer["result"]
