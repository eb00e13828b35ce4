"""The games of a server that was given an edited rule file."""

import dataclasses
from collections.abc import Mapping
from pathlib import Path

from dragons_server.games.interface import AnyGame
from dragons_server.games.registry import GAMES, game_named
from shared.rule_file import game_of_rule_file


def games_under(rule_file: Path) -> Mapping[str, AnyGame]:
    """The file is read once, now, so that a later slip in it cannot keep a game from starting."""
    game = game_named(game_of_rule_file(rule_file))
    rules = game.load_rules(rule_file)
    edited = dataclasses.replace(game, declaration=game.declaration.under(rules), load_rules=lambda _: rules)
    games = GAMES.copy()
    games[game.declaration.name] = edited
    return games
