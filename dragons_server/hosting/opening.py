"""The first world of a game of either kind, and its bots' first memories."""

from typing import Any

from dragons_server.games.interface import AnyGame
from dragons_server.hosting.services import Bots
from dragons_server.store.records import GameRecord
from shared.dice import Dice
from shared.protocol.errors import Code, refusing_mistakes


def first_world(game: AnyGame, bots: Bots, record: GameRecord, seed: bytes) -> tuple[Any, dict[int, bytes]]:
    """Slow, so it runs off the reactor. Raises Refusal."""
    with refusing_mistakes(Code.BAD_SETUP):
        options = game.declaration.checked(record.secret_options, len(record.seats))
        world = game.setup(game.load_rules(None), options, [seat.team for seat in record.seats], seed)
        memories = {
            seat: bots.saved(bots.new(record.game, level, Dice.seeded(seed, "bot", seat)))
            for seat, level in record.bot_levels().items()
        }
    return world, memories
