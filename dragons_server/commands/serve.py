"""``dragons-server serve``: settles the settings from the command line, the file and the defaults."""

import dataclasses
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from dragons_server.bots.registry import BOT_LEVELS
from dragons_server.games.interface import AnyGame
from dragons_server.games.registry import GAMES, game_named
from dragons_server.operating.folder import chosen_folder
from dragons_server.operating.settings import Settings, read_settings
from shared.loading import uncollected
from shared.mistake import Mistake
from shared.protocol.launch import CLOSED_REGISTRATION_FLAG, LOOPBACK, PASSWORD_VARIABLE, SOLO_FLAG
from shared.protocol.limits import DEFAULT_PORT, LONGEST_PASSWORD
from shared.rule_file import game_of_rule_file


def serve(
    bind: Annotated[
        str | None, typer.Option(metavar="ADDR", help="The address to listen on. By default, all of them.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help=f"By default {DEFAULT_PORT}; 0 picks a free one."),
    ] = None,
    data_dir: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder for accounts, games and the certificate.")
    ] = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A TOML settings file; see docs/hosting.md.")
    ] = None,
    rules: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An edited rule file, for new games.")
    ] = None,
    no_discovery: Annotated[
        bool, typer.Option("--no-discovery", help="Never announce this server on the local network.")
    ] = False,
    closed_registration: Annotated[
        bool, typer.Option(CLOSED_REGISTRATION_FLAG, help="Let in only those who have an account.")
    ] = False,
    solo: Annotated[bool, typer.Option(SOLO_FLAG, hidden=True)] = False,
) -> None:
    """Host games until stopped. Every game is saved as it goes."""
    settings = read_settings(config) if config else Settings()
    settings = replace(
        settings,
        bind=LOOPBACK if solo else _address(settings.bind if bind is None else bind),
        port=settings.port if port is None else port,
        # Taken out, so that no program that the server starts inherits it.
        password=os.environ.pop(PASSWORD_VARIABLE, "") or settings.password,
        registration_open=settings.registration_open and not closed_registration,
        discovery=settings.discovery and not no_discovery,
        rules=str(rules) if rules else settings.rules,
    )
    if len(settings.password) > LONGEST_PASSWORD:
        raise Mistake(f"the server's password can have at most {LONGEST_PASSWORD} characters")
    games = _games_under(Path(settings.rules)) if settings.rules else GAMES
    with uncollected():
        # Imported late, because Twisted takes longer to load than the other commands take to run.
        from dragons_server.net.running import run_server

        if not solo:
            # Loading a game later would stall those that are being played.
            GAMES.load_all()
            BOT_LEVELS.load_all()
    # Only now, so that a window can have its solo server loaded before the player has asked for one.
    solo_secret = _secret_from_stdin() if solo else None
    run_server(settings, games, chosen_folder(data_dir), solo_secret)


def _games_under(rule_file: Path) -> Mapping[str, AnyGame]:
    """The file is read once, now, so that a later slip in it cannot keep a game from starting."""
    game = game_named(game_of_rule_file(rule_file))
    rules = game.load_rules(rule_file)
    edited = dataclasses.replace(game, declaration=game.declaration.under(rules), load_rules=lambda _: rules)
    games = GAMES.copy()
    games[game.declaration.name] = edited
    return games


def _address(typed: str | None) -> str | None:
    if typed is None:
        return None
    if not (address := typed.strip().removeprefix("[").removesuffix("]")):
        raise Mistake("the address to listen on is empty")
    return address


def _secret_from_stdin() -> str:
    # Unbuffered, because the server goes on to watch the same descriptor for its end.
    line = b""
    while (byte := os.read(sys.stdin.fileno(), 1)) not in (b"", b"\n"):
        line += byte
    if not line.strip():
        raise Mistake("a solo server needs its secret on the first line of standard input")
    return line.decode(errors="replace").strip()
