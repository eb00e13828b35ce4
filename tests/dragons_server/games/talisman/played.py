"""Real mid-game worlds, for tests and screenshots."""

from dragons_server.games.talisman.game import GAME
from dragons_server.simulation import Match, Setup


def match(seed=1, seats=6, level="normal", **options):
    options = GAME.declaration.checked(options, seats)
    return Match(Setup("talisman", [level] * seats, options, GAME.load_rules(None)), seed)


def played(months, seed=1, seats=6, **options):
    """The world after bots have played that many months, or as the game ended."""
    game = match(seed, seats, **options)
    while game.world.month <= months and not game.world.outcome:
        game.resolve(game.plans())
    return game.world
