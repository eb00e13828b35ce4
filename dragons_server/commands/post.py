"""``dragons-server turn-files``, ``orders`` and ``run-turn``: the host's side of play by file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from dragons_server.commands.asking import DataDir, GameId, ask, say, used_folder
from dragons_server.operating import orders
from dragons_server.store.folder import write_privately
from shared.mistake import Mistake
from shared.printable import escaped
from shared.protocol import turn_files
from shared.protocol.errors import Refusal


def export_turns(
    game: GameId, folder: Annotated[Path, typer.Argument(metavar="FOLDER")], data_dir: DataDir = None
) -> None:
    """Write this turn's file for each player by file."""
    server = used_folder(data_dir)
    for letter in ask(server, orders.TurnFiles(game), list[orders.Letter]):
        path = folder / letter.file_name
        try:
            folder.mkdir(parents=True, exist_ok=True)
            write_privately(path, letter.contents)
        except OSError as error:
            cause = f"{folder} is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise Mistake(f"cannot write {path}: {cause}") from None
        say(f"Send {letter.player} {path}")
    _say_progress(server, game)


def import_orders(
    game: GameId,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
    data_dir: DataDir = None,
) -> int:
    """Import orders files. The turn runs once nobody is awaited."""
    server, refused = used_folder(data_dir), False
    ask(server, orders.AskProgress(game), orders.Progress)
    for path in files:
        try:
            _import(server, game, path)
        except Mistake as mistake:
            refused = True
            print(escaped(f"dragons-server: {path}: {mistake}"), file=sys.stderr)
    _say_progress(server, game)
    return 2 if refused else 0


def run_turn(
    game: GameId,
    turn: Annotated[int, typer.Argument(metavar="TURN", min=1, max=2**53, help="The turn to end.")],
    data_dir: DataDir = None,
) -> None:
    """End a turn of a game by file without those who are awaited. Their standing orders hold."""
    server = used_folder(data_dir)
    ask(server, orders.RunTurn(game, turn), type(None))
    _say_progress(server, game, hurried=turn)


def _import(server: Path, game: int, path: Path) -> None:
    try:
        contents = turn_files.read(path, turn_files.ORDERS)
    except OSError as error:
        raise Mistake(error.strerror) from None
    except Refusal as refusal:
        raise Mistake(refusal.line) from None
    taken = ask(server, orders.TakeOrders(game, contents), orders.Taken)
    receipt = taken.receipt
    state = "were already in" if receipt.repeated else "are in"
    dropped = f" Orders left out as not legal: {receipt.dropped}." if receipt.dropped else ""
    say(f"{path}: the orders of {taken.player} for turn {receipt.turn} {state}.{dropped}")


def _say_progress(server: Path, game: int, hurried: int | None = None) -> None:
    progress = ask(server, orders.AskProgress(game), orders.Progress)
    if progress.over:
        say("The game is over. Its last turn files show the outcome.")
    elif progress.paused:
        say(f"The game is paused at turn {progress.turn}, which runs only once it is resumed.")
    elif progress.awaited and progress.turn != hurried:
        say(f"Turn {progress.turn} waits for {', '.join(progress.awaited)}.")
    else:
        say(f"Turn {progress.turn} is being run.")
