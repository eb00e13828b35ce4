"""``dragons-server serve``: settles the settings from the command line, the file and the defaults."""

import os
import socket
import sys
from pathlib import Path
from typing import Annotated

import typer
from msgspec import Meta, Struct
from msgspec.structs import replace
from platformdirs import user_data_path

from shared.mistake import Mistake
from shared.protocol.launch import SOLO_FLAG
from shared.protocol.limits import DEFAULT_PORT, LONGEST_GAME_NAME
from shared.toml_file import converted, read_toml

LOOPBACK = "127.0.0.1"


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """The settings file."""

    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_GAME_NAME)] | None = None
    bind: Annotated[str, Meta(min_length=1)] = "0.0.0.0"
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT


def serve(
    bind: Annotated[
        str | None, typer.Option(metavar="ADDR", help="The address to listen on. By default, every IPv4 one.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help=f"By default {DEFAULT_PORT}; 0 picks a free one."),
    ] = None,
    data_dir: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder for accounts, games and the certificate.")
    ] = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A TOML file that sets name, bind or port.")
    ] = None,
    no_discovery: Annotated[
        bool, typer.Option("--no-discovery", help="Never announce this server on the local network.")
    ] = False,
    solo: Annotated[bool, typer.Option(SOLO_FLAG, hidden=True)] = False,
) -> None:
    """Host games until stopped. Every game is saved as it goes."""
    settings = converted(read_toml(config), Settings, config) if config else Settings()
    if solo or bind is not None:
        settings = replace(settings, bind=LOOPBACK if solo else bind)
    if not settings.bind.strip():
        raise Mistake("the address to listen on is empty")
    solo_secret = _secret_from_stdin() if solo else None

    # Imported late, because Twisted takes longer to load than the other commands take to run.
    from dragons_server.net.running import run_server

    run_server(
        name=settings.name or socket.gethostname(),
        address=settings.bind,
        port=settings.port if port is None else port,
        data_dir=(data_dir or user_data_path("flight-of-dragons", appauthor=False) / "server").expanduser(),
        solo_secret=solo_secret,
    )


def _secret_from_stdin() -> str:
    # Unbuffered, because the server goes on to watch the same descriptor for its end.
    line = b""
    while (byte := os.read(sys.stdin.fileno(), 1)) not in (b"", b"\n"):
        line += byte
    if not line.strip():
        raise Mistake("a solo server needs its secret on the first line of standard input")
    return line.decode(errors="replace").strip()
