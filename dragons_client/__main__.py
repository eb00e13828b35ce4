"""``dragons``. A user's mistake is one line on stderr and exit status 2."""

import getpass
import os
import sys
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from dragons_client.net.address import Address
from dragons_client.shell.settings import Settings
from shared.games.registry import DECLARATIONS, declaration_of
from shared.loading import uncollected
from shared.mistake import Mistake
from shared.names import checked_name
from shared.printable import escaped
from shared.version import VERSION

PROGRAM = "dragons"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _print_version(asked: bool) -> None:
    if asked:
        print(PROGRAM, VERSION)
        raise typer.Exit


@app.command()
def play(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", readable=False, help="A turn file to open.")
    ] = None,
    join: Annotated[str | None, typer.Option(metavar="HOST[:PORT]", help="Connect to this server.")] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Your name in the game.")] = None,
    solo: Annotated[
        str | None,
        typer.Option(
            metavar="[GAME]", help=f"Go straight into a game against bots: {', '.join(DECLARATIONS)}."
        ),
    ] = None,
    data_dir: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder for saved games and known servers.")
    ] = None,
    no_discovery: Annotated[
        bool, typer.Option("--no-discovery", help="Neither announce nor look for servers on the network.")
    ] = False,
    version: Annotated[
        bool, typer.Option("--version", is_eager=True, callback=_print_version, help="Print the version.")
    ] = False,
) -> int:
    """Flight of Dragons, a strategy game for LAN parties."""
    if join is not None and solo is not None:
        raise Mistake("--join and --solo cannot be used together")
    if file is not None:
        _check_turn_file(file, alone=join is None and solo is None)
    settings = Settings(
        turn_file=file and file.absolute(),
        join=None if join is None else Address.parsed(join),
        solo=None if solo is None else declaration_of(solo).name,
        name=None if name is None else checked_name(name),
        system_name=_system_name(),
        discovery=not no_discovery,
        data_dir=_made(data_dir or user_data_path("flight-of-dragons", appauthor=False)),
    )

    # Imported late, so that --help and mistakes need neither Qt nor a screen.
    with uncollected():
        from dragons_client.shell.application import run

    return run(settings)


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
    except (Mistake, KeyError, OSError):
        return ""


def with_solo_game(arguments: list[str]) -> list[str]:
    """Gives a bare ``--solo`` the first game, because typer has no option whose value may be left out."""
    return [
        f"--solo={next(iter(DECLARATIONS))}" if argument == "--solo" and after.startswith("-") else argument
        for argument, after in zip(arguments, [*arguments[1:], "-"], strict=False)
    ]


def main() -> None:
    # Qt makes its files by the umask, and they hold tokens and passwords.
    os.umask(0o077)
    try:
        sys.exit(app(with_solo_game(sys.argv[1:]), prog_name=PROGRAM, standalone_mode=False))
    except Mistake as mistake:
        cause = str(mistake)
    except typer.TyperException as error:
        cause = f"{error.format_message()} (see --help)"
    print(f"{PROGRAM}: {escaped(' '.join(cause.splitlines()))}", file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    main()
