"""``dragons``. A user's mistake is one line on stderr and exit status 2."""

import getpass
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from dragons_client.menu_entry import add_to_menu
from dragons_client.net.address import Address
from dragons_client.qt_loading import load_qt
from dragons_client.shell.invocation import Invocation
from shared.games.registry import DECLARATIONS, declaration_of
from shared.loading import one_numpy_thread, uncollected
from shared.mistake import Mistake, exit_with
from shared.names import checked_name
from shared.version import VERSION

PROGRAM = "dragons"


class _Parser(ArgumentParser):
    """Not typer, as the server has: that would add a quarter to the time until the first window."""

    def error(self, message: str) -> NoReturn:
        raise Mistake(f"{message} (see --help)")


def parsed(arguments: list[str]) -> Namespace:
    """Raises Mistake."""
    about = "Flight of Dragons, a strategy game for LAN parties."
    parser = _Parser(PROGRAM, description=about, allow_abbrev=False, add_help=False)
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="A turn file to open.")
    add("--join", metavar="HOST[:PORT]", help="Connect to this server.")
    add("--name", help="Your name in the game.")
    solo = f"Go straight into a game against bots: {', '.join(DECLARATIONS)}."
    add("--solo", nargs="?", const=next(iter(DECLARATIONS)), metavar="GAME", help=solo)
    add("--data-dir", type=Path, metavar="DIR", help="The folder for saved games and known servers.")
    add("--no-discovery", action="store_true", help="Neither announce nor look for servers on the network.")
    add("--add-to-menu", action="store_true", help="Put the game in a Linux desktop's menu, and exit.")
    add("--version", action="version", version=f"{PROGRAM} {VERSION}", help="Print the version.")
    add("--help", action="help", help="Show this message and exit.")
    return parser.parse_args(arguments)


def play(
    file: Path | None,
    join: str | None,
    name: str | None,
    solo: str | None,
    data_dir: Path | None,
    no_discovery: bool,
) -> int:
    if join is not None and solo is not None:
        raise Mistake("--join and --solo cannot be used together")
    if file is not None:
        _check_turn_file(file, alone=join is None and solo is None)
    invocation = Invocation(
        turn_file=file and file.absolute(),
        join=None if join is None else Address.parsed(join),
        solo=None if solo is None else declaration_of(solo).name,
        name=None if name is None else checked_name(name),
        system_name=_system_name(),
        discovery=not no_discovery,
        data_dir=_made(data_dir or user_data_path("flight-of-dragons", appauthor=False)),
    )

    one_numpy_thread()
    # Imported late, so that --help and mistakes need neither Qt nor a screen.
    with uncollected():
        load_qt()
        from dragons_client.shell.application import run

    return run(invocation)


def _check_turn_file(file: Path, *, alone: bool) -> None:
    """Its contents are judged in the window, as whoever opened it by a double click sees no terminal."""
    if not alone:
        raise Mistake("a turn file cannot be opened together with --join or --solo")
    try:
        file.stat()
    except OSError as error:
        raise Mistake(f"{file}: {error.strerror}") from None


def _made(folder: Path) -> Path:
    try:
        folder = folder.expanduser().resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError) as error:
        cause = (
            "it is not a folder" if isinstance(error, FileExistsError) else getattr(error, "strerror", error)
        )
        raise Mistake(f"cannot use the data folder {folder}: {cause}") from None
    return folder


def _system_name() -> str:
    try:
        return checked_name(getpass.getuser().title())
    except (Mistake, KeyError, OSError, ImportError):
        return ""


def main() -> None:
    # Qt makes its files by the umask, and they hold tokens and passwords.
    os.umask(0o077)
    try:
        asked = vars(parsed(sys.argv[1:]))
        if asked.pop("add_to_menu"):
            print("Wrote", add_to_menu())
            return
        sys.exit(play(**asked))
    except Mistake as mistake:
        cause = str(mistake)
    exit_with(PROGRAM, cause)


if __name__ == "__main__":
    main()
