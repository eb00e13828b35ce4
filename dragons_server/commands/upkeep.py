"""``dragons-server stop``, ``backup`` and ``rescue``."""

from pathlib import Path
from typing import Annotated

import typer

from dragons_server.commands.asking import DataDir, say, used_folder
from dragons_server.store import backup as backups
from shared.protocol.launch import stop_server


def stop(data_dir: DataDir = None) -> None:
    """Tell the players, save every game and stop the server."""
    stop_server(used_folder(data_dir))
    say("The server has stopped.")


def backup(target: Annotated[Path, typer.Argument(metavar="NEW_FOLDER")], data_dir: DataDir = None) -> None:
    """Copy the accounts, games and certificate, even while the server runs."""
    backups.back_up(used_folder(data_dir), target)
    say(f"Backed up to {target}. To restore it, serve with that folder as --data-dir.")


def rescue(target: Annotated[Path, typer.Argument(metavar="NEW_FOLDER")], data_dir: DataDir = None) -> None:
    """Copy all that can still be read from a damaged store, which is left as it is."""
    for line in backups.rescue(used_folder(data_dir), target):
        say(line)
    say(f"Serve with {target} as --data-dir. Its log then names each game that has lost something.")
