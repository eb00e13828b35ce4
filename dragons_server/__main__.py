"""``dragons-server``. A user's mistake is one line on stderr and exit status 2."""

import sys
from collections.abc import Callable
from typing import Annotated

import typer

from dragons_server.commands import games, players, post, upkeep
from dragons_server.commands.bot import bot
from dragons_server.commands.rules import rules
from dragons_server.commands.serve import serve
from dragons_server.commands.simulate import simulate
from shared.mistake import Mistake, exit_with
from shared.printable import print_in_utf8
from shared.version import VERSION

PROGRAM = "dragons-server"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(simulate)
app.command()(bot)
app.add_typer(rules, name="rules")

_OPERATING: dict[str, Callable[..., int | None]] = {
    "games": games.games,
    "players": players.players,
    "pause": games.pause,
    "resume": games.resume,
    "host-log": games.host_log,
    "kick": players.kick,
    "ban": players.ban,
    "unban": players.unban,
    "reset-password": players.reset_password,
    "backup": upkeep.backup,
    "rescue": upkeep.rescue,
    "export": games.export_game,
    "import": games.import_game,
    "turn-files": post.export_turns,
    "orders": post.import_orders,
    "run-turn": post.run_turn,
    "stop": upkeep.stop,
}
for _name, _command in _OPERATING.items():
    app.command(_name, rich_help_panel="Operating a server")(_command)


def _print_version(asked: bool) -> None:
    if asked:
        print(PROGRAM, VERSION)
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", is_eager=True, callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """The Flight of Dragons server."""


def main() -> None:
    print_in_utf8()
    try:
        sys.exit(app(prog_name=PROGRAM, standalone_mode=False))
    except Mistake as mistake:
        cause = str(mistake)
    except typer.TyperException as error:
        cause = f"{error.format_message()} (see --help)"
    exit_with(PROGRAM, cause)


if __name__ == "__main__":
    main()
