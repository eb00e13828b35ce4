"""``dragons-server games``, ``pause``, ``resume``, ``host-log``, ``export`` and ``import``."""

import os
from pathlib import Path
from typing import Annotated

import typer

from dragons_server.commands.asking import DataDir, GameId, ask, ask_running, say, say_table, used_folder
from dragons_server.exports.game_file import read_game_file, wrapped
from dragons_server.operating import orders
from dragons_server.store.folder import chosen_folder, make_folder, write_privately
from shared.mistake import Mistake

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]


def games(data_dir: DataDir = None) -> None:
    """List the games, and any damage that has been found in them."""
    folder = used_folder(data_dir)
    if rows := ask(folder, orders.ListGames(), list[orders.GameRow]):
        say_table(
            ["Game", "Name", "Kind", "State", "Turn", "Players"],
            ([row.id, row.name, row.game, row.state, row.turn or "", ", ".join(row.players)] for row in rows),
        )
    else:
        say("There are no games.")
    for note in ask(folder, orders.ListDamage(), list[str]):
        say(note)


def pause(game: GameId, data_dir: DataDir = None) -> None:
    """Stop a game's clock."""
    ask_running(used_folder(data_dir), orders.SetPaused(game, True))
    say(f"Game {game} is paused.")


def resume(game: GameId, data_dir: DataDir = None) -> None:
    """Let a paused game go on."""
    ask_running(used_folder(data_dir), orders.SetPaused(game, False))
    say(f"Game {game} goes on.")


def host_log(game: GameId, data_dir: DataDir = None) -> None:
    """Print all that a game's scenarios have done. It shows every player's secrets."""
    for line in ask(used_folder(data_dir), orders.HostLog(game), list[str]):
        say(line)


def export_game(game: GameId, file: File, data_dir: DataDir = None) -> None:
    """Write a game to a new file, for “import” on another machine."""
    if os.path.lexists(file):
        raise Mistake(f"{file} already exists; name a new file")
    data = ask(used_folder(data_dir), orders.Export(game), bytes)
    try:
        write_privately(file, wrapped(data))
    except OSError as error:
        raise Mistake(f"cannot write {file}: {error.strerror}") from None
    say(f"Game {game} is in {file}. It shows every player's secrets, so keep it from them.")


def import_game(file: File, data_dir: DataDir = None) -> None:
    """Add an exported game, and print the codes with which its players claim their seats."""
    data = read_game_file(file)
    make_folder(folder := chosen_folder(data_dir))
    imported = ask(folder, orders.Import(data), orders.Imported)
    say(f"“{imported.name}” is now game {imported.game_id}.")
    if imported.claims:
        say("Give each player their code. The codes are shown only this once.")
        say_table(["Player", "Code"], ([claim.name, claim.code] for claim in imported.claims))
