"""How the operator's commands reach a server, and show what it says."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import typer
from rich.cells import cell_len, set_cell_size

from dragons_server.operating.orders import Order
from dragons_server.store.folder import check_has_store, chosen_folder
from shared.mistake import Mistake
from shared.printable import escaped
from shared.protocol.launch import NotRunning, ask_server

T = TypeVar("T")

PATIENCE = 120

DataDir = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The server's data folder, if it is not the usual one.")
]
GameId = Annotated[int, typer.Argument(metavar="GAME", min=0, max=2**53, help="Its number in “games”.")]


def used_folder(data_dir: Path | None) -> Path:
    folder = chosen_folder(data_dir)
    check_has_store(folder)
    return folder


def ask_running(folder: Path, order: Order) -> object:
    """Raises Mistake or NotRunning."""
    try:
        return ask_server(folder, order, PATIENCE)
    except UnicodeEncodeError:
        raise Mistake("that is not valid text; check the terminal's encoding") from None


def ask(folder: Path, order: Order, answer: type[T]) -> T:
    """Of the running server or, if there is none, of its folder. Raises Mistake."""
    try:
        result = ask_running(folder, order)
    except NotRunning:
        # Imported late, because it loads Twisted and every game.
        from dragons_server.operating.offline import obey_offline

        result = msgspec.to_builtins(obey_offline(folder, order))
    return msgspec.convert(result, answer)


def say(text: str) -> None:
    """One line. What the terminal cannot show, or would obey, is escaped."""
    print(escaped(text).encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """One line a row however narrow the terminal, so that grep finds whole rows."""
    lines = [[escaped(str(cell)) for cell in row] for row in (headings, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        say("  ".join(map(set_cell_size, line, widths)).rstrip())
