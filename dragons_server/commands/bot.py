"""``dragons-server bot``: an author's bot logs in to a server and plays one game."""

import os
import sys
from getpass import getpass
from typing import Annotated
from urllib.parse import urlsplit

import typer

from dragons_server.author_bots.author_bot import AuthorBot
from dragons_server.commands.simulate import parsed_options
from dragons_server.games.registry import game_named
from dragons_server.store.folder import chosen_folder
from shared.mistake import Mistake
from shared.protocol.launch import PASSWORD_VARIABLE
from shared.protocol.limits import DEFAULT_PORT, LONGEST_GAME_NAME
from shared.protocol.requests import CreateGame

ACCOUNT_PASSWORD_VARIABLE = "DRAGONS_BOT_PASSWORD"
GAME_PASSWORD_VARIABLE = "DRAGONS_GAME_PASSWORD"


def bot(
    bot_class: Annotated[str, typer.Argument(metavar="module:Class", help="See docs/bots.md.")],
    server: Annotated[str, typer.Option(metavar="HOST[:PORT]", help="The server to play on.")],
    name: Annotated[
        str, typer.Option("--name", metavar="NAME", help="Its account, which is made if need be.")
    ],
    join: Annotated[
        int | None, typer.Option(metavar="GAME", min=0, max=2**53, help="The number of a game to join.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="LEVELS", help="Start a new game against the server's bots.")
    ] = None,
    game_name: Annotated[
        str | None,
        typer.Option("--game", metavar="NAME", help="Which game to start. By default, talisman."),
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="Set an option of the new game.")
    ] = None,
    fingerprint: Annotated[
        str | None,
        typer.Option(metavar="HEX", help="The server's. By default, the first one seen is trusted."),
    ] = None,
) -> None:
    """Play on a server with a bot of your own. Its password is asked for, or is in DRAGONS_BOT_PASSWORD."""
    # Imported late, so that the other commands do not load TLS.
    from dragons_server.author_bots.link import Link
    from dragons_server.author_bots.online import Credentials, OnlineBot
    from dragons_server.author_bots.trust import Trust

    host, port = _address(server)
    game_password = os.environ.pop(GAME_PASSWORD_VARIABLE, "")
    game: int | CreateGame
    if join is not None and against is None and game_name is None and not settings:
        game = join
    elif join is None and against is not None:
        levels = [level.strip() for level in against.split(",")]
        declaration = game_named("talisman" if game_name is None else game_name).declaration
        game = CreateGame(
            game=declaration.name,
            name=name[:LONGEST_GAME_NAME],
            seats=1 + len(levels),
            bots=levels,
            options=dict(parsed_options(declaration, settings or [])),
            password=game_password,
        )
    else:
        raise Mistake("give either --join GAME, or --against LEVELS with any --game and --set")
    credentials = Credentials(name, _password(name), os.environ.pop(PASSWORD_VARIABLE, ""), game_password)
    trust = Trust(chosen_folder(None).with_name("bot_fingerprints"), fingerprint)
    player = OnlineBot(AuthorBot(bot_class, bot_class, None), credentials, game)
    try:
        print(player.play(lambda: Link(host, port, trust)))
    except OSError as error:
        raise Mistake(f"cannot reach {server}: {error.strerror or error}") from None
    except UnicodeError:
        raise Mistake("an address, name or password is not valid text") from None


def _address(typed: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//{typed.strip()}")
        if parts.hostname and parts.netloc == typed.strip() and parts.username is None:
            return parts.hostname, DEFAULT_PORT if parts.port is None else parts.port
    except ValueError:
        pass
    raise Mistake(f"--server takes HOST or HOST:PORT, with an IPv6 address in brackets, not {typed!r:.80}")


def _password(name: str) -> str:
    if password := os.environ.pop(ACCOUNT_PASSWORD_VARIABLE, ""):
        return password
    if not sys.stdin.isatty():
        raise Mistake(f"put the account's password in the variable {ACCOUNT_PASSWORD_VARIABLE}")
    return getpass(f"Password for {name}: ")
