"""``dragons-server serve``: settles the settings from the command line, the file and the defaults."""

import os
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from dragons_server.bots.registry import BOT_LEVELS
from dragons_server.games.registry import GAMES
from dragons_server.process.edited_rules import games_under
from dragons_server.process.settings import Settings, read_settings
from dragons_server.store.folder import chosen_folder
from shared.loading import one_numpy_thread, uncollected
from shared.mistake import Mistake
from shared.protocol.launch import CLOSED_REGISTRATION_FLAG, GUEST_PAGE_FLAG, PASSWORD_VARIABLE
from shared.protocol.limits import DEFAULT_PORT, LONGEST_PASSWORD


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
        bool,
        typer.Option(
            CLOSED_REGISTRATION_FLAG, hidden=True, help="For the window, which has no settings file."
        ),
    ] = False,
    guest_page: Annotated[
        bool, typer.Option(GUEST_PAGE_FLAG, help="Offer the game itself on a web page; see docs/guests.md.")
    ] = False,
) -> None:
    """Host games until stopped. Every game is saved as it goes."""
    settings = read_settings(config) if config else Settings()
    settings = replace(
        settings,
        bind=_address(settings.bind if bind is None else bind),
        port=settings.port if port is None else port,
        # Taken out, so that no program that the server starts inherits it.
        password=os.environ.pop(PASSWORD_VARIABLE, "") or settings.password,
        registration_open=settings.registration_open and not closed_registration,
        discovery=settings.discovery and not no_discovery,
        guest_page=settings.guest_page or guest_page,
        rules=str(rules) if rules else settings.rules,
    )
    if len(settings.password) > LONGEST_PASSWORD:
        raise Mistake(f"the server's password can have at most {LONGEST_PASSWORD} characters")
    one_numpy_thread()
    games = games_under(Path(settings.rules)) if settings.rules else GAMES
    with uncollected():
        # Imported late, because Twisted takes longer to load than the other commands take to run.
        from dragons_server.process.running import run_server

        # Loading a game later would stall those that are being played.
        GAMES.load_all()
        BOT_LEVELS.load_all()
    run_server(settings, games, chosen_folder(data_dir), None)


def _address(typed: str | None) -> str | None:
    if typed is None:
        return None
    if not (address := typed.strip().removeprefix("[").removesuffix("]")):
        raise Mistake("the address to listen on is empty")
    return address
