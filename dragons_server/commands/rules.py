"""``dragons-server rules``: prints a game's rule file, and checks an edited one."""

from pathlib import Path
from typing import Annotated

import typer

from dragons_server.games.registry import game_named
from shared.rule_file import game_of_rule_file, shipped_rule_file

rules = typer.Typer(help="Show and check rule files.")


@rules.command()
def show(game: Annotated[str, typer.Argument(metavar="GAME")]) -> None:
    """Print a game's rule file, to save and edit."""
    print(shipped_rule_file(game_named(game).declaration.name).read_text(encoding="utf-8"), end="")


@rules.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Check an edited rule file. What it leaves out is taken from the game's own."""
    game = game_named(game_of_rule_file(file))
    game.load_rules(file)
    print(f"{file}: good rules for {game.declaration.title}")
