"""A bot in a tiny world."""

from msgspec.structs import replace

from dragons_server.bots.registry import new_bot
from shared.dice import Dice
from tests.dragons_server.games.talisman.builder import Tiny

WAR = 40
"""A month in which no bot spares a home."""


def at_war(seats=2, **options):
    game = Tiny(seats).scenarios(flagship=True, **options)
    game.world.month = WAR
    return game


def planned(game, level="normal", seat=0, **changes):
    return new_bot("talisman", level, Dice.seeded(1)).plan(replace(game.look().view(seat), **changes))
